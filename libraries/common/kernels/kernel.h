// How a kernel is handed to the Rust side, and what all kernels use.
#pragma once
#include <hip/hip_runtime.h>
#include <stdint.h>

namespace maths {

using Index = int64_t;

constexpr int kThreads = 256;

// src/launch.rs has its twin.
struct Kernel {
  void (*function)();
  uint16_t sizes[24];

  template <class... Parameters>
  Kernel(void (*kernel)(Parameters...))
      : function(reinterpret_cast<void (*)()>(kernel)),
        sizes{sizeof(Parameters)...} {}
};

#define KERNEL __global__ void __launch_bounds__(::maths::kThreads)

// Gives the Rust side some kernels under one name.
#define EXPORT(name, ...)                                                      \
  extern "C" {                                                                 \
  ::maths::Kernel name[] = {__VA_ARGS__};                                      \
  }

#define REAL_TYPES(kernel) kernel<float>, kernel<double>
#define BASIC_TYPES(kernel)                                                    \
  REAL_TYPES(kernel), kernel<::maths::Complex<float>>,                         \
      kernel<::maths::Complex<double>>
#define ALL_TYPES(kernel) BASIC_TYPES(kernel), kernel<::maths::Narrow>

__device__ inline Index thread_number() {
  return Index(blockIdx.x) * kThreads + threadIdx.x;
}

template <class T> __host__ __device__ T lesser(T a, T b) {
  return b < a ? b : a;
}
template <class T> __host__ __device__ T greater(T a, T b) {
  return a < b ? b : a;
}

// Gives each thread the sum of the values of its group: an aligned run of
// `lanes` threads, which is a power of two. The order of additions is fixed.
// All threads of the block must call it.
template <class Sum> __device__ Sum group_total(Sum own, unsigned lanes) {
  __shared__ Sum sums[kThreads];
  const unsigned lane = threadIdx.x & (lanes - 1);
  __syncthreads();
  sums[threadIdx.x] = own;
  for (unsigned half = lanes / 2; half > 0; half /= 2) {
    __syncthreads();
    if (lane < half)
      sums[threadIdx.x] = sums[threadIdx.x] + sums[threadIdx.x + half];
  }
  __syncthreads();
  return sums[threadIdx.x - lane];
}

template <class Sum> __device__ Sum block_total(Sum own) {
  return group_total(own, blockDim.x);
}

// Summing these finds the first largest key. An index below zero is none.
template <class Key> struct Peak {
  Key key;
  Index index;

  __device__ Peak operator+(Peak other) const {
    const bool wins =
        other.key > key || (other.key == key && other.index < index);
    return index < 0 || (other.index >= 0 && wins) ? other : *this;
  }
};

} // namespace maths
