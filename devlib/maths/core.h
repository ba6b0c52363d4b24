// What all of the maths library shares: exact operations, the layout of the two
// formats, and pairs that carry twice their precision.
//
// The library is the same code on every device, and the CPU device runs it
// across SIMD lanes. So common paths are straight lines of selects and fused
// multiply-adds, with no tables, and float functions never use a double.
#pragma once

// Every rounding is counted on. Only `fma` fuses.
#pragma clang fp contract(off)

#define HELPER __attribute__((device, always_inline)) inline
#define RARE __attribute__((device, noinline, cold)) inline
#define EXPORT extern "C" __attribute__((device))

// Each exports a template of namespace `maths` under C's two names for it.
#define EXPORT_UNARY(name)                                                     \
  EXPORT float __hipparcos_##name##f(float x) { return maths::name(x); }       \
  EXPORT double __hipparcos_##name(double x) { return maths::name(x); }
#define EXPORT_BINARY(name)                                                    \
  EXPORT float __hipparcos_##name##f(float x, float y) {                       \
    return maths::name(x, y);                                                  \
  }                                                                            \
  EXPORT double __hipparcos_##name(double x, double y) {                       \
    return maths::name(x, y);                                                  \
  }

namespace maths {

using u32 = unsigned;
using u64 = unsigned long long;

template <class T> struct Format;
template <> struct Format<float> {
  using Bits = u32;
  static constexpr int fraction_bits = 23, bias = 127;
  static constexpr float smallest_normal = __FLT_MIN__;
};
template <> struct Format<double> {
  using Bits = u64;
  static constexpr int fraction_bits = 52, bias = 1023;
  static constexpr double smallest_normal = __DBL_MIN__;
};

template <class T> using Bits = typename Format<T>::Bits;
template <class T> constexpr int width = 8 * sizeof(T);
template <class T> constexpr int fraction_bits = Format<T>::fraction_bits;
template <class T> constexpr int bias = Format<T>::bias;
template <class T> constexpr T smallest_normal = Format<T>::smallest_normal;
template <class T> constexpr T infinity = T(__builtin_inff());
template <class T> constexpr T not_a_number = T(__builtin_nanf(""));
template <class T> constexpr Bits<T> sign_bit = Bits<T>(1) << (width<T> - 1);
// From here on, every number is an integer.
template <class T> constexpr T integers_from = Bits<T>(1) << fraction_bits<T>;
// Adding this rounds a number to an integer, which the sum's low bits hold.
template <class T> constexpr T rounder = T(1.5) * integers_from<T>;

// A constant that differs between the formats.
template <class T> consteval T by_format(double for_float, double for_double) {
  return T(sizeof(T) == 4 ? for_float : for_double);
}

template <class T> HELPER Bits<T> bits(T x) {
  return __builtin_bit_cast(Bits<T>, x);
}
template <class T> HELPER T from_bits(Bits<T> pattern) {
  return __builtin_bit_cast(T, pattern);
}

// clang-format off
template <class T> HELPER T fma(T a, T b, T c) { return __builtin_elementwise_fma(a, b, c); }
template <class T> HELPER T fabs(T x) { return __builtin_elementwise_abs(x); }
template <class T> HELPER T sqrt(T x) { return __builtin_elementwise_sqrt(x); }
template <class T> HELPER T ceil(T x) { return __builtin_elementwise_ceil(x); }
template <class T> HELPER T floor(T x) { return __builtin_elementwise_floor(x); }
template <class T> HELPER T trunc(T x) { return __builtin_elementwise_trunc(x); }
template <class T> HELPER T rint(T x) { return __builtin_elementwise_rint(x); }
template <class T> HELPER T round(T x) { return __builtin_elementwise_round(x); }
template <class T> HELPER T copysign(T x, T y) { return __builtin_elementwise_copysign(x, y); }
HELPER float fmin(float x, float y) { return __builtin_fminf(x, y); }
HELPER double fmin(double x, double y) { return __builtin_fmin(x, y); }
HELPER float fmax(float x, float y) { return __builtin_fmaxf(x, y); }
HELPER double fmax(double x, double y) { return __builtin_fmax(x, y); }
// clang-format on

// These three keep a NaN in `x`.
template <class T> HELPER T at_most(T x, T limit) {
  return limit < x ? limit : x;
}
template <class T> HELPER T at_least(T x, T limit) {
  return limit > x ? limit : x;
}
template <class T> HELPER T clamp(T x, T low, T high) {
  return at_most(at_least(x, low), high);
}

template <class T> HELPER bool is_nan(T x) { return x != x; }
template <class T> HELPER bool is_finite(T x) { return fabs(x) < infinity<T>; }
template <class T> HELPER bool is_infinite(T x) {
  return fabs(x) == infinity<T>;
}
// `x` itself, but zero for a denormal float under -ftz=true.
template <class T> HELPER T flushed(T x) {
  return __builtin_elementwise_canonicalize(x);
}
// One comparison of the bits. Two of the number become a slow test of its
// class.
template <class T> HELPER bool is_positive_finite(T x) {
  return bits(flushed(x)) - 1 < bits(infinity<T>) - 1;
}
template <class T> HELPER bool has_sign(T x) { return bits(x) & sign_bit<T>; }
template <class T> HELPER bool is_odd_integer(T x) {
  const T half = x * T(0.5);
  return fabs(half - rint(half)) == T(0.5);
}

// Negates `x` if the top bit of `pattern` is set.
template <class T> HELPER T flip_sign(T x, Bits<T> pattern) {
  return from_bits<T>(bits(x) ^ (pattern & sign_bit<T>));
}

// For an `n` at which the result is normal.
template <class T> HELPER T power_of_two(int n) {
  return from_bits<T>(Bits<T>(u32(n + bias<T>)) << fraction_bits<T>);
}

// c0 + x * (c1 + x * ...)
template <class T> HELPER T horner(T, T last) { return last; }
template <class T, class... Rest> HELPER T horner(T x, T first, Rest... rest) {
  return fma(horner(x, rest...), x, first);
}

// The number `high + low`, where `low` is much the smaller.
template <class T> struct Pair {
  T high, low;

  HELPER T rounded() const { return high + low; }
  HELPER Pair operator-() const { return {-high, -low}; }
};

// The exact sum, where `a` is zero or has at least the exponent of `b`.
template <class T> HELPER Pair<T> ordered_sum(T a, T b) {
  const T sum = a + b;
  return {sum, b - (sum - a)};
}
template <class T> HELPER Pair<T> exact_sum(T a, T b) {
  const T sum = a + b;
  const T b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}
template <class T> HELPER Pair<T> exact_product(T a, T b) {
  const T product = a * b;
  return {product, fma(a, b, -product)};
}
template <class T> HELPER Pair<T> normalised(Pair<T> a) {
  return ordered_sum(a.high, a.low);
}

template <class T> HELPER Pair<T> operator+(Pair<T> a, T b) {
  const Pair<T> sum = exact_sum(a.high, b);
  return {sum.high, sum.low + a.low};
}
template <class T> HELPER Pair<T> operator+(Pair<T> a, Pair<T> b) {
  const Pair<T> sum = exact_sum(a.high, b.high);
  return {sum.high, sum.low + (a.low + b.low)};
}
template <class T> HELPER Pair<T> operator*(Pair<T> a, T b) {
  const Pair<T> product = exact_product(a.high, b);
  return {product.high, fma(a.low, b, product.low)};
}
template <class T> HELPER Pair<T> operator*(Pair<T> a, Pair<T> b) {
  const Pair<T> product = a * b.high;
  return {product.high, fma(a.high, b.low, product.low)};
}
template <class T> HELPER Pair<T> operator/(Pair<T> a, Pair<T> b) {
  const T inverse = 1 / b.high;
  const T quotient = a.high * inverse;
  const T rest = fma(-quotient, b.high, a.high) + fma(-quotient, b.low, a.low);
  return {quotient, rest * inverse};
}

// A constant given to twice the precision of a double.
template <class T> consteval Pair<T> constant(double high, double low) {
  return {T(high), T((high - T(high)) + low)};
}

// A number as `fraction * 2^exponent`, with the fraction's size in [0.5, 1).
template <class T> struct Split {
  T fraction;
  int exponent;
};

// For a finite `x` other than zero.
template <class T> HELPER Split<T> split(T x) {
  const bool denormal = fabs(x) < smallest_normal<T>;
  const Bits<T> pattern = bits(denormal ? x * integers_from<T> : x);
  const Bits<T> field = bits(infinity<T>);
  const int exponent = int((pattern & field) >> fraction_bits<T>) - bias<T> + 1;
  return {from_bits<T>((pattern & ~field) | bits(T(0.5))),
          denormal ? exponent - fraction_bits<T> : exponent};
}

template <class T> HELPER bool can_split(T x) {
  return is_positive_finite(fabs(x));
}

// `x * 2^n`, rounded once, for an `x` near 1.
template <class T> HELPER T scale(T x, int n) {
  constexpr int limit = bias<T> + 2 * fraction_bits<T>;
  n = clamp(n, -limit, limit);
  return x * power_of_two<T>(n >> 1) * power_of_two<T>(n - (n >> 1));
}

template <class T> HELPER T ldexp(T x, int n) {
  const Split<T> parts = split(x);
  const T result =
      scale(parts.fraction, parts.exponent + clamp(n, -8192, 8192));
  return can_split(x) ? result : flushed(x);
}

} // namespace maths
