// A copy in another stream runs while a kernel with one block on each multiprocessor waits for it.
// devices: cpu intel level-zero nvidia vulkan
// may-be-refused: lavapipe
#include "check.h"
#include "watchdog.h"

__global__ void serve(volatile int *stop) {
  while (threadIdx.x == 0 && !*stop) {
  }
}

int main() {
  fail_after(20);
  int *stop, *one, blocks;
  cudaStream_t work, control;
  CHECK(cudaDeviceGetAttribute(&blocks, cudaDevAttrMultiProcessorCount, 0));
  CHECK(cudaMalloc(&stop, sizeof(int)));
  CHECK(cudaMallocHost(&one, sizeof(int)));
  *one = 1;
  CHECK(cudaStreamCreateWithFlags(&work, cudaStreamNonBlocking));
  CHECK(cudaStreamCreateWithFlags(&control, cudaStreamNonBlocking));
  serve<<<blocks, 32>>>(one); // Ends at once, and leaves the kernel loaded.
  CHECK(cudaMemset(stop, 0, sizeof(int)));
  CHECK(cudaDeviceSynchronize());
  serve<<<blocks, 32, 0, work>>>(stop);
  usleep(200000);
  CHECK(
      cudaMemcpyAsync(stop, one, sizeof(int), cudaMemcpyHostToDevice, control));
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
