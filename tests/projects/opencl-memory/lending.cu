// Each step is named on stderr, among the runtime's log.
#include "check.h"

__global__ void count(char *bytes, long first, int size) {
  if (threadIdx.x < size)
    ++bytes[first + threadIdx.x];
}

int main() {
  constexpr size_t kRows = 64, kBytes = 8 * kRows;
  char *device, *first, *second, *unused;
  CHECK(cudaMalloc(&device, kBytes));
  CHECK(cudaMallocManaged(&first, kBytes));
  CHECK(cudaMallocManaged(&second, kBytes));
  CHECK(cudaMallocManaged(&unused, kBytes));
  std::fputs("step: boxes on the device\n", stderr);
  CHECK(cudaMemset2D(device, 8, 3, 4, kRows));
  CHECK(cudaMemcpy2D(device + 4, 8, device, 8, 4, kRows, cudaMemcpyDefault));
  std::fputs("step: to managed memory\n", stderr);
  CHECK(cudaMemcpy(first, device, kBytes, cudaMemcpyDefault));
  std::fputs("step: a box between two\n", stderr);
  CHECK(cudaMemcpy2D(second, 4, first + 4, 8, 4, kRows, cudaMemcpyDefault));
  std::fputs("step: within one\n", stderr);
  CHECK(cudaMemcpy(second + kBytes / 2, second, kBytes / 2, cudaMemcpyDefault));
  for (size_t byte = 0; byte < kBytes; ++byte)
    EXPECT_EQ(second[byte], 3);
  std::fputs("step: a kernel that stays within one\n", stderr);
  count<<<1, 1024>>>(second, 0, kBytes);
  std::fputs("step: a kernel whose pointer is shifted into another\n", stderr);
  count<<<1, 1024>>>(first, second - first, kBytes);
  CHECK(cudaDeviceSynchronize());
  for (size_t byte = 0; byte < kBytes; ++byte)
    EXPECT_EQ(second[byte], 5);
}
