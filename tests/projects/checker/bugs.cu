// Planted bugs. Each line that the checker must report names the kinds in a
// comment, and it must report no other. An argument runs just the bug of that number.
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

constexpr int kCount = 100;
constexpr unsigned kAll = 0xffffffff;

__global__ void write_past_end(int *data, int count) {
  const int i = threadIdx.x;
  if (i <= count)
    data[i] = i; // out of bounds
}

__global__ void read_before_start(const int *in, int *out) {
  const int i = threadIdx.x;
  out[i] = in[i - 1]; // out of bounds
}

__global__ void no_guard(int *data) {
  data[blockIdx.x * blockDim.x + threadIdx.x] = 1; // out of bounds
}

__global__ void wrong_pitch(int *data, int pitch) {
  data[threadIdx.y * pitch + threadIdx.x] = 1; // out of bounds
}

__global__ void atomic_past_end(int *bins, int value) {
  atomicAdd(&bins[value], 1); // out of bounds
}

__global__ void null_pointer(int *data) {
  data[threadIdx.x] = 1; // out of bounds
}

__global__ void host_pointer(const int *in, int *out) {
  *out = *in; // out of bounds
}

__device__ __noinline__ int element(const int *data, int index) {
  return data[index]; // out of bounds
}

__global__ void past_end_in_callee(int *data, int index) {
  data[0] = element(data, index);
}

__global__ void copy_too_much(int *to, const int *from, int bytes) {
  memcpy(to, from, bytes); // out of bounds
}

__global__ void shared_past_end(int *out, int shift) {
  __shared__ int first[32], second[32];
  second[threadIdx.x] = shift;
  first[threadIdx.x + shift] = threadIdx.x; // out of bounds
  __syncthreads();
  out[threadIdx.x] = first[31 - threadIdx.x / 2] + second[31 - threadIdx.x];
}

__global__ void dynamic_shared_too_small(int *out) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = threadIdx.x; // out of bounds
  __syncthreads();
  out[threadIdx.x] = tile[threadIdx.x % 8];
}

__global__ void local_past_end(int *data, int index) {
  int table[8];
  for (int i = 0; i < 8; ++i)
    table[i] = data[i];
  data[0] = table[index]; // out of bounds
}

__device__ int first_table[8], second_table[8];

__global__ void variable_past_end(int *out, int index) {
  const int first = first_table[index];   // out of bounds
  const int second = second_table[index]; // out of bounds
  *out = first + second;
}

__global__ void misaligned_vector(const int *in, float4 *out) {
  *out = *reinterpret_cast<const float4 *>(in + 1); // misaligned
}

__global__ void misaligned_store(char *bytes) {
  *reinterpret_cast<int *>(bytes + 2) = 1; // misaligned
}

__global__ void misaligned_shared(int *out, int offset) {
  __shared__ double pairs[8];
  int *const words = reinterpret_cast<int *>(pairs);
  *reinterpret_cast<double *>(words + offset) = 1; // misaligned
  __syncthreads();
  *out = pairs[offset]; // uninitialised memory
}

__global__ void read_freed(const int *in, int *out) {
  *out = *in; // use after free
}

__global__ void write_freed(int *data) {
  data[3] = 1; // use after free
}

__global__ void read_unwritten(const int *in, int *out) {
  out[threadIdx.x] = in[threadIdx.x]; // uninitialised memory
}

__global__ void read_past_copy(const int *in, int *out) {
  out[threadIdx.x] = in[threadIdx.x]; // uninitialised memory
}

__global__ void count_from_anything(int *counter) {
  atomicAdd(counter, 1); // uninitialised memory
}

__global__ void reverse_without_barrier(int *data) {
  __shared__ int tile[64];
  tile[threadIdx.x] = data[threadIdx.x];      // race
  data[threadIdx.x] = tile[63 - threadIdx.x]; // race, uninitialised memory
}

__global__ void reuse_without_barrier(int *data) {
  __shared__ int tile[64];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  const int first = tile[threadIdx.x % 32]; // race
  __syncwarp();
  tile[threadIdx.x] = first + 1; // the other side of the race
  __syncthreads();
  data[threadIdx.x] = tile[63 - threadIdx.x];
}

__global__ void all_write_one_place(int *out) {
  __shared__ int winner;
  winner = threadIdx.x; // race
  __syncthreads();
  out[threadIdx.x] = winner;
}

__global__ void warp_without_syncwarp(int *data) {
  __shared__ int tile[32];
  tile[threadIdx.x] = data[threadIdx.x];
  data[threadIdx.x] = tile[threadIdx.x ^ 1]; // race
}

