// Kernels whose threads work together, whose instructions are counted and never
// run.
__device__ inline int place() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ inline float sum_in_warp(float term) {
  for (int distance = 1; distance < 32; distance *= 2)
    term += __shfl_xor_sync(~0u, term, distance);
  return term;
}

__global__ void add_warps(float *total, const float *terms) {
  float sum = terms[place()];
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_down_sync(~0u, sum, distance);
  if (threadIdx.x % 32 == 0)
    atomicAdd(total, sum);
}

__global__ void sum_some_warps(float *sums, const float *terms, int warps) {
  if (place() / 32 < warps)
    sums[place()] = sum_in_warp(terms[place()]);
}

__global__ void sum_blocks(float *sums, const float *terms) {
  __shared__ float of_warps[32];
  const unsigned thread = threadIdx.x;
  const float own = sum_in_warp(terms[place()]);
  if (thread % 32 == 0)
    of_warps[thread / 32] = own;
  __syncthreads();
  if (thread >= 32)
    return;
  const float all =
      sum_in_warp(thread < blockDim.x / 32 ? of_warps[thread] : 0);
  if (thread == 0)
    sums[blockIdx.x] = all;
}

// Each of 16 by 16 threads keeps 8 by 8 sums, which need a large register file.
__global__ void register_tiles(float *product, const float *left,
                               const float *right, int size) {
  __shared__ float columns[8][128], rows[8][128];
  const int across = threadIdx.x % 16 * 8, down = threadIdx.x / 16 * 8;
  const int first_row = blockIdx.y * 128, first_column = blockIdx.x * 128;
  float sums[8][8] = {};
  for (int start = 0; start < size; start += 8) {
    for (int cell = threadIdx.x; cell < 8 * 128; cell += 256) {
      const int step = cell / 128, line = cell % 128;
      columns[step][line] = left[(first_row + line) * size + start + step];
      rows[step][line] = right[(start + step) * size + first_column + line];
    }
    __syncthreads();
#pragma unroll
    for (int step = 0; step < 8; ++step)
#pragma unroll
      for (int cell = 0; cell < 64; ++cell)
        sums[cell / 8][cell % 8] +=
            columns[step][down + cell / 8] * rows[step][across + cell % 8];
    __syncthreads();
  }
#pragma unroll
  for (int cell = 0; cell < 64; ++cell)
    product[(first_row + down + cell / 8) * size + first_column + across +
            cell % 8] = sums[cell / 8][cell % 8];
}
