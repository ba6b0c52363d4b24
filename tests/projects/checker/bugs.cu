// Planted bugs. Each line that the checker must report says so in a comment,
// and it must report no other. An argument runs just the bug of that number.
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
  out[threadIdx.x] = first[31 - threadIdx.x] + second[31 - threadIdx.x];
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
  *out = pairs[offset];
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
  data[threadIdx.x] = tile[63 - threadIdx.x]; // race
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