__global__ void mask_names_lanes_at_barrier(int *data) {
  int value = data[threadIdx.x];
  if (threadIdx.x < 16)
    value = __shfl_sync(kAll, value, 0); // absent lane
  __syncthreads();
  data[threadIdx.x] = value;
}

__global__ void mask_names_lanes_that_skip(int *data) {
  int value = data[threadIdx.x];
  if (threadIdx.x % 2)
    value = __ballot_sync(kAll, value); // absent lane
  data[threadIdx.x] = value;
}

__global__ void mask_leaves_out_caller(int *data) {
  data[threadIdx.x] = __shfl_sync(0xffff, threadIdx.x, 0); // absent lane
}

__global__ void sum_into_unwritten_shared(int *data) {
  __shared__ int tile[32];
  tile[threadIdx.x] += data[threadIdx.x]; // uninitialised memory
  __syncthreads();
  data[threadIdx.x] = tile[31 - threadIdx.x];
}

__global__ void count_in_unwritten_shared(int *data) {
  __shared__ int count;
  atomicAdd(&count, 1); // uninitialised memory
  __syncthreads();
  data[threadIdx.x] = count;
}

// The second block finds what the first has left.
__global__ void halo_of_first_block_only(int *data) {
  extern __shared__ int tile[];
  const int i = threadIdx.x;
  tile[i] = i;
  if (blockIdx.x == 0 && i == 0)
    tile[32] = 32;
  __syncthreads();
  data[blockIdx.x * 32 + i] = tile[i + 1]; // uninitialised memory
}

__global__ void add_without_atomic(int *total) {
  *total += 1; // race
}

__global__ void blocks_add_without_atomic(int *total) {
  if (threadIdx.x == 0)
    *total += 1; // race
}

__global__ void blocks_write_one_place(int *out) {
  out[threadIdx.x] = blockIdx.x; // race
}

__global__ void shift_in_place(int *data) {
  data[threadIdx.x] = data[threadIdx.x + 1] + 1; // race
}

// Either access may be the later one, so they share a line.
__global__ void barrier_is_for_one_block(int *data, int *out) {
  const int i = blockIdx.x * 32 + threadIdx.x;
  data[i] = i + 1, __syncthreads(), out[i] = data[i ^ 32]; // race
}

__global__ void warp_call_is_for_one_warp(int *data, int *out) {
  const int i = threadIdx.x;
  data[i] = i + 1, __syncwarp(), out[i] = data[i ^ 32]; // race
}

__global__ void clear_while_others_count(int *count) {
  if (threadIdx.x == 0)
    *count = 0;
  __syncwarp();
  atomicAdd(count, 1); // race
}

__global__ void clear_shared_without_barrier(int *out) {
  __shared__ int count;
  if (threadIdx.x == 0)
    count = 0;
  __syncwarp();
  atomicAdd(&count, 1); // race
  __syncthreads();
  out[threadIdx.x] = count;
}

__global__ void read_while_others_count(int *data) {
  atomicAdd(data, 1), data[1 + threadIdx.x] = *data; // race
}

__device__ int last_writer[8];

__global__ void variable_race(int index) {
  last_writer[index] = threadIdx.x; // race
}

__global__ void overlapping_fills(char *to, int bytes) {
  memset(to + threadIdx.x * 8, threadIdx.x, bytes); // race
}

// The block that counts last reads what the other has written.
template <bool fences_too_late> __device__ bool is_last(int *data) {
  data[1 + blockIdx.x] = 7;
  const bool last = atomicAdd(data, 1) == 1;
  if (fences_too_late)
    __threadfence();
  return last;
}

__global__ void last_block_without_fence(int *data) {
  if (is_last<false>(data))
    data[3] = data[2 - blockIdx.x]; // race
}

__global__ void fence_after_signal(int *data) {
  if (is_last<true>(data))
    data[3] = data[2 - blockIdx.x]; // race
}

__global__ void lock_without_fence(int *data) {
  while (atomicCAS(data, 0, 1) != 0) {
  }
  data[1] += 1; // race
  atomicExch(data, 0);
}

__global__ void each_block_its_own_lock(int *data) {
  while (atomicCAS(data + blockIdx.x, 0, 1) != 0) {
  }
  __threadfence();
  data[2] += 1; // race
  __threadfence();
  atomicExch(data + blockIdx.x, 0);
}

std::vector<int *> live;

int *unwritten() {
  cudaMalloc(&live.emplace_back(), kCount * sizeof(int));
  return live.back();
}

int *zeroed(int count = kCount) {
  cudaMemset(unwritten(), 0, count * sizeof(int));
  return live.back();
}

int *freed() {
  int *const data = zeroed();
  live.pop_back();
  cudaFree(data);
  return data;
}

