// What the kernels share.
#pragma once
#include "blas.h"
#include <hip/hip_runtime.h>

namespace blas {

constexpr int kThreads = 256;

// A value that is read on the host or on the device, by the pointer mode.
template <class T> struct Scalar {
  T value;
  const T *pointer;
  Scalar(const Handle &handle, const T *given)
      : value(handle.on_device ? T() : *given),
        pointer(handle.on_device ? given : nullptr) {}
  __device__ T operator()() const { return pointer ? *pointer : value; }
};

// A vector with a negative step starts from its far end.
template <class T, bool Dense> struct Elements {
  T *first;
  int64_t step;
  Elements(Vector<T> vector, int64_t n)
      : first(vector.data + (vector.step < 0 ? (1 - n) * vector.step : 0)),
        step(vector.step) {}
  __device__ T &operator[](int64_t index) const {
    return first[Dense ? index : index * step];
  }
};

inline unsigned blocks_for(int64_t items, int64_t each, int64_t most) {
  const int64_t blocks = (items + each - 1) / each;
  return blocks < 1 ? 1 : blocks < most ? blocks : most;
}

template <class... Parameters>
Status launch(const Handle &handle, void (*kernel)(Parameters...), dim3 grid,
              dim3 block, Parameters... arguments) {
  void *pointers[] = {&arguments...};
  const hipError_t status =
      hipLaunchKernel(reinterpret_cast<const void *>(kernel), grid, block,
                      pointers, 0, static_cast<hipStream_t>(handle.stream));
  return status == hipSuccess ? Status::Success : Status::ExecutionFailed;
}

template <class Body> __global__ void each_index(int64_t n, Body body) {
  const int64_t stride = int64_t(gridDim.x) * kThreads;
  for (int64_t i = int64_t(blockIdx.x) * kThreads + threadIdx.x; i < n;
       i += stride)
    body(i);
}

template <class Body>
Status for_each(const Handle &handle, int64_t n, Body body) {
  return n <= 0 ? Status::Success
                : launch(handle, each_index<Body>,
                         blocks_for(n, kThreads, 1 << 22), kThreads, n, body);
}

// Combines one value of each thread, in a fixed order. Thread 0 gets the
// result.
template <class Sum> __device__ Sum block_total(Sum own) {
  __shared__ Sum sums[kThreads];
  sums[threadIdx.x] = own;
  for (unsigned half = kThreads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half)
      sums[threadIdx.x] = sums[threadIdx.x] + sums[threadIdx.x + half];
  }
  return threadIdx.x == 0 ? sums[0] : Sum();
}

} // namespace blas
