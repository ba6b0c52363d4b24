// A kernel becomes hot after one that spins has been launched.
#include <cuda_runtime.h>

__global__ void serve(int, volatile int *stop) {
  while (!*stop) {
  }
}

__global__ void store(int value, int *out) { *out = value; }

int main() {
  int *cell;
  cudaMalloc(&cell, sizeof *cell);
  store<<<1, 1>>>(1, cell);
  serve<<<1, 1>>>(2, cell);
  store<<<1, 1>>>(1, cell);
  return cudaDeviceSynchronize();
}
