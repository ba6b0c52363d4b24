// A sign or a field of bits that is replaced in only some lanes. With AVX-512,
// LLVM can fold both steps into one instruction, and then swaps its operands.
// env: HIPPARCOS_CPU_LANES=8
#include "check.h"
#include <cmath>

template <class T> __host__ __device__ T changed(T value, T other, int picks);

template <>
__host__ __device__ float changed(float value, float other, int picks) {
  return picks ? copysignf(value, other) : value;
}

template <>
__host__ __device__ double changed(double value, double other, int picks) {
  return picks ? copysign(value, other) : value;
}

template <> __host__ __device__ int changed(int value, int other, int picks) {
  return picks ? (value & 0x7ff00001) | (other & ~0x7ff00001) : value;
}

constexpr int kThreads = 64;

template <class T> struct Data {
  T values[kThreads], others[kThreads];
  int picks[kThreads];
};

template <class T> __global__ void change(Data<T> *data) {
  const int t = threadIdx.x;
  data->values[t] = changed(data->values[t], data->others[t], data->picks[t]);
}

template <class T> void check() {
  Data<T> given, got, *on_device;
  for (int t = 0; t < kThreads; ++t) {
    given.values[t] = T(t % 3 ? 1234567 : -7654321) * (t + 1);
    given.others[t] = T(t % 2 ? 99991 : -31337) * (t + 2);
    given.picks[t] = t % 5 < 3;
  }
  CHECK(cudaMalloc(&on_device, sizeof given));
  CHECK(cudaMemcpy(on_device, &given, sizeof given, cudaMemcpyHostToDevice));
  change<<<1, kThreads>>>(on_device);
  CHECK(cudaMemcpy(&got, on_device, sizeof got, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t)
    EXPECT(got.values[t] ==
           changed(given.values[t], given.others[t], given.picks[t]));
}

int main() {
  check<float>();
  check<double>();
  check<int>();
  std::puts("ok");
}
