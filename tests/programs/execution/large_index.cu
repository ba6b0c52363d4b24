// An unsigned index may pass 2³¹ in the middle of a block, and a kernel that
// has run on small arrays must notice when it gets a large one.
// devices: intel
#include "check.h"
#include <initializer_list>

constexpr unsigned kThreads = 64;

__global__ void number(unsigned char *bytes, unsigned first) {
  bytes[first + threadIdx.x] = threadIdx.x + 1;
}

void number_from(unsigned first) {
  unsigned char *bytes, got[kThreads];
  CHECK(cudaMalloc(&bytes, size_t(first) + kThreads));
  number<<<1, kThreads>>>(bytes, first);
  CHECK(cudaMemcpy(got, bytes + first, kThreads, cudaMemcpyDefault));
  for (unsigned at = 0; at < kThreads; ++at)
    EXPECT_EQ(got[at], at + 1);
  CHECK(cudaFree(bytes));
}

int main() {
  for (unsigned first : {5u, 0x7fffffebu, 0x80000005u, 5u})
    number_from(first);
  std::puts("ok");
}
