// A store through a null pointer fails the launch. LLVM would rather take the
// other pointer, or drop the store.
// devices: cpu nvidia
// ours-only: nvcc assumes that it never happens
// unchecked: the checker reports it
#include "check.h"

__global__ void store(int *given, int is_given) {
  int *place = nullptr;
  if (is_given) {
    place = given;
    place[32] = 1;
  }
  *place = 2;
}

int main() {
  int *numbers;
  CHECK(cudaMalloc(&numbers, 64 * sizeof(int)));
  store<<<1, 1>>>(numbers, 0);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorIllegalAddress);
  std::puts("ok");
}
