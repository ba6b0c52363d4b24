#include <cstdio>
#include <cstdlib>
#include <hip/hip_runtime.h>

__global__ void scale(float *data, float factor, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    data[i] = fmaf(i, factor, 1);
}

// The argument is the block size.
int main(int, char **argv) {
  const int threads = std::atoi(argv[1]), count = 1000;
  float *data, last = 0;
  hipError_t error = hipMalloc(&data, count * sizeof(float));
  scale<<<(count + threads - 1) / threads, threads>>>(data, 2, count);
  if (!error && !(error = hipGetLastError()))
    error = hipMemcpy(&last, data + count - 1, sizeof last, hipMemcpyDefault);
  std::printf("%s %g\n", hipGetErrorName(error), last);
  return last != 1999;
}
