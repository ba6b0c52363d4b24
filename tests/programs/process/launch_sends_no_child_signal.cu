// A program that takes SIGCHLD for the end of one of its own workers gets none from a launch.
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

volatile std::sig_atomic_t ended;

int main() {
  // Every run is a first one.
  setenv("HIPPARCOS_CACHE_DIR", "", 1);
  setenv("POCL_KERNEL_CACHE", "0", 1);
  std::signal(SIGCHLD, [](int) { ended = ended + 1; });
  use_the_device();
  EXPECT_EQ(int(ended), 0);
  std::puts("ok");
}
