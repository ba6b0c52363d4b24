// One recurrence in each type of number. Every step is exact in all of them.
#include "features.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr int steps = 64;

template <class T> __device__ T number(float value) { return T(value); }
template <> __device__ half2 number(float value) {
  return __float2half2_rn(value);
}
template <class T> __device__ float as_float(T value) { return float(value); }
__device__ float as_float(half2 pair) {
  return (__low2float(pair) + __high2float(pair)) / 2;
}

template <class T>
__global__ void iterate(float *out, const float *in, float factor, int rounds) {
  const T start = number<T>(in[THREAD]), times = number<T>(factor);
  T value = start, sum = number<T>(0);
  for (int step = 0; step < rounds; ++step) {
    value = value * times + start;
    sum = sum * times + value;
  }
  out[THREAD] = as_float(sum);
}

template <class T> void time(const char *name, Size size) {
  const auto in = random_numbers(size.count, 0, 4);
  Buffer<float> starts({in.begin(), in.end()}), sums(size.count);
  size.measure(name, [&] {
    iterate<T><<<size.blocks(), 256>>>(sums, starts, -1, steps);
  });
  const auto out = sums.read();
  spot_check(size.count,
             [&](int i) { require_near(out[i], in[i] * steps / 2, 0); });
}

int main(int count, char **arguments) {
  for (const Size size : sizes((1 << 18) * scale_from(count, arguments))) {
    time<float>("float_arithmetic", size);
    time<double>("double_arithmetic", size);
    time<half>("half_arithmetic", size);
    time<half2>("half2_arithmetic", size);
    time<__nv_bfloat16>("bfloat16_arithmetic", size);
    time<__int128>("int128_arithmetic", size);
  }
  std::puts("ok");
}
