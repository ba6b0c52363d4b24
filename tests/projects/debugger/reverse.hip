#include <hip/hip_runtime.h>

__constant__ int factors[2] = {7, 2};

__device__ int twice(int number) {
  const int result = factors[1] * number;
  return result; // in the callee
}

__global__ void reverse(int *out, int offset) {
  __shared__ int tile[64];
  const int mine = 100 * blockIdx.x + threadIdx.x + offset;
  tile[threadIdx.x] = mine;
  __syncthreads();
  int theirs = tile[63 - threadIdx.x]; // after the barrier
  theirs += 1;
  out[64 * blockIdx.x + threadIdx.x] = twice(theirs);
}

int main() {
  int *out;
  return hipMalloc(&out, 128 * sizeof(int)) ||
         (reverse<<<2, 64>>>(out, 1000), hipDeviceSynchronize());
}
