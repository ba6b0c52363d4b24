// Neighbouring members move together, whether the lanes' records touch or are
// scattered, and no byte beside them changes.
// devices: cpu
// unchecked: the checker vectorises nothing
// env: HIPPARCOS_LOG=info
// says: sum_shorts is vectorised
#include "check.h"
#include <vector>

constexpr int threads = 96, room = 8, cells = threads * room;

// Reverses each record, and marks it with its thread.
template <class T, int length>
__host__ __device__ void move(T *to, const T *from, int thread) {
  T record[length];
  for (int member = 0; member < length; ++member)
    record[member] = from[member];
  for (int member = 0; member < length; ++member)
    to[member] = record[length - 1 - member] + T(thread);
}

template <class T, int length>
__host__ __device__ void work(T *out, const T *in, const int *places,
                              int thread) {
  if (thread > 64 && thread % 3 == 0)
    return;
  move<T, length>(out + places[thread], in + thread * length, thread);
  move<T, length>(out + cells + thread * length, in + places[thread], thread);
}

template <class T, int length>
__global__ void kernel(T *out, const T *in, const int *places) {
  work<T, length>(out, in, places, threadIdx.x);
}

template <class T, int length> void check(const int *places) {
  T *in, *out;
  CHECK(cudaMallocManaged(&in, cells * sizeof(T)));
  CHECK(cudaMallocManaged(&out, 2 * cells * sizeof(T)));
  std::vector<T> expected(2 * cells, T(1));
  for (int at = 0; at < cells; ++at)
    in[at] = T(at * 7 % 127), out[at] = out[cells + at] = T(1);
  kernel<T, length><<<1, threads>>>(out, in, places);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0; thread < threads; ++thread)
    work<T, length>(expected.data(), in, places, thread);
  for (int at = 0; at < 2 * cells; ++at)
    EXPECT_EQ(out[at], expected[at]);
}

// An unsigned index wraps in the lane that is off.
__global__ void shift(int *out, unsigned back, unsigned row) {
  extern __shared__ int rows[][32];
  rows[row][threadIdx.x] = threadIdx.x * 3;
  __syncthreads();
  if (threadIdx.x >= back)
    out[threadIdx.x] = rows[row][threadIdx.x - back];
}

// The members stay scalars for the vectoriser, though two fit in a register.
extern "C" __global__ void sum_shorts(int *out, const short *in, int count) {
  short sum = 0;
  for (int at = 0; at < count; ++at)
    sum += in[at];
  *out = sum;
}

int main() {
  int *places;
  CHECK(cudaMallocManaged(&places, threads * sizeof(int)));
  for (int thread = 0; thread < threads; ++thread)
    places[thread] = thread * 37 % threads * room;
  check<unsigned char, 4>(places);
  check<short, 8>(places);
  check<float, 2>(places);
  check<float, 3>(places);
  check<int, 4>(places);
  check<float, 8>(places);
  check<double, 2>(places);
  check<long, 4>(places);

  shift<<<1, 32, 256>>>(places, 5, 1);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 5; thread < 32; ++thread)
    EXPECT_EQ(places[thread], (thread - 5) * 3);
  sum_shorts<<<1, 1>>>(places, reinterpret_cast<short *>(places + 6), 5);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(places[0], 3 + 6 + 9);
  std::puts("ok");
}
