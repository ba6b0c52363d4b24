// A signal to the process group that the program handles, as Ctrl-C or a scheduler's, fails no launch.
#include "check.h"
#include <csignal>
#include <thread>
#include <unistd.h>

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
  setpgid(0, 0);
  EXPECT_EQ(getpgrp(), getpid()); // So the signals reach only this program.
  CHECK(cudaFree(nullptr));
  std::signal(SIGINT, [](int) {});
  std::thread([] {
    for (int i = 0; i < 1000; ++i, usleep(10000))
      kill(-getpid(), SIGINT);
  }).detach();
  use_the_device();
  std::puts("ok");
}
