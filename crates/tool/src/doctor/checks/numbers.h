// Arithmetic, against the host's.
#pragma once

#include "harness.h"

#include <cmath>
#include <hip/hip_fp16.h>

constexpr int kSamples = 4096;

template <typename T, typename Function>
__global__ void evaluate(const T *operands, T *results, Function function) {
  const unsigned sample = thread_number();
  const T *own = operands + 3 * sample;
  for (int which = 0; which < Function::kCount; ++which)
    results[which * kSamples + sample] =
        function(which, own[0], own[1], own[2]);
}

// Half are any bits at all. The rest are small, or for floating types near one.
template <typename T> std::vector<T> samples() {
  std::mt19937_64 generator(1);
  std::vector<T> values(3 * kSamples);
  for (size_t index = 0; index < values.size(); ++index) {
    const uint64_t bits = generator();
    std::memcpy(&values[index], &bits, sizeof(T));
    if (index / 3 % 2)
      values[index] = std::is_floating_point_v<T>
                          ? T(0.5 + (bits >> 11) * 0x1p-51)
                          : T(bits % 1000);
  }
  return values;
}

template <typename T, typename Function, typename Judge>
void judge_each(const std::vector<T> &operands, Function function,
                Judge judge) {
  const Array<T> inputs(operands), results(Function::kCount * kSamples);
  evaluate<<<kSamples / 128, 128>>>(inputs.start, results.start, function);
  const std::vector<T> got = results.read();
  for (size_t index = 0; index < got.size(); ++index)
    judge(index / kSamples, index % kSamples, got[index],
          &operands[3 * (index % kSamples)]);
}

template <typename T, typename Function>
void expect_same_as_host(Function function,
                         const std::vector<T> &operands = samples<T>()) {
  judge_each(operands, function,
             [&](int which, size_t sample, T got, const T *own) {
               expect_equal<T>(Function::kNames[which], sample, got,
                               function(which, own[0], own[1], own[2]));
             });
}

struct Integers {
  static constexpr int kCount = 5;
  static constexpr const char *kNames[] = {"a * b + c", "a / b", "a % b",
                                           "shifts", "counts of bits"};
  template <typename T>
  __host__ __device__ T operator()(int which, T a, T b, T c) const {
    using Signed = std::make_signed_t<T>;
    switch (which) {
    case 0:
      return a * b + c;
    case 1:
      return a / (b >> c % 32 | 1);
    case 2:
      return Signed(a) % Signed(b >> 8 | 1);
    case 3:
      return a << b % 32 ^ T(Signed(a) >> c % 32);
    default:
      return __builtin_popcountll(a) + 100 * __builtin_clzll(b | 1);
    }
  }
};

struct Sums {
  static constexpr int kCount = 3;
  static constexpr const char *kNames[] = {"a + b", "a * b",
                                           "a subnormal product"};
  template <typename T>
  __host__ __device__ T operator()(int which, T a, T b, T) const {
    return which == 0   ? a + b
           : which == 1 ? a * b
                        : a * T(sizeof(T) == 4 ? 0x1p-135 : 0x1p-1040);
  }
};

struct Quotients {
  static constexpr int kCount = 3;
  static constexpr const char *kNames[] = {"a / b", "1 / a", "sqrt(a)"};
  template <typename T>
  __host__ __device__ T operator()(int which, T a, T b, T) const {
    return which == 0 ? a / b : which == 1 ? 1 / a : std::sqrt(a);
  }
};

struct Fused {
  static constexpr int kCount = 2;
  static constexpr const char *kNames[] = {"fma(a, b, c)",
                                           "the error of a * b"};
  template <typename T>
  __host__ __device__ T operator()(int which, T a, T b, T c) const {
    return std::fma(a, b, which == 0 ? c : -(a * b));
  }
};

struct Maths {
  static constexpr int kCount = 4;
  static constexpr const char *kNames[] = {"exp", "log", "sin", "pow"};
  template <typename T>
  __host__ __device__ T operator()(int which, T a, T b, T) const {
    return which == 0   ? std::exp(a)
           : which == 1 ? std::log(a)
           : which == 2 ? std::sin(a)
                        : std::pow(a, b);
  }
};

// The host's functions round by themselves, in software.
struct Halves {
  static constexpr int kCount = 4;
  static constexpr const char *kNames[] = {"rounding to half", "a + b", "a * b",
                                           "a pair's fma"};
  __host__ __device__ float operator()(int which, float a, float b,
                                       float c) const {
    const __half x = __float2half(a), y = __float2half(b), z = __float2half(c);
    if (which < 3)
      return __half2float(which == 0 ? x : which == 1 ? x + y : x * y);
#ifdef __HIP_DEVICE_COMPILE__
    return __high2float(__hfma2(__halves2half2(z, x), __halves2half2(x, y),
                                __halves2half2(y, z)));
#else
    return __half2float(__double2half(
        double(__half2float(x)) * __half2float(y) + __half2float(z)));
#endif
  }
};

inline std::vector<float> ordinary_floats() {
  std::mt19937 generator(2);
  std::vector<float> values(3 * kSamples);
  for (float &value : values)
    value = (1 + generator() % (1 << 24)) * 0x1p-20f;
  return values;
}

inline void integers() {
  expect_same_as_host<uint32_t>(Integers());
  expect_same_as_host<uint64_t>(Integers());
}
inline void floats() { expect_same_as_host<float>(Sums()); }
inline void division_and_roots() { expect_same_as_host<float>(Quotients()); }
inline void fused() { expect_same_as_host<float>(Fused()); }
inline void halves() { expect_same_as_host(Halves(), ordinary_floats()); }

inline void doubles() {
  expect_same_as_host<double>(Sums());
  expect_same_as_host<double>(Quotients());
  expect_same_as_host<double>(Fused());
}

// Within four units in the last place.
inline void maths() {
  judge_each(ordinary_floats(), Maths(),
             [](int which, size_t sample, float got, const float *own) {
               const double wanted =
                   Maths()(which, double(own[0]), double(own[1]), 0.0);
               if (!(std::abs(got - wanted) <= std::abs(wanted) * 0x1p-21))
                 expect_equal<float>(Maths::kNames[which], sample, got, wanted);
             });
}
