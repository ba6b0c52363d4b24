// Code that the named architecture guards is there, and the device and the
// kernel report that architecture.
// flags: -gencode arch=compute_90,code=sm_90 -gencode=arch=compute_86,code=sm_86
// ours-only: NVIDIA's nvcc takes the code for the GPU at hand
#include "check.h"

__global__ void report(int *out) {
#ifdef __CUDA_ARCH__
  *out = __CUDA_ARCH__;
#endif
}

int main() {
  int *out;
  CHECK(cudaMallocManaged(&out, sizeof *out));
  report<<<1, 1>>>(out);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*out, 860);
  EXPECT_EQ(__CUDA_ARCH_LIST__, 860);

  cudaDeviceProp device;
  CHECK(cudaGetDeviceProperties(&device, 0));
  EXPECT_EQ(10 * device.major + device.minor, 86);
  cudaFuncAttributes kernel;
  CHECK(cudaFuncGetAttributes(&kernel, report));
  EXPECT_EQ(kernel.ptxVersion, 86);
  std::puts("ok");
}
