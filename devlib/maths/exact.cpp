// Functions whose results are exact or rounded once: they take numbers apart,
// round them to integers, or find remainders.
#include "core.h"

namespace maths {

template <class T> HELPER T nearbyint(T x) { return rint(x); }
template <class T> HELPER T fdim(T x, T y) { return x <= y ? T(0) : x - y; }

template <class T> HELPER T frexp(T x, int *exponent) {
  const Split<T> parts = split(x);
  *exponent = can_split(x) ? parts.exponent : 0;
  return can_split(x) ? parts.fraction : flushed(x);
}

template <class T> HELPER T modf(T x, T *whole) {
  *whole = trunc(x);
  return copysign(is_infinite(x) ? T(0) : x - trunc(x), x);
}

template <class T> HELPER int ilogb(T x) {
  const int edge = is_infinite(x) ? __INT_MAX__ : -__INT_MAX__ - 1;
  return can_split(x) ? split(x).exponent - 1 : edge;
}

template <class T> HELPER T logb(T x) {
  const T edge = x == 0 ? -infinity<T> : fabs(x);
  return can_split(x) ? T(split(x).exponent - 1) : edge;
}

template <class T> HELPER T nextafter(T x, T y) {
  const bool outwards = (x < y) == (x > 0);
  const T next = x == 0 ? copysign(from_bits<T>(1), y)
                        : from_bits<T>(outwards ? bits(x) + 1 : bits(x) - 1);
  return is_nan(x) || is_nan(y) ? x + y : x == y ? y : next;
}

template <class T> struct Division {
  T remainder;
  // The quotient, modulo 8.
  u32 quotient;
};

// Long division of positive, finite numbers. Each step takes off a multiple
// that is short enough for the fused remainder to be exact.
template <class T> HELPER Division<T> divide(T rest, T divisor) {
  constexpr int step_bits = fraction_bits<T> - 3;
  u32 quotient = 0;
  while (rest >= divisor) {
    int shift = 0;
    T step = divisor;
    if (rest >= divisor * (integers_from<T> / 4)) {
      shift = split(rest).exponent - split(divisor).exponent - step_bits;
      step = ldexp(divisor, shift);
    }
    T digits = at_least(trunc(rest / step), T(1));
    rest = fma(-digits, step, rest);
    if (rest < 0) {
      rest += step;
      digits -= 1;
    }
    quotient += u32(bits(digits + integers_from<T>)) << at_most(shift, 3);
  }
  return {rest, quotient};
}

template <class T> HELPER bool has_remainder(T x, T y) {
  return is_finite(x) && fabs(y) > 0;
}

template <class T> HELPER T fmod(T x, T y) {
  if (!has_remainder(x, y))
    return not_a_number<T>;
  return copysign(divide(fabs(flushed(x)), fabs(y)).remainder, x);
}

template <class T> HELPER T remquo(T x, T y, int *low_bits) {
  *low_bits = 0;
  if (!has_remainder(x, y))
    return not_a_number<T>;
  auto [rest, quotient] = divide(fabs(x), fabs(y));
  const T beyond = fabs(y) - rest;
  if (beyond < rest || (beyond == rest && quotient & 1)) {
    rest = -beyond;
    ++quotient;
  }
  *low_bits = has_sign(x) == has_sign(y) ? quotient & 7 : -int(quotient & 7);
  return flip_sign(rest, bits(x));
}

template <class T> HELPER T remainder(T x, T y) {
  int unused;
  return remquo(x, y, &unused);
}

// Reads the payload as strtoull does, in octal, decimal or hexadecimal.
template <class T> HELPER T nan(const char *text) {
  u32 base = 10;
  if (text[0] == '0') {
    base = (text[1] | 32) == 'x' ? 16 : 8;
    text += base == 16 ? 2 : 1;
  }
  Bits<T> payload = 0;
  for (; *text; ++text) {
    const u32 digit = *text <= '9' ? *text - '0' : (*text | 32) - 'a' + 10;
    if (digit >= base)
      return not_a_number<T>;
    payload = payload * base + digit;
  }
  const Bits<T> fraction = bits(smallest_normal<T>) - 1;
  return from_bits<T>(bits(not_a_number<T>) | (payload & fraction));
}

template <class T> HELPER T scalbln(T x, long n) {
  return ldexp(x, int(clamp(n, -8192L, 8192L)));
}

} // namespace maths

EXPORT_UNARY(ceil)
EXPORT_UNARY(fabs)
EXPORT_UNARY(floor)
EXPORT_UNARY(logb)
EXPORT_UNARY(nearbyint)
EXPORT_UNARY(rint)
EXPORT_UNARY(round)
EXPORT_UNARY(sqrt)
EXPORT_UNARY(trunc)
EXPORT_BINARY(copysign)
EXPORT_BINARY(fdim)
EXPORT_BINARY(fmax)
EXPORT_BINARY(fmin)
EXPORT_BINARY(fmod)
EXPORT_BINARY(nextafter)
EXPORT_BINARY(remainder)

// clang-format off
#define EXPORT_OTHERS(T, f)                                                                               \
  EXPORT T __hipparcos_fma##f(T a, T b, T c) { return maths::fma(a, b, c); }                              \
  EXPORT T __hipparcos_frexp##f(T x, int *exponent) { return maths::frexp(x, exponent); }                 \
  EXPORT T __hipparcos_ldexp##f(T x, int n) { return maths::ldexp(x, n); }                                \
  EXPORT T __hipparcos_modf##f(T x, T *whole) { return maths::modf(x, whole); }                           \
  EXPORT T __hipparcos_nan##f(const char *payload) { return maths::nan<T>(payload); }                     \
  EXPORT T __hipparcos_remquo##f(T x, T y, int *low_bits) { return maths::remquo(x, y, low_bits); }       \
  EXPORT T __hipparcos_scalbln##f(T x, long n) { return maths::scalbln(x, n); }                           \
  EXPORT T __hipparcos_scalbn##f(T x, int n) { return maths::ldexp(x, n); }                               \
  EXPORT int __hipparcos_ilogb##f(T x) { return maths::ilogb(x); }                                        \
  EXPORT long __hipparcos_lrint##f(T x) { return long(maths::rint(x)); }                                  \
  EXPORT long __hipparcos_lround##f(T x) { return long(maths::round(x)); }                                \
  EXPORT long long __hipparcos_llrint##f(T x) { return (long long)maths::rint(x); }                       \
  EXPORT long long __hipparcos_llround##f(T x) { return (long long)maths::round(x); }
// clang-format on

EXPORT_OTHERS(float, f)
EXPORT_OTHERS(double, )

EXPORT float __hipparcos_fdividef(float x, float y) { return x / y; }
EXPORT float __hipparcos_saturatef(float x) {
  return maths::fmin(x > 0 ? x : 0.0f, 1.0f);
}

// The most negative integer is its own size, as on GPUs.
EXPORT int __hipparcos_abs(int x) { return __builtin_elementwise_abs(x); }
EXPORT long __hipparcos_labs(long x) { return __builtin_elementwise_abs(x); }
EXPORT long long __hipparcos_llabs(long long x) {
  return __builtin_elementwise_abs(x);
}
