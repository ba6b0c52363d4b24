// A plain copy that names the host is done when it returns, though both of its
// sides are device memory.
#include "check.h"

__global__ void count(unsigned *numbers, int rounds) {
  for (int round = 0; round < rounds; ++round)
    atomicAdd(numbers + threadIdx.x, 1);
}

int main() {
  constexpr size_t bytes = 8 << 20;
  unsigned *first, *second, last = 0;
  CHECK(hipMalloc(&first, bytes));
  CHECK(hipMalloc(&second, bytes));
  CHECK(hipMemset(first, 0, bytes));
  for (hipMemcpyKind kind :
       {hipMemcpyDeviceToHost, hipMemcpyHostToDevice, hipMemcpyHostToHost}) {
    count<<<16, 64>>>(first, 100);
    CHECK(hipMemcpy(second, first, bytes, kind));
    CHECK(hipStreamQuery(nullptr));
  }
  CHECK(hipMemcpy(&last, second, sizeof last, hipMemcpyDeviceToHost));
  EXPECT_EQ(last, 4800u);
  CHECK(hipFree(first));
  CHECK(hipFree(second));
  std::puts("ok");
}
