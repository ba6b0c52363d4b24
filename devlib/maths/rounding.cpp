// Arithmetic and conversions with a named rounding.
//
// Each finds the nearest result and the sign of its error, and then steps to a
// neighbour if the rounding asks for it.
#include "native.h"

namespace maths {

enum class Towards { Zero, Up, Down };

// `error` has the sign of the true result minus `nearest`, or is NaN for none.
template <class T, class E> HELPER T step(T nearest, E error, Towards way) {
  const bool negative = has_sign(nearest);
  const bool up = way == Towards::Up || (way == Towards::Zero && negative);
  if (!(up ? error > 0 : error < 0))
    return nearest;
  return from_bits<T>(up == negative ? bits(nearest) - 1 : bits(nearest) + 1);
}

// Rounds `value * 2^exponent`, which may overflow or be denormal.
template <class T>
HELPER T step_scaled(Pair<T> value, int exponent, Towards way) {
  const T nearest = ldexp(value.high, exponent);
  const T lost = value.high - ldexp(nearest, -exponent);
  return step(nearest, lost == 0 ? value.low : lost, way);
}

// For an exact result, where rounding down only turns x - x into -0.
template <class T> HELPER T exact_fma(T a, T b, T c, Towards way) {
  if (way != Towards::Down)
    return fma(a, b, c);
  // By its bits, or the optimiser might cancel the negations.
  return flip_sign(fma(-a, b, -c), sign_bit<T>);
}

template <class T> HELPER T add(T a, T b, Towards way) {
  const bool ordered = fabs(a) >= fabs(b);
  const Pair<T> sum = ordered_sum(ordered ? a : b, ordered ? b : a);
  if (sum.high == 0 && way == Towards::Down)
    return from_bits<T>((bits(a) | bits(b)) & sign_bit<T>);
  return step(sum.high, sum.low, way);
}

template <class T> HELPER T multiply(T a, T b, Towards way) {
  if (!can_split(a) || !can_split(b))
    return a * b;
  const Split<T> x = split(a), y = split(b);
  return step_scaled(exact_product(x.fraction, y.fraction),
                     x.exponent + y.exponent, way);
}

template <class T> HELPER T divide(T a, T b, Towards way) {
  if (!can_split(a) || !can_split(b))
    return a / b;
  const Split<T> x = split(a), y = split(b);
  const T quotient = x.fraction / y.fraction;
  const T error = fma(-quotient, y.fraction, x.fraction) * y.fraction;
  return step_scaled(Pair<T>{quotient, error}, x.exponent - y.exponent, way);
}

template <class T> HELPER T square_root(T x, Towards way) {
  // The remainder of a small number would vanish.
  constexpr T lift = 4 * integers_from<T>;
  const bool small = x < 1;
  const T lifted = small ? x * lift * lift : x, root = sqrt(lifted);
  return step(root, fma(-root, root, lifted), way) * (small ? 1 / lift : T(1));
}

template <class T> HELPER T fused(T a, T b, T c, Towards way) {
  if (!can_split(a) || !can_split(b) || !is_finite(c))
    return exact_fma(a, b, c, way);
  if (c == 0)
    return multiply(a, b, way);
  const Split<T> x = split(a), y = split(b), z = split(c);
  // A term far below the other only decides the error's sign.
  constexpr int far = -2 * fraction_bits<T> - 7;
  const int exponent = at_least(x.exponent + y.exponent, z.exponent);
  a = x.fraction *
      power_of_two<T>(at_least(x.exponent + y.exponent - exponent, far));
  c = z.fraction * power_of_two<T>(at_least(z.exponent - exponent, far));
  const T nearest = fma(a, y.fraction, c);
  if (nearest == 0)
    return way == Towards::Down ? -T(0) : T(0);
  // Boldo and Muller's exact error of a fused multiply-add.
  const Pair<T> product = exact_product(a, y.fraction);
  const Pair<T> lower = exact_sum(c, product.low);
  const Pair<T> upper = exact_sum(product.high, lower.high);
  const T error = ((upper.high - nearest) + upper.low) + lower.low;
  return step_scaled(Pair<T>{nearest, error}, exponent, way);
}

HELPER float narrow(double x, Towards way) {
  return step(float(x), x - double(float(x)), way);
}

template <class T, class Integer>
HELPER T from_integer(Integer x, Towards way) {
  const T nearest = T(x);
  // The largest integer may round to a number that is out of range.
  constexpr bool is_signed = Integer(-1) < 0;
  const bool beyond = nearest >= power_of_two<T>(width<Integer> - is_signed);
  const Integer back = Integer(beyond ? T(0) : nearest);
  return step(nearest, beyond || x < back ? -1 : x > back ? 1 : 0, way);
}

} // namespace maths

