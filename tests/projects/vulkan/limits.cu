// What a Vulkan driver limits: each case either works, or prints its error.
#include "check.h"
#include <cmath>
#include <utility>

__global__ void count_blocks(unsigned *sum) {
  if (blockIdx.x % 1000 == 999)
    atomicAdd(sum, blockIdx.x + gridDim.x * blockIdx.y);
}

template <class... Each> __global__ void weigh(unsigned *sum, Each... each) {
  ((*sum = *sum * 3 + each), ...);
}

template <size_t... index>
void weigh_many(unsigned *sum, std::index_sequence<index...>) {
  unsigned want = *sum = 0;
  ((want = want * 3 + index), ...);
  weigh<<<1, 1>>>(sum, unsigned(index)...);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*sum, want);
}

__global__ void compute(double *numbers, float *sum) {
  __shared__ float part;
  part = 0;
  __syncthreads();
  atomicAdd(&part, 0.5f);
  numbers[threadIdx.x] = fma(numbers[threadIdx.x], 0.1, 1.0) / 3;
  __syncthreads();
  if (threadIdx.x == 0)
    atomicAdd(sum, part);
}

__global__ void add_wide(unsigned long long *sum) {
  atomicAdd(sum, 1ull << 32);
}

__global__ void add_wide_in_shared(unsigned long long *sum) {
  __shared__ unsigned long long part;
  part = 0;
  __syncthreads();
  atomicAdd(&part, 1ull << 32);
  __syncthreads();
  *sum = part;
}

// Each block adds its own number, through more shared memory than the device has.
__global__ void use_shared(unsigned *sum, int words) {
  extern __shared__ unsigned dynamic[];
  __shared__ unsigned short part[2];
  const int last = words - 1 - threadIdx.x;
  dynamic[last] =
      blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
  part[threadIdx.x % 2] = gridDim.z;
  __syncthreads();
  if (threadIdx.x == 0)
    atomicAdd(sum, dynamic[words - blockDim.x] * part[1]);
}

// One place in shared memory, at a constant offset, is reached as several types.
__global__ void pun(unsigned *sum) {
  __shared__ volatile union {
    unsigned char bytes[32];
    unsigned words[8];
    unsigned long long wide[4];
  } all;
  all.wide[1] = 0x0500000304;
  all.bytes[8] += 3;
  *sum = all.words[2] + all.words[3];
}

void report(const char *what, cudaError_t status) {
  std::printf("%s: %s\n", what, cudaGetErrorName(status));
  cudaGetLastError();
}

// Kernels reach such memory at another address, which copies and fills take too.
void use_registered(unsigned *sum) {
  static unsigned words[3];
  unsigned *mapped;
  CHECK(cudaHostRegister(words, sizeof words, cudaHostRegisterMapped));
  CHECK(cudaHostGetDevicePointer(&mapped, words, 0));
  *sum = 5;
  CHECK(cudaMemset(mapped, 1, sizeof *mapped));
  CHECK(cudaMemcpy(mapped + 1, sum, sizeof *sum, cudaMemcpyDeviceToDevice));
  weigh<<<1, 1>>>(mapped + 2, 7u);
  CHECK(cudaDeviceSynchronize());
  EXPECT(words[0] == 0x01010101 && words[1] == 5 && words[2] == 7);
  CHECK(cudaHostUnregister(words));
}

int main() {
  unsigned *sum;
  CHECK(cudaMallocManaged(&sum, 16));
  *sum = 0;
  const unsigned blocks = 140000;
  count_blocks<<<dim3(blocks, 2), 1>>>(sum);
  CHECK(cudaDeviceSynchronize());
  unsigned want = 0;
  for (unsigned block = 999; block < 2 * blocks; block += 1000)
    want += block;
  EXPECT_EQ(*sum, want);

  // These are just within and just past what 128 and 256 bytes can push.
  weigh_many(sum, std::make_index_sequence<8>());
  weigh_many(sum, std::make_index_sequence<9>());
  weigh_many(sum, std::make_index_sequence<24>());
  weigh_many(sum, std::make_index_sequence<25>());

  use_registered(sum);
  pun<<<1, 1>>>(sum);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*sum, 0x30cu);

  double *numbers;
  CHECK(cudaMallocManaged(&numbers, 64 * sizeof *numbers));
  for (int index = 0; index < 64; ++index)
    numbers[index] = index;
  *sum = 0;
  compute<<<1, 64>>>(numbers, reinterpret_cast<float *>(sum));
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*reinterpret_cast<float *>(sum), 32.0f);
  for (int index = 0; index < 64; ++index)
    EXPECT_EQ(numbers[index], std::fma(double(index), 0.1, 1.0) / 3);

  add_wide<<<1, 1>>>(reinterpret_cast<unsigned long long *>(sum));
  report("wide atomics", cudaGetLastError());
  add_wide_in_shared<<<1, 2>>>(reinterpret_cast<unsigned long long *>(sum));
  const cudaError_t refusal = cudaGetLastError();
  report("in shared memory", refusal);
  CHECK(cudaDeviceSynchronize());
  EXPECT(refusal || *reinterpret_cast<unsigned long long *>(sum) == 2ull << 32);
  *sum = 0;
  use_shared<<<dim3(11, 20, 5), 40, 48000>>>(sum, 12000);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*sum, 1100 * 1099 / 2 * 5u);
  use_shared<<<1, 1, 50000>>>(sum, 1);
  report("too much shared memory", cudaGetLastError());
  void *large;
  report("a large allocation", cudaMalloc(&large, size_t(3) << 30));
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
