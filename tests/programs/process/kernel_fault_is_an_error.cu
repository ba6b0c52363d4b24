// A kernel that reads through a null pointer gives an error, and the program goes on.
// devices: cpu nvidia
// unchecked: its fault is meant
#include "check.h"

__global__ void copy(const int *from, int *to) { *to = *from; }

int main() {
  int *out;
  CHECK(cudaMalloc(&out, sizeof(int)));
  copy<<<1, 1>>>(nullptr, out);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorIllegalAddress);
  std::puts("ok");
}
