// The host's maths headers, and host forms of the functions that CUDA adds to
// them. Part of maths.h.
//
// The additions are templates, so that a C library or a program that has a
// function of the same name and parameters keeps its own.
#pragma once
#pragma clang system_header

#include <cmath>
#include <cstdlib>
#include <math.h>
#include <stdlib.h>

namespace __hipparcos_host {
// The sine of pi * (x + quarters / 2).
inline double __sinpi(double __x, int __quarters) {
  const double __turn = __builtin_remainder(__x, 2.0);
  const double __halves = __builtin_rint(2 * __turn);
  if (__halves != __halves)
    return __halves;
  const long double __angle = (__turn - __halves / 2) * 3.14159265358979323846L;
  const int __quadrant = int(__halves) + __quarters;
  const double __value = double(__quadrant & 1 ? __builtin_cosl(__angle)
                                               : __builtin_sinl(__angle));
  if (__value == 0)
    return __quarters ? 0.0 : __builtin_copysign(0.0, __x);
  return __quadrant & 2 ? -__value : __value;
}

// The x >= 0 at which erf is `__erf` and erfc is `__erfc`. Newton's method runs
// on whichever of the two is known more precisely.
inline double __invert_erf(long double __erf, long double __erfc) {
  if (!(__erfc > 0))
    return __erfc == 0 ? __builtin_inf() : __builtin_nan("");
  const bool __tail = __erfc < 0.5L;
  long double __x = __tail ? __builtin_sqrtl(-__builtin_logl(__erfc)) : __erf;
  for (int __step = 0; __step < 8; ++__step) {
    const long double __slope =
        1.12837916709551257390L * __builtin_expl(-__x * __x);
    const long double __now = __builtin_erfcl(__x);
    __x += (__tail ? __builtin_logl(__now / __erfc) * __now
                   : __erf - __builtin_erfl(__x)) /
           __slope;
  }
  return double(__x);
}

inline double __erfcinv(long double __y) {
  return __y > 1 ? -__invert_erf(__y - 1, 2 - __y) : __invert_erf(1 - __y, __y);
}

inline double __erfcx(long double __x) {
  if (!(__x > 30))
    return double(__builtin_expl(__x * __x) * __builtin_erfcl(__x));
  long double __fraction = __x;
  for (int __term = 12; __term > 0; --__term)
    __fraction = __x + __term / (2 * __fraction);
  return double(0.56418958354775628695L / __fraction);
}
} // namespace __hipparcos_host

#define __HIPPARCOS_ON_HOST(name, ...)                                         \
  template <int = 0> inline double name(double __x) { return __VA_ARGS__; }    \
  template <int = 0> inline float name##f(float __x) {                         \
    return float(name<0>(double(__x)));                                        \
  }                                                                            \
  template <class _Float, class = typename __hipparcos_require<__is_same(      \
                              _Float, float)>::__type>                         \
  inline float name(_Float __x) {                                              \
    return name##f<0>(__x);                                                    \
  }

// clang-format off
__HIPPARCOS_ON_HOST(rsqrt, 1 / __builtin_sqrt(__x))
__HIPPARCOS_ON_HOST(rcbrt, double(1 / __builtin_cbrtl(__x)))
__HIPPARCOS_ON_HOST(sinpi, __hipparcos_host::__sinpi(__x, 0))
__HIPPARCOS_ON_HOST(cospi, __hipparcos_host::__sinpi(__x, 1))
__HIPPARCOS_ON_HOST(erfinv, __builtin_copysign(__hipparcos_host::__invert_erf(__builtin_fabs(__x), 1.0L - __builtin_fabs(__x)), __x))
__HIPPARCOS_ON_HOST(erfcinv, __hipparcos_host::__erfcinv(__x))
__HIPPARCOS_ON_HOST(erfcx, __hipparcos_host::__erfcx(__x))
__HIPPARCOS_ON_HOST(normcdf, double(__builtin_erfcl(-0.70710678118654752440L * __x) / 2))
__HIPPARCOS_ON_HOST(normcdfinv, -1.41421356237309504880 * __hipparcos_host::__erfcinv(2.0L * __x))
// clang-format on

template <int = 0>
inline void sincospi(double __x, double *__sine, double *__cosine) {
  *__sine = sinpi<0>(__x);
  *__cosine = cospi<0>(__x);
}
template <int = 0>
inline void sincospif(float __x, float *__sine, float *__cosine) {
  *__sine = sinpif<0>(__x);
  *__cosine = cospif<0>(__x);
}
template <int = 0>
inline void sincospi(float __x, float *__sine, float *__cosine) {
  sincospif<0>(__x, __sine, __cosine);
}
template <int = 0>
inline void sincos(float __x, float *__sine, float *__cosine) {
  *__sine = __builtin_sinf(__x);
  *__cosine = __builtin_cosf(__x);
}
