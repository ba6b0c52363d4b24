// A kernel gives the same results when each block does the work of several.
// Each is launched cold and then merged, on seeded grids and sizes.
// devices: cpu nvidia vulkan-gpu
// env: HIPPARCOS_SPECIALISE=wait
// env: HIPPARCOS_MERGE_BLOCKS=3
// env: HIPPARCOS_LOG=debug
// says: built a kernel with blocks merged 3x3x1
// says: built a kernel with blocks merged 3x1x1
// says: its blocks may reach different barriers
// says: its lanes may meet for different blocks
// unchecked: the checker runs no variants
// ours-only: it reads the log
#include "check.h"
#include <random>
#include <vector>

constexpr int kWords = 1 << 14;

__device__ int global_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void guarded(unsigned *out, const unsigned *in, int n) {
  const int i = global_index();
  if (i < n)
    out[i] = in[i] + (i > 0 ? in[i - 1] : gridDim.x);
}

// The members leave the loop in different iterations, and one loop by two ways.
__global__ void striding(unsigned *out, const unsigned *in, int n) {
  unsigned sum = 0, count = 0;
  for (int i = global_index(); i < 3 * n; i += gridDim.x * blockDim.x) {
    int step = 0;
    for (; step < int(in[i % n] % 5); ++step) {
      if (in[(i + step) % n] % 7 == 0)
        break;
      sum = sum * 31 + in[step];
    }
    count += step + 1;
  }
  out[global_index()] = sum + count;
}

__global__ void with_private_array(unsigned *out, const unsigned *in, int n) {
  unsigned bins[16] = {};
  for (int k = 0; k < 20; ++k)
    bins[in[(global_index() + k) % n] % 16] += k;
  out[global_index()] = bins[in[0] % 16] + bins[threadIdx.x % 16];
}

// Every member counts, though all add the same to the same place.
__global__ void counting(unsigned *out, const unsigned *in, int n) {
  __shared__ unsigned count;
  if (threadIdx.x == 0)
    count = 0;
  __syncthreads();
  atomicAdd(&count, in[threadIdx.x]);
  atomicAdd(&out[0], 1);
  const int odd = __syncthreads_count(in[global_index() % n] & 1);
  out[1 + global_index()] = count + odd;
}

// Only some blocks overwrite the table, with what is the same in all of them.
__global__ void partly_overwritten(unsigned *out, const unsigned *in, int n) {
  __shared__ unsigned table[64];
  table[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  if (blockIdx.x % 2)
    table[threadIdx.x] = n;
  __syncthreads();
  out[global_index()] = table[63 - threadIdx.x];
}

// Lanes pass values in step and by shuffles, where only some members are active.
__global__ void in_step(unsigned *out, const unsigned *in, int n) {
  __shared__ unsigned ring[64];
  const int i = global_index();
  ring[threadIdx.x] = 0;
  __syncthreads();
  if (i < (n | 1) + 1) {
    ring[threadIdx.x] = in[i];
    out[i] = ring[threadIdx.x ^ 1];
  }
  if (in[i / 32] % 2)
    out[i] += __shfl_xor_sync(~0u, in[i], 5);
}

__global__ void ending_early(unsigned *out, const unsigned *in, int n) {
  __shared__ unsigned first;
  if (global_index() >= n)
    return;
  if (threadIdx.x == 0)
    first = in[global_index()];
  __syncthreads();
  out[global_index()] = first;
}

// The vote counts on the missing lanes having ended.
__global__ void voting_without_some(unsigned *out, const unsigned *in, int) {
  if (in[global_index()] % 3 == 0)
    return;
  out[global_index()] = __ballot_sync(~0u, in[global_index()] & 8);
}

// Neighbours on each axis share one of the tiles.
__global__ void tiled(unsigned *out, const unsigned *in, int n) {
  __shared__ unsigned left[8][8], right[8][8];
  const int x = threadIdx.x, y = threadIdx.y, width = gridDim.x * 8;
  const int column = blockIdx.x * 8 + x, row = blockIdx.y * 8 + y;
  unsigned sum = 0;
  for (int start = 0; start < 24; start += 8) {
    left[y][x] = row * 24 < n ? in[row * 24 + start + x] : 1;
    right[y][x] = in[(start + y) * width + column];
    __syncthreads();
    for (int k = 0; k < 8; ++k)
      sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  if (column + 1 < width)
    out[row * width + column] = sum;
}

using Kernel = void(unsigned *, const unsigned *, int);

int main() {
  std::mt19937 random(7);
  std::vector<unsigned> words(kWords), cold(kWords), merged(kWords);
  for (unsigned &word : words)
    word = random();
  unsigned *in, *out;
  const size_t bytes = kWords * sizeof(unsigned);
  CHECK(cudaMalloc(&in, bytes));
  CHECK(cudaMalloc(&out, bytes));
  CHECK(cudaMemcpy(in, words.data(), bytes, cudaMemcpyHostToDevice));
  const auto compare = [&](Kernel *kernel, dim3 grid, dim3 block) {
    const int n = grid.x * 64 - random() % 100;
    for (std::vector<unsigned> *result : {&cold, &merged}) {
      CHECK(cudaMemset(out, 0, bytes));
      kernel<<<grid, block>>>(out, in, n);
      CHECK(cudaMemcpy(result->data(), out, bytes, cudaMemcpyDeviceToHost));
    }
    for (int index = 0; index < kWords; ++index)
      EXPECT_EQ(merged[index], cold[index]);
  };
  int left_over = 0;
  for (Kernel *kernel :
       {guarded, striding, with_private_array, counting, partly_overwritten,
        in_step, ending_early, voting_without_some})
    compare(kernel, 3 * (2 + random() % 9) + left_over++ % 3, 64);
  compare(tiled, dim3(7, 11), dim3(8, 8));
  std::puts("ok");
}
