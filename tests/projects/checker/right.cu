// Correct kernels that look like the planted bugs.
#include <cstdio>
#include <cuda.h>
#include <initializer_list>

constexpr int kCount = 100;
constexpr unsigned kAll = 0xffffffff;

__device__ int table[4] = {1, 2, 3, 4};
__device__ int zero_at_first;

__global__ void return_before_shuffle(int *data, int count) {
  const int i = threadIdx.x;
  if (i >= count)
    return;
  data[i] = __shfl_sync(kAll, data[i] + table[i % 4] + zero_at_first, 0);
}

__device__ int weights[8], more_weights[8];

__global__ void shifted_index(int *data) {
  const int i = threadIdx.x + data[99];
  if (i > 0)
    data[i] = weights[i - 1] + more_weights[i - 1];
  data[i] += (i % 2 ? weights : more_weights)[i % 8];
}

__global__ void reduce(int *data) {
  __shared__ int tile[128];
  const int i = threadIdx.x;
  tile[i] = i < kCount ? data[i] : 0;
  __syncthreads();
  if (i < 64)
    tile[i] += tile[i + 64];
  __syncthreads();
  if (i < 32) {
    volatile int *const in_step = tile;
    for (int distance = 32; distance > 0; distance /= 2)
      in_step[i] = in_step[i] + in_step[i + distance];
  }
  if (i == 0)
    data[0] = tile[0];
}

__global__ void exchange_in_warp(int *data) {
  __shared__ int tile[32];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncwarp();
  data[threadIdx.x] = tile[threadIdx.x ^ 1];
}

__global__ void agree_and_count(int *data) {
  __shared__ int found, count, lock, guarded;
  if (threadIdx.x == 0)
    found = count = lock = guarded = 0;
  __syncthreads();
  found = 1;
  atomicAdd(&count, 1);
  while (atomicCAS(&lock, 0, 1) != 0) {
  }
  __threadfence_block();
  guarded += 1;
  __threadfence_block();
  atomicExch(&lock, 0);
  __syncthreads();
  data[threadIdx.x] = found + count + guarded;
}

// One lane speaks for each warp.
__global__ void hand_over(int *data) {
  __shared__ int tile[32], ready;
  ready = 0;
  __syncthreads();
  if (threadIdx.x < 32)
    tile[threadIdx.x] = data[threadIdx.x];
  __syncwarp();
  __threadfence_block();
  if (threadIdx.x == 0)
    atomicExch(&ready, 1);
  while (threadIdx.x == 32 && atomicAdd(&ready, 0) == 0) {
  }
  __threadfence_block();
  __syncwarp();
  if (threadIdx.x >= 32)
    data[threadIdx.x] = tile[63 - threadIdx.x];
}

// The optimiser reads `out` before it knows whether it needs to.
__device__ __noinline__ void blend(int &out, int keep) {
  out = keep == 0 ? 1 : 1 + keep * out;
}
__global__ void overwrite(int *data, int keep) { blend(*data, keep); }

bool use_mapped_memory() {
  const CUmemAllocationProp kind = {
      CU_MEM_ALLOCATION_TYPE_PINNED, {}, {CU_MEM_LOCATION_TYPE_DEVICE}};
  const CUmemAccessDesc access = {kind.location,
                                  CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  const size_t bytes = 2 << 20;
  CUmemGenericAllocationHandle storage;
  CUdeviceptr address;
  if (cuMemCreate(&storage, bytes, &kind, 0) ||
      cuMemAddressReserve(&address, bytes, 0, 0, 0) ||
      cuMemMap(address, bytes, 0, storage, 0) ||
      cuMemSetAccess(address, bytes, &access, 1))
    return false;
  overwrite<<<1, 1>>>((int *)address, 0);
  return !cuMemUnmap(address, bytes) && !cuMemRelease(storage) &&
         !cuMemAddressFree(address, bytes);
}

struct Padded {
  char tag;
  double value;
};

__global__ void copy_with_padding(Padded *items) {
  items[0].tag = 1;
  items[0].value = 2;
  __syncthreads();
  items[1] = items[0];
  int *const scratch = new int[4]();
  printf("copied %d\n", items[1].tag + scratch[3]);
  delete[] scratch;
}

int main() {
  int *data, *copy, *managed, zeros[kCount] = {};
  Padded *items;
  cudaMalloc(&data, sizeof zeros);
  cudaMalloc(&copy, sizeof zeros);
  cudaMalloc(&items, 2 * sizeof(Padded));
  cudaMallocManaged(&managed, sizeof zeros);
  overwrite<<<1, 1>>>(data, 0);
  cudaMemcpy(data, zeros, sizeof zeros, cudaMemcpyHostToDevice);
  cudaMemcpy(copy, data, sizeof zeros, cudaMemcpyDeviceToDevice);
  return_before_shuffle<<<1, 120>>>(copy, kCount);
  shifted_index<<<1, 9>>>(data);
  reduce<<<1, 128>>>(copy);
  exchange_in_warp<<<1, 32>>>(copy);
  hand_over<<<1, 64>>>(copy);
  agree_and_count<<<1, 64>>>(managed);
  copy_with_padding<<<1, 1>>>(items);
  cudaDeviceSynchronize();
  const bool right = managed[63] == 129 && use_mapped_memory();
  for (void *memory :
       {(void *)data, (void *)copy, (void *)managed, (void *)items})
    cudaFree(memory);
  return !right;
}
