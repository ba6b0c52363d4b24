// A program of thirty lines, on which the compilers are timed.
#include <cuda_runtime.h>

#include <cstdio>

__global__ void saxpy(float *y, const float *x, float a, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    y[i] += a * x[i];
}

int main() {
  const int n = 1000;
  float *x, *y;
  if (cudaMallocManaged(&x, n * sizeof *x) != cudaSuccess)
    return 1;
  if (cudaMallocManaged(&y, n * sizeof *y) != cudaSuccess)
    return 1;
  for (int i = 0; i < n; ++i) {
    x[i] = i;
    y[i] = 1;
  }
  saxpy<<<(n + 255) / 256, 256>>>(y, x, 2, n);
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 1;
  float sum = 0;
  for (int i = 0; i < n; ++i)
    sum += y[i];
  std::printf("%g\n", sum);
}