void leak() {
  int *data;
  cudaMalloc(&data, 12); // leak
}

void past_end_of_pool_memory() {
  int *first, *second;
  cudaMallocAsync(&first, 256, 0);
  cudaMallocAsync(&second, 256, 0);
  write_past_end<<<1, 128>>>(first, 64);
  cudaFreeAsync(first, 0);
  cudaFreeAsync(second, 0);
}

int main(int argc, char **argv) {
  static int on_host;
  const std::function<void()> bugs[] = {
      [] { write_past_end<<<1, 128>>>(zeroed(), kCount); },
      [] { read_before_start<<<1, 32>>>(zeroed(), zeroed()); },
      [] { no_guard<<<2, 64>>>(zeroed()); },
      [] { wrong_pitch<<<1, dim3(10, 10)>>>(zeroed(), 40); },
      [] { atomic_past_end<<<1, 1>>>(zeroed(), kCount); },
      [] { null_pointer<<<1, 4>>>(nullptr); },
      [] { host_pointer<<<1, 1>>>(&on_host, zeroed()); },
      [] { past_end_in_callee<<<1, 1>>>(zeroed(), 5000); },
      [] { copy_too_much<<<1, 1>>>(zeroed() + 50, zeroed(), 400); },
      [] { shared_past_end<<<1, 32>>>(zeroed(), 1); },
      [] { dynamic_shared_too_small<<<1, 32, 32>>>(zeroed()); },
      [] { local_past_end<<<1, 1>>>(zeroed(), 8); },
      [] { misaligned_vector<<<1, 1>>>(zeroed(), (float4 *)zeroed()); },
      [] { misaligned_store<<<1, 1>>>((char *)zeroed()); },
      [] { misaligned_shared<<<1, 1>>>(zeroed(), 1); },
      [] { read_freed<<<1, 1>>>(freed(), live[0]); },
      [] { write_freed<<<1, 1>>>(freed()); },
      [] { read_unwritten<<<1, 32>>>(unwritten(), zeroed()); },
      [] { read_past_copy<<<1, 32>>>(zeroed(31), zeroed()); },
      [] { count_from_anything<<<1, 32>>>(unwritten()); },
      [] { reverse_without_barrier<<<1, 64>>>(zeroed()); },
      [] { reuse_without_barrier<<<1, 64>>>(zeroed()); },
      [] { all_write_one_place<<<1, 64>>>(zeroed()); },
      [] { warp_without_syncwarp<<<1, 32>>>(zeroed()); },
      [] { mask_names_lanes_at_barrier<<<1, 32>>>(zeroed()); },
      [] { mask_names_lanes_that_skip<<<1, 32>>>(zeroed()); },
      [] { mask_leaves_out_caller<<<1, 32>>>(zeroed()); },
      leak,
      past_end_of_pool_memory,
      [] { variable_past_end<<<1, 1>>>(zeroed(), 8); },
      [] { sum_into_unwritten_shared<<<1, 32>>>(zeroed()); },
      [] { count_in_unwritten_shared<<<1, 32>>>(zeroed()); },
      [] { halo_of_first_block_only<<<2, 32, 33 * sizeof(int)>>>(zeroed()); },
      [] { add_without_atomic<<<1, 2>>>(zeroed()); },
      [] { blocks_add_without_atomic<<<2, 32>>>(zeroed()); },
      [] { blocks_write_one_place<<<2, 32>>>(zeroed()); },
      [] { shift_in_place<<<1, 32>>>(zeroed()); },
      [] { barrier_is_for_one_block<<<2, 32>>>(zeroed(), zeroed()); },
      [] { warp_call_is_for_one_warp<<<1, 64>>>(zeroed(), zeroed()); },
      [] { clear_while_others_count<<<1, 64>>>(zeroed()); },
      [] { clear_shared_without_barrier<<<1, 64>>>(zeroed()); },
      [] { read_while_others_count<<<1, 64>>>(zeroed()); },
      [] { variable_race<<<1, 2>>>(3); },
      [] { overlapping_fills<<<1, 2>>>((char *)zeroed(), 9); },
      [] { last_block_without_fence<<<2, 1>>>(zeroed()); },
      [] { fence_after_signal<<<2, 1>>>(zeroed()); },
      [] { lock_without_fence<<<2, 1>>>(zeroed()); },
      [] { each_block_its_own_lock<<<2, 1>>>(zeroed()); },
  };
  zeroed();
  int number = 0;
  for (const auto &bug : bugs) {
    if (argc < 2 || std::atoi(argv[1]) == number)
      bug();
    ++number;
    cudaDeviceSynchronize();
  }
  for (int *data : live)
    cudaFree(data);
}
