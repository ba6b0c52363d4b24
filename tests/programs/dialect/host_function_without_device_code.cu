// fails: a kernel called 'getpid', which has no device code
// devices: cpu
// ours-only: under nvcc, what happens is undefined
#include <unistd.h>

template <class T> __host__ __device__ T process() { return getpid(); }

__global__ void ask(int *out) { *out = process<int>(); }

int main() {
  int *out;
  cudaMalloc(&out, sizeof *out);
  ask<<<1, 1>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
