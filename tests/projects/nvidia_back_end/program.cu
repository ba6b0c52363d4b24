// Launches kernels whose PTX test.sh reads, and checks copies of boxes.
#include <cassert>
#include <cstdio>

__global__ void plain(int n, const float *__restrict__ in, float *out) {
  out[threadIdx.x] = __expf(in[threadIdx.x]) * __fadd_rd(in[0], n);
  out[n] = __fadd_rn(__fmul_rn(in[1], in[2]), __float2int_ru(in[3]));
  atomicAdd_system(out, 1.0f);
}

__global__ void large_shared(int n, int *out) {
  extern __shared__ int numbers[];
  numbers[threadIdx.x] = n;
  __syncthreads();
  *out = numbers[n];
}

__device__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__global__ void recursive(int n, int *out) { *out = fibonacci(n); }

void check_boxes() {
  cudaPitchedPtr box;
  assert(cudaMalloc3D(&box, make_cudaExtent(5, 4, 3)) == cudaSuccess);
  assert(cudaMemset3D(box, 1, make_cudaExtent(5, 4, 3)) == cudaSuccess);
  assert(cudaMemset3D(box, 2, make_cudaExtent(2, 3, 2)) == cudaSuccess);
  char copy[3][4][5] = {};
  cudaMemcpy3DParms parameters = {};
  parameters.srcPtr = box;
  parameters.dstPtr = make_cudaPitchedPtr(copy, 5, 5, 4);
  parameters.extent = make_cudaExtent(4, 4, 3);
  parameters.kind = cudaMemcpyDeviceToHost;
  assert(cudaMemcpy3D(&parameters) == cudaSuccess);
  for (int z = 0; z < 3; ++z)
    for (int y = 0; y < 4; ++y)
      for (int x = 0; x < 5; ++x)
        assert(copy[z][y][x] == (x == 4 ? 0 : x < 2 && y < 3 && z < 2 ? 2 : 1));
}

int main() {
  float *memory;
  assert(cudaMalloc(&memory, 1 << 16) == cudaSuccess);
  check_boxes();
  plain<<<3, 64>>>(7, memory, memory + 4096);
  plain<<<1, 1024>>>(8, memory, memory + 4096);
  cudaFuncSetAttribute(large_shared,
                       cudaFuncAttributeMaxDynamicSharedMemorySize, 60176);
  large_shared<<<1, 32, 60176>>>(9, (int *)memory);
  recursive<<<1, 1>>>(10, (int *)memory);
  std::puts(cudaGetErrorName(cudaDeviceSynchronize()));
}
