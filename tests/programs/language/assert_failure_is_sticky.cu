// A passing device assert changes nothing; a failing one becomes a sticky
// error, not a host abort.
// unchecked: the thread that fails leaves its shared memory unwritten
#undef NDEBUG
#include "check.h"
#include <cassert>

constexpr int kThreads = 60, kTeam = 12;

__device__ __noinline__ int checked_square(int value, int limit) {
  assert(value < limit);
  return value * value;
}

__global__ void share_squares(int *out, int limit) {
  __shared__ int squares[kThreads / kTeam];
  const int t = threadIdx.x;
  if (t % kTeam == 0)
    squares[t / kTeam] = checked_square(t, limit);
  __syncthreads();
  out[t] = squares[t / kTeam] + t % kTeam;
}

int main() {
  int out[kThreads], *d_out;
  CHECK(cudaMalloc(&d_out, sizeof out));
  share_squares<<<1, kThreads>>>(d_out, kThreads);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int first = 0; first < kThreads; first += kTeam)
    for (int i = 0; i < kTeam; ++i)
      EXPECT_EQ(out[first + i], first * first + i);

  share_squares<<<1, kThreads>>>(d_out, 40); // Only thread 48 fails.
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorAssert);
  EXPECT_EQ(cudaGetLastError(), cudaErrorAssert);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorAssert);
  EXPECT_EQ(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost),
            cudaErrorAssert);
  std::puts("ok");
}