using namespace maths;

// clang-format off
// `directed` is an expression in `way`. A target may replace what it defines.
#define EXPORT_DIRECTED(T, name, suffix, towards, parameters, arguments, directed)    \
  NATIVE T __hipparcos_native_##name##suffix parameters {                             \
    constexpr Towards way = Towards::towards;                                         \
    return directed;                                                                  \
  }                                                                                   \
  EXPORT T __hipparcos_##name##suffix parameters {                                    \
    return __hipparcos_native_##name##suffix arguments;                               \
  }
#define EXPORT_ROUNDED(T, name, parameters, arguments, nearest, directed)             \
  EXPORT T __hipparcos_##name##_rn parameters { return nearest; }                     \
  EXPORT_DIRECTED(T, name, _rz, Zero, parameters, arguments, directed)                \
  EXPORT_DIRECTED(T, name, _ru, Up, parameters, arguments, directed)                  \
  EXPORT_DIRECTED(T, name, _rd, Down, parameters, arguments, directed)

#define EXPORT_DERIVED(T, prefix, suffix)                                             \
  EXPORT T __hipparcos_##prefix##sub##suffix(T a, T b) {                              \
    return __hipparcos_##prefix##add##suffix(a, -b);                                  \
  }                                                                                   \
  EXPORT T __hipparcos_##prefix##rcp##suffix(T x) {                                   \
    return __hipparcos_##prefix##div##suffix(1, x);                                   \
  }
#define EXPORT_ARITHMETIC(T, prefix, fma_name)                                        \
  EXPORT_ROUNDED(T, prefix##add, (T a, T b), (a, b), a + b, add(a, b, way))           \
  EXPORT_ROUNDED(T, prefix##mul, (T a, T b), (a, b), a * b, multiply(a, b, way))      \
  EXPORT_ROUNDED(T, prefix##div, (T a, T b), (a, b), a / b, divide(a, b, way))        \
  EXPORT_ROUNDED(T, prefix##sqrt, (T x), (x), sqrt(x), square_root(x, way))           \
  EXPORT_ROUNDED(T, fma_name, (T a, T b, T c), (a, b, c), fma(a, b, c), fused(a, b, c, way)) \
  EXPORT_DERIVED(T, prefix, _rn)                                                      \
  EXPORT_DERIVED(T, prefix, _rz)                                                      \
  EXPORT_DERIVED(T, prefix, _ru)                                                      \
  EXPORT_DERIVED(T, prefix, _rd)

#define EXPORT_FROM_INTEGER(name, Integer, T)                                         \
  EXPORT_ROUNDED(T, name, (Integer x), (x), T(x), from_integer<T>(x, way))
#define EXPORT_TO_INTEGER(name, T, Integer)                                           \
  EXPORT Integer __hipparcos_##name##_rn(T x) { return (Integer)rint(x); } \
  EXPORT Integer __hipparcos_##name##_rz(T x) { return (Integer)x; }      \
  EXPORT Integer __hipparcos_##name##_ru(T x) { return (Integer)ceil(x); } \
  EXPORT Integer __hipparcos_##name##_rd(T x) { return (Integer)floor(x); }

EXPORT_ARITHMETIC(float, f, fmaf)
EXPORT_ARITHMETIC(double, d, fma)
EXPORT_ROUNDED(float, double2float, (double x), (x), float(x), narrow(x, way))
EXPORT_FROM_INTEGER(int2float, int, float)
EXPORT_FROM_INTEGER(uint2float, u32, float)
EXPORT_FROM_INTEGER(ll2float, long long, float)
EXPORT_FROM_INTEGER(ull2float, u64, float)
EXPORT_FROM_INTEGER(ll2double, long long, double)
EXPORT_FROM_INTEGER(ull2double, u64, double)
EXPORT_TO_INTEGER(float2int, float, int)
EXPORT_TO_INTEGER(float2uint, float, u32)
EXPORT_TO_INTEGER(float2ll, float, long long)
EXPORT_TO_INTEGER(float2ull, float, u64)
EXPORT_TO_INTEGER(double2int, double, int)
EXPORT_TO_INTEGER(double2uint, double, u32)
EXPORT_TO_INTEGER(double2ll, double, long long)
EXPORT_TO_INTEGER(double2ull, double, u64)
// clang-format on
