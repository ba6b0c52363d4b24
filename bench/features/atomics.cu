// Atomic sums into bins. The addends are whole, so their order does not matter.
#include "features.h"

template <class T>
__global__ void in_global(T *sums, const int *keys, int bins) {
  atomicAdd(&sums[keys[THREAD] & (bins - 1)], T(1));
}

template <class T>
__global__ void in_shared(T *sums, const int *keys, int bins) {
  __shared__ T own[16];
  if (threadIdx.x < bins)
    own[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&own[keys[THREAD] & (bins - 1)], T(1));
  __syncthreads();
  if (threadIdx.x < bins)
    atomicAdd(&sums[threadIdx.x], own[threadIdx.x]);
}

template <class T> __global__ void in_one(T *sum, const int *, int) {
  atomicAdd(sum, T(1));
}

template <class T>
void time(const char *name, Size size, void (*kernel)(T *, const int *, int),
          int bins) {
  const auto in = random_numbers(size.count, 0, 1 << 20);
  Buffer<int> keys(in);
  Buffer<T> sums(bins);
  size.measure(name, [&] {
    check(cudaMemsetAsync(sums, 0, bins * sizeof(T)));
    kernel<<<size.blocks(), 256>>>(sums, keys, bins);
  });
  std::vector<T> want(bins);
  for (const int key : in)
    ++want[key % bins];
  require(sums.read() == want, name);
}

int main(int count, char **arguments) {
  for (const Size size : sizes((1 << 18) * scale_from(count, arguments))) {
    time("float_atomics", size, in_global<float>, 4096);
    time("float_atomics_shared", size, in_shared<float>, 16);
    time("float_atomics_one", size, in_one<float>, 1);
    time("double_atomics", size, in_global<double>, 4096);
    time("int_atomics", size, in_global<int>, 4096);
    time("int_atomics_one", size, in_one<int>, 1);
  }
  std::puts("ok");
}
