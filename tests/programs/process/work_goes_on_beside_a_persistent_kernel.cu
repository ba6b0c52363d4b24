// While a kernel spins, another stream allocates from a pool, runs a kernel
// until it is hot, waits and is destroyed. None of that waits for the device.
// devices: cpu nvidia vulkan-gpu
// unchecked: it makes too many launches
// ours-only: CUDA does not promise this overlap
// not-yet: vulkan-gpu it does not end on NVIDIA's driver
#include "check.h"
#include "watchdog.h"

constexpr int kCells = 1 << 20;

__global__ void serve(volatile int *stop) {
  while (!*stop) {
  }
}

__global__ void fill(int *cells, int value) {
  cells[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

void work(int rounds) {
  cudaStream_t stream;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  for (int round = 0; round < rounds; ++round) {
    int *cells, last;
    CHECK(cudaMallocAsync(&cells, kCells * sizeof(int), stream));
    fill<<<kCells / 256, 256, 0, stream>>>(cells, round);
    CHECK(cudaMemcpyAsync(&last, cells + kCells - 1, sizeof last,
                          cudaMemcpyDeviceToHost, stream));
    CHECK(cudaFreeAsync(cells, stream));
    CHECK(cudaStreamSynchronize(stream));
    EXPECT_EQ(last, round);
    usleep(20000);
  }
  CHECK(cudaStreamDestroy(stream));
}

int main() {
  fail_after(20);
  int *stop;
  cudaStream_t stream;
  CHECK(cudaMallocHost(&stop, sizeof(int)));
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  *stop = 0;
  work(1); // Loads the kernel, which a driver may be unable to do later.
  serve<<<1, 1, 0, stream>>>(stop);
  work(75);
  *static_cast<volatile int *>(stop) = 1;
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
