// Adds up squares on a device. The manual's tutorial walks through this file.
#include <cstdio>

__global__ void square(int *numbers, int count) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count)
    numbers[index] = index * index;
}

int main() {
  const int count = 1000, threads = 256;
  int *numbers = nullptr;
  cudaError_t error = cudaMallocManaged(&numbers, count * sizeof(int));
  if (error == cudaSuccess) {
    square<<<(count + threads - 1) / threads, threads>>>(numbers, count);
    error = cudaGetLastError();
  }
  if (error == cudaSuccess)
    error = cudaDeviceSynchronize();
  if (error != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(error));
    return 1;
  }
  int sum = 0;
  for (int index = 0; index < count; index++)
    sum += numbers[index];
  printf("The squares of 0 to %d add up to %d.\n", count - 1, sum);
  cudaFree(numbers);
}
