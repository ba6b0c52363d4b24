// The trigonometric functions and their inverses.
#include "trigonometry.h"
#include "native.h"

using Floats = float __attribute__((ext_vector_type(2)));
using Doubles = double __attribute__((ext_vector_type(2)));

// These are replaceable only so that they are inlined late. By then a sine and
// a cosine of the same angle have become one call.
NATIVE Floats __hipparcos_native_sincos(float x) {
  const auto [sine, cosine] = maths::sincos(x);
  return Floats{sine, cosine};
}
NATIVE Doubles __hipparcos_native_sincos_double(double x) {
  const auto [sine, cosine] = maths::sincos(x);
  return Doubles{sine, cosine};
}

namespace maths {

HELPER float sin(float x) { return __hipparcos_native_sincos(x).x; }
HELPER float cos(float x) { return __hipparcos_native_sincos(x).y; }
HELPER double sin(double x) { return __hipparcos_native_sincos_double(x).x; }
HELPER double cos(double x) { return __hipparcos_native_sincos_double(x).y; }
template <class T> HELPER T sinpi(T x) { return sincospi(x).sin; }
template <class T> HELPER T cospi(T x) { return sincospi(x).cos; }

template <class T> HELPER T tan(T x) {
  const Reduced<T> angle = reduce(fabs(x));
  const auto [r, error] = angle.rest;
  const T square = r * r;
  const Pair<T> sine = ordered_sum(r, fma(r * square, sin_tail(square), error));
  const Pair<T> cosine = ordered_sum(
      T(1), fma(square, fma(square, cos_tail(square), T(-0.5)), -r * error));
  const bool odd = angle.quarters & 1;
  const T size = ((odd ? -cosine : sine) / (odd ? sine : cosine)).rounded();
  return flip_sign(size, bits(x));
}

// The arcsine of |x| up to a half, and beyond that of sqrt((1 - |x|) / 2),
// which is half the arccosine.
template <class T> HELPER Pair<T> folded_asin(T x) {
  const T size = fabs(x);
  const bool folded = size > T(0.5);
  const T square = folded ? fma(size, T(-0.5), T(0.5)) : x * x;
  const T root = folded ? sqrt(square) : size;
  return {root, root * square * asin_tail(square)};
}

// `angle + factor * part`
template <class T>
HELPER T offset_angle(Pair<T> angle, T factor, Pair<T> part) {
  return fma(factor, part.high, angle.high) + fma(factor, part.low, angle.low);
}

template <class T> HELPER T asin(T x) {
  const Pair<T> part = folded_asin(x);
  return copysign(fabs(x) > T(0.5) ? offset_angle(half_pi<T>, T(-2), part)
                                   : part.rounded(),
                  x);
}

template <class T> HELPER T acos(T x) {
  const Pair<T> part = folded_asin(x);
  const T outer = x > 0 ? 2 * part.rounded() : offset_angle(pi<T>, T(-2), part);
  return fabs(x) > T(0.5) ? outer
                          : offset_angle(half_pi<T>, copysign(T(1), -x), part);
}

// For `t` in [0, 1].
template <class T> HELPER Pair<T> atan_reduced(T t) {
  const T square = t * t;
  return {t, t * square * atan_tail(square)};
}

template <class T> HELPER T atan(T x) {
  const T size = fabs(x);
  const bool steep = size > 1;
  const Pair<T> part = atan_reduced(steep ? 1 / size : size);
  return copysign(
      steep ? offset_angle(half_pi<T>, T(-1), part) : part.rounded(), x);
}

template <class T> HELPER T atan2(T y, T x) {
  const T rise = fabs(y), run = fabs(x);
  const bool steep = rise > run, left = has_sign(x);
  const T ratio = (steep ? run : rise) / (steep ? rise : run);
  // Two zeros and two infinities have no ratio.
  const T t = rise == run ? (run == 0 ? T(0) : T(1)) : ratio;
  const T quarters = steep ? T(1) : left ? T(2) : T(0);
  const Pair<T> axis = {quarters * half_pi<T>.high, quarters * half_pi<T>.low};
  return copysign(
      offset_angle(axis, steep == left ? T(1) : T(-1), atan_reduced(t)), y);
}

template <class T> HELPER void store(SinCos<T> values, T *sine, T *cosine) {
  *sine = values.sin;
  *cosine = values.cos;
}

} // namespace maths

EXPORT_UNARY(sin)
EXPORT_UNARY(cos)
EXPORT_UNARY(tan)
EXPORT_UNARY(sinpi)
EXPORT_UNARY(cospi)
EXPORT_UNARY(asin)
EXPORT_UNARY(acos)
EXPORT_UNARY(atan)
EXPORT_BINARY(atan2)

// Inlined always, so that the results can stay in registers.
#define EXPORT_BOTH(name, type, suffix)                                        \
  EXPORT __attribute__((always_inline)) void __hipparcos_##name##suffix(       \
      type x, type *sine, type *cosine) {                                      \
    maths::store(maths::name(x), sine, cosine);                                \
  }

EXPORT_BOTH(sincos, float, f)
EXPORT_BOTH(sincos, double, )
EXPORT_BOTH(sincospi, float, f)
EXPORT_BOTH(sincospi, double, )
