// Barriers and warp calls where not all threads take the same way.
// variant: -G
// ours-only: NVIDIA leaves a barrier undefined when threads are at two of them
#include "check.h"
#include <vector>

constexpr int kWords = 512;

// Slices of the block leave the loop in different rounds, as in libCEED.
__global__ void element_loop(int *out, int elements) {
  __shared__ int slices[4][16];
  const int t = threadIdx.y * 4 + threadIdx.x;
  int *slice = slices[threadIdx.z];
  for (int element = blockIdx.x * blockDim.z + threadIdx.z; element < elements;
       element += gridDim.x * blockDim.z) {
    int value = element * 16 + t;
    for (int pass = 0; pass < elements % 4; ++pass) {
      __syncthreads();
      slice[t] = value;
      __syncthreads();
      value = slice[(t + 1) % 16];
    }
    out[element * 16 + t] = value;
  }
}

__global__ void two_sides(int *out) {
  __shared__ int tile[64];
  const int t = threadIdx.x;
  if (t < 32) {
    tile[t] = t * 3;
    __syncthreads();
    out[t] = tile[t + 32];
  } else {
    tile[t] = t * 5;
    __syncthreads();
    out[t] = tile[t - 32] + 1;
  }
}

// What a thread writes before it ends is seen after the barrier.
__global__ void last_words(int *out) {
  __shared__ int tile[64];
  const int t = threadIdx.x;
  if (t % 2) {
    tile[t] = t * t;
    return;
  }
  const int alive = __syncthreads_count(1);
  out[t / 2] = tile[t + 1] + alive;
}

__device__ int rotate_down(int *tile, int value, int depth) {
  if (depth == 0)
    return value;
  tile[threadIdx.x] = value;
  __syncthreads();
  const int next = tile[(threadIdx.x + 1) % blockDim.x];
  __syncthreads();
  return rotate_down(tile, next, depth - 1) * 2 + value;
}

__global__ void barriers_in_recursion(int *out, int depth) {
  __shared__ int tile[40];
  out[threadIdx.x] = rotate_down(tile, threadIdx.x, depth);
}

// The first warp waits for the last, and lane 0 for lane 1, with no barrier.
__global__ void hand_over(int *out) {
  __shared__ volatile int turn, total;
  const int t = threadIdx.x;
  if (t == 0)
    turn = 2, total = 1;
  __syncthreads();
  if (t == 0 || t == 1 || t == 40) {
    while (turn != min(t, 2)) {
    }
    out[t] = total = total * 3 + t;
    __threadfence_block();
    turn = min(t, 2) - 1;
  }
}

// Lanes meet at calls with one mask on both sides of a branch.
__global__ void shuffle_across_sides(int *out) {
  const int t = threadIdx.x;
  if (t % 2)
    out[t] = __shfl_xor_sync(~0u, t * 7, 1);
  else
    out[t] = __shfl_sync(~0u, t + 100, 3) + 1;
}

// The array is written and read only between the same two barriers of a loop.
__global__ void private_history(int *out, int rounds) {
  int history[8];
  for (int round = 0; round < rounds; ++round) {
    __syncthreads();
    history[round % 8] = threadIdx.x * 10 + round;
    out[threadIdx.x] = history[round / 2 % 8];
  }
}

int *d_out;

std::vector<int> results() {
  std::vector<int> out(kWords);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out.data(), d_out, kWords * 4, cudaMemcpyDeviceToHost));
  return out;
}

int main() {
  CHECK(cudaMalloc(&d_out, kWords * sizeof(int)));
  element_loop<<<2, dim3(4, 4, 4)>>>(d_out, 19);
  std::vector<int> out = results();
  for (int i = 0; i < 19 * 16; ++i)
    EXPECT_EQ(out[i], i / 16 * 16 + (i + 3) % 16);

  two_sides<<<1, 64>>>(d_out);
  out = results();
  for (int t = 0; t < 64; ++t)
    EXPECT_EQ(out[t], t < 32 ? (t + 32) * 5 : (t - 32) * 3 + 1);

  last_words<<<1, 64>>>(d_out);
  out = results();
  for (int i = 0; i < 32; ++i)
    EXPECT_EQ(out[i], (2 * i + 1) * (2 * i + 1) + 32);

  barriers_in_recursion<<<1, 40>>>(d_out, 3);
  out = results();
  for (int t = 0; t < 40; ++t)
    EXPECT_EQ(out[t],
              t + (t + 1) % 40 * 2 + (t + 2) % 40 * 4 + (t + 3) % 40 * 8);

  hand_over<<<1, 64>>>(d_out);
  out = results();
  EXPECT_EQ(out[40], 43);
  EXPECT_EQ(out[1], 130);
  EXPECT_EQ(out[0], 390);

  private_history<<<1, 64>>>(d_out, 6);
  out = results();
  for (int t = 0; t < 64; ++t)
    EXPECT_EQ(out[t], t * 10 + 2);

  shuffle_across_sides<<<1, 32>>>(d_out);
  out = results();
  for (int t = 0; t < 32; ++t)
    EXPECT_EQ(out[t], t % 2 ? t - 1 + 100 : 3 * 7 + 1);
  std::puts("ok");
}
