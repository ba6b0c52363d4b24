// A state machine written with goto, in which each state may lead to either other, ends and is right.
// variant: -G
#include "check.h"

__host__ __device__ int scan(unsigned bits, int start) {
  int score = 0;
  if (start == 1)
    goto word;
  if (start == 2)
    goto number;
space:
  score += 1;
  if ((bits >>= 1) == 0)
    return score;
  if (bits & 1)
    goto number;
word:
  score *= 3;
  if ((bits >>= 1) == 0)
    return score;
  if (bits & 1)
    goto space;
number:
  score ^= 5;
  if ((bits >>= 1) == 0)
    return score;
  if (bits & 1)
    goto word;
  goto space;
}

__global__ void scan_all(int *out) {
  out[threadIdx.x] = scan(threadIdx.x * 97 + 1, threadIdx.x % 3);
}

int main() {
  int *out;
  CHECK(cudaMallocManaged(&out, 96 * sizeof(int)));
  scan_all<<<1, 96>>>(out);
  CHECK(cudaDeviceSynchronize());
  for (int t = 0; t < 96; t++)
    EXPECT_EQ(out[t], scan(t * 97 + 1, t % 3));
  std::puts("ok");
}
