// Exponentials, logarithms, powers and the hyperbolic functions.
#include "exponential.h"
#include "logarithm.h"

namespace maths {

HELPER float exp2(float x) { return __hipparcos_native_exp2(x); }
HELPER double exp2(double x) { return portable_exp2(x); }

template <class T> HELPER T exp10(T x) {
  x = clamp(x, -exp_limit<T> / 2, exp_limit<T> / 2);
  const auto n = Exponent<T>::nearest(x, log2_10<T>.high);
  const T r =
      fma(n.value(), -log10_2<T>.low, fma(n.value(), -log10_2<T>.high, x));
  // The linear term keeps its error, so that whole powers of ten come out.
  const Pair<T> linear = ln10<T> * r;
  const Pair<T> sum = ordered_sum(T(1), linear.high);
  return n.scale(sum.high + fma(r * r, exp10_tail(r), sum.low + linear.low));
}

// e^x - 1 = 2^n * ((1 - 2^-n) + r + r^2 / 2 + ...), summed from the large end
// with its errors kept.
template <class T> HELPER T expm1(T x) {
  const T limited = clamp(x, by_format<T>(-18, -40), exp_limit<T>);
  const auto n = Exponent<T>::nearest(limited, log2_e<T>.high);
  const T high = fma(n.value(), -ln2<T>.high, limited);
  const T low = n.value() * -ln2<T>.low, r = high + low;
  const Exponent<T> inverse = {Exponent<T>::offset - n.value()};
  const Pair<T> sum = exact_sum(T(1), -inverse.scale(1)) + high;
  const T tail = fma(r * r, exp_tail(r), low);
  return x == 0 ? x : n.scale(sum.high + (sum.low + tail));
}

template <class T> HELPER T log10(T x) {
  return or_log_edge(x, (normalised(log_pair(x)) * log10_e<T>).rounded());
}

template <class T> __attribute__((device)) T general_pow(T x, T y) {
  const T size = fabs(x);
  const T power = scaled_exp(precise_log_pair(size) * y, T(1));
  if (__builtin_expect(is_positive_finite(x) && is_finite(y), 1))
    return power;
  // Zero and infinity give an infinite exponent, and so a limit.
  const bool ordinary = is_positive_finite(size);
  const T exponent = (size - 1) * infinity<T> * y;
  const T limit = at_least(exponent, T(0));
  const bool is_one = y == 0 || (size == 1 && !is_nan(y)) || x == 1;
  const T result = is_one ? T(1) : ordinary ? power : limit;
  if (ordinary && x < 0 && y != rint(y))
    return not_a_number<T>;
  return is_odd_integer(y) ? copysign(result, x) : result;
}

// Programs write these powers as constants, and then only one branch remains.
template <class T> HELPER T pow(T x, T y) {
  if (y == 2)
    return x * x;
  return y == 1 ? x : general_pow(x, y);
}

template <class T> HELPER T sinh(T x) {
  const T size = fabs(x), square = x * x;
  const T half = shifted_exp(size, -1), far = half - T(0.25) / half;
  const T near = fma(size * square, sinh_tail(square), size);
  return copysign(size < T(1.5) ? near : far, x);
}

template <class T> HELPER T cosh(T x) {
  const T half = shifted_exp(fabs(x), -1);
  return half + T(0.25) / half;
}

// e^(2x), as precisely as tanh needs it.
HELPER float growth(float x) {
  return __hipparcos_native_exp2_flushing(x * (2 * log2_e<float>.high));
}
HELPER double growth(double x) { return exp(2 * x); }

template <class T> HELPER T tanh(T x) {
  const T size = fabs(x), square = x * x;
  const T near = fma(size * square, tanh_tail(square), size);
  const T far = fma(reciprocal(growth(at_most(size, T(20))) + 1), T(-2), T(1));
  return copysign(size < by_format<T>(0.7, 0.9) ? near : far, x);
}

// log(1 + rest), or for an `x` too large to square, log(2x).
template <class T> HELPER T log1p_or_log_of_double(T rest, T x) {
  const bool large = x > integers_from<T>;
  return log1p(large ? x : rest) + (large ? ln2<T>.high : T(0));
}

template <class T> HELPER T asinh(T x) {
  const T size = fabs(x);
  const T rest = fma(size, size / (1 + sqrt(fma(x, x, T(1)))), size);
  return copysign(log1p_or_log_of_double(rest, size), x);
}

template <class T> HELPER T acosh(T x) {
  const T rest = (x - 1) + sqrt(fma(x, x, T(-1)));
  return x < 1 ? not_a_number<T> : log1p_or_log_of_double(rest, x);
}

template <class T> HELPER T atanh(T x) {
  const T size = fabs(x), twice = 2 * size;
  const T ratio = twice / (1 - size);
  const T rest = size < T(0.5) ? fma(ratio, size, twice) : ratio;
  return copysign(T(0.5) * log1p(rest), x);
}

} // namespace maths

EXPORT_UNARY(exp)
EXPORT_UNARY(exp2)
EXPORT_UNARY(exp10)
EXPORT_UNARY(expm1)
EXPORT_UNARY(log)
EXPORT_UNARY(log2)
EXPORT_UNARY(log10)
EXPORT_UNARY(log1p)
EXPORT_UNARY(sinh)
EXPORT_UNARY(cosh)
EXPORT_UNARY(tanh)
EXPORT_UNARY(asinh)
EXPORT_UNARY(acosh)
EXPORT_UNARY(atanh)

EXPORT __attribute__((always_inline)) float __hipparcos_powf(float x, float y) {
  return maths::pow(x, y);
}
EXPORT __attribute__((always_inline)) double __hipparcos_pow(double x,
                                                             double y) {
  return maths::pow(x, y);
}
EXPORT double __hipparcos_powi(double x, int n) {
  return __hipparcos_pow(x, n);
}
EXPORT float __hipparcos_powif(float x, int n) {
  // A large `n` may lose its last bit as a float, and that bit gives the sign.
  const float size = __hipparcos_powf(maths::fabs(x), float(n));
  return n & 1 ? maths::copysign(size, x) : size;
}
