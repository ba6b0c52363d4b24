#include <cuda_runtime.h>

__global__ void put(int *out) { *out = 7; }

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  put<<<1, 1>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess || *out != 7;
}
