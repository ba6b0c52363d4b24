// A program that ignores SIGCHLD can launch a kernel.
// devices: cpu intel level-zero nvidia vulkan
#include "check.h"
#include <csignal>

__global__ void fill(int *out) { out[threadIdx.x] = 7; }

void use_the_device() {
  int *out, got;
  CHECK(cudaMalloc(&out, 32 * sizeof(int)));
  fill<<<1, 32>>>(out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost));
  EXPECT_EQ(got, 7);
}

int main() {
  // Every run is a first one.
  setenv("HIPPARCOS_CACHE_DIR", "", 1);
  setenv("POCL_KERNEL_CACHE", "0", 1);
  std::signal(SIGCHLD, SIG_IGN);
  use_the_device();
  std::puts("ok");
}
