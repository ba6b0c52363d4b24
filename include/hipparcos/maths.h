// The maths functions of device code.
//
// Nearly all are bare declarations whose assembler name is a function of the
// device library (devlib/maths), which keeps this header quick to parse. They
// come before <cmath>, so that clang leaves libstdc++'s overloads to the host.
#pragma once
#pragma clang system_header

#if defined(__CUDA__) || defined(__HIP__)

#define __HIPPARCOS_MATHS __attribute__((device, const, nothrow))
#define __HIPPARCOS_MATHS_IMPURE __attribute__((device, nothrow))
#define __HIPPARCOS_MATHS_INLINE __attribute__((device, always_inline)) inline
#define __HIPPARCOS_IS(name) __asm__("__hipparcos_" #name)

// -use_fast_math trades some float functions for their approximations.
#ifdef __HIPPARCOS_FAST_MATH__
#define __HIPPARCOS_IS_OR_FAST(name) __asm__("__hipparcos_fast_" #name)
#else
#define __HIPPARCOS_IS_OR_FAST(name) __HIPPARCOS_IS(name)
#endif

// `__hipparcos_if_numbers<R, T...>` is R where every T is a built-in number.
template <class _Result, class... _Types> struct __hipparcos_numbers_give {
  typedef _Result __type;
};
template <bool> struct __hipparcos_require {};
template <> struct __hipparcos_require<true> {
  typedef void __type;
};
template <class _Result, class... _Types>
using __hipparcos_if_numbers = typename __hipparcos_numbers_give<
    _Result,
    typename __hipparcos_require<__is_arithmetic(_Types)>::__type...>::__type;

// Overloads that compute with integer and mixed arguments in double.
#define __HIPPARCOS_PROMOTE_1(name)                                            \
  template <class _X>                                                          \
  __HIPPARCOS_MATHS_INLINE __hipparcos_if_numbers<decltype(name(0.0)), _X>     \
  name(_X __x) {                                                               \
    return name(double(__x));                                                  \
  }
#define __HIPPARCOS_PROMOTE_2(name)                                            \
  template <class _X, class _Y>                                                \
  __HIPPARCOS_MATHS_INLINE __hipparcos_if_numbers<double, _X, _Y> name(        \
      _X __x, _Y __y) {                                                        \
    return name(double(__x), double(__y));                                     \
  }

// For the functions of standard C++, <cmath> has those overloads already.
#ifdef __HIPPARCOS_RTC__
#define __HIPPARCOS_STANDARD(name, count)                                      \
  __HIPPARCOS_PROMOTE_##count(name) __HIPPARCOS_IN_STD(name)
#else
#define __HIPPARCOS_STANDARD(name, count) __HIPPARCOS_IN_STD(name)
#endif
#define __HIPPARCOS_IN_STD(name)                                               \
  namespace std {                                                              \
  using ::name;                                                                \
  using ::name##f;                                                             \
  }

// Each declares the double function, its float twin and the float overload.
#define __HIPPARCOS_UNARY_AS(name, is)                                         \
  __HIPPARCOS_MATHS double name(double) __HIPPARCOS_IS(name);                  \
  __HIPPARCOS_MATHS float name##f(float) is(name##f);                          \
  __HIPPARCOS_MATHS float name(float) is(name##f);
#define __HIPPARCOS_BINARY_AS(name, is)                                        \
  __HIPPARCOS_MATHS double name(double, double) __HIPPARCOS_IS(name);          \
  __HIPPARCOS_MATHS float name##f(float, float) is(name##f);                   \
  __HIPPARCOS_MATHS float name(float, float) is(name##f);
#define __HIPPARCOS_DECLARE(name, for_double, for_float)                       \
  __HIPPARCOS_MATHS_IMPURE auto name for_double __HIPPARCOS_IS(name);          \
  __HIPPARCOS_MATHS_IMPURE auto name##f for_float __HIPPARCOS_IS(name##f);     \
  __HIPPARCOS_MATHS_IMPURE auto name for_float __HIPPARCOS_IS(name##f);

#define __HIPPARCOS_UNARY(name)                                                \
  __HIPPARCOS_UNARY_AS(name, __HIPPARCOS_IS) __HIPPARCOS_STANDARD(name, 1)
#define __HIPPARCOS_UNARY_OR_FAST(name)                                        \
  __HIPPARCOS_UNARY_AS(name, __HIPPARCOS_IS_OR_FAST)                           \
  __HIPPARCOS_STANDARD(name, 1)
#define __HIPPARCOS_UNARY_EXTRA(name)                                          \
  __HIPPARCOS_UNARY_AS(name, __HIPPARCOS_IS) __HIPPARCOS_PROMOTE_1(name)
#define __HIPPARCOS_BINARY(name)                                               \
  __HIPPARCOS_BINARY_AS(name, __HIPPARCOS_IS) __HIPPARCOS_STANDARD(name, 2)
#define __HIPPARCOS_TO_INTEGER(name, type)                                     \
  __HIPPARCOS_DECLARE(name, (double)->type, (float)->type)                     \
  __HIPPARCOS_STANDARD(name, 1)

// clang-format off
__HIPPARCOS_UNARY(acos)
__HIPPARCOS_UNARY(acosh)
__HIPPARCOS_UNARY(asin)
__HIPPARCOS_UNARY(asinh)
__HIPPARCOS_UNARY(atan)
__HIPPARCOS_UNARY(atanh)
__HIPPARCOS_UNARY(cbrt)
__HIPPARCOS_UNARY(ceil)
__HIPPARCOS_UNARY(cosh)
__HIPPARCOS_UNARY(erf)
__HIPPARCOS_UNARY(erfc)
__HIPPARCOS_UNARY(expm1)
__HIPPARCOS_UNARY(fabs)
__HIPPARCOS_UNARY(floor)
__HIPPARCOS_UNARY(lgamma)
__HIPPARCOS_UNARY(log1p)
__HIPPARCOS_UNARY(logb)
__HIPPARCOS_UNARY(nearbyint)
__HIPPARCOS_UNARY(rint)
__HIPPARCOS_UNARY(round)
__HIPPARCOS_UNARY(sinh)
__HIPPARCOS_UNARY(tgamma)
__HIPPARCOS_UNARY(trunc)

__HIPPARCOS_UNARY_OR_FAST(cos)
__HIPPARCOS_UNARY_OR_FAST(exp)
__HIPPARCOS_UNARY_OR_FAST(exp2)
__HIPPARCOS_UNARY_OR_FAST(log)
__HIPPARCOS_UNARY_OR_FAST(log10)
__HIPPARCOS_UNARY_OR_FAST(log2)
__HIPPARCOS_UNARY_OR_FAST(sin)
__HIPPARCOS_UNARY_OR_FAST(sqrt)
__HIPPARCOS_UNARY_OR_FAST(tan)
__HIPPARCOS_UNARY_OR_FAST(tanh)

__HIPPARCOS_UNARY_EXTRA(cospi)
__HIPPARCOS_UNARY_EXTRA(cyl_bessel_i0)
__HIPPARCOS_UNARY_EXTRA(cyl_bessel_i1)
__HIPPARCOS_UNARY_EXTRA(erfcinv)
__HIPPARCOS_UNARY_EXTRA(erfcx)
__HIPPARCOS_UNARY_EXTRA(erfinv)
__HIPPARCOS_UNARY_EXTRA(j0)
__HIPPARCOS_UNARY_EXTRA(j1)
__HIPPARCOS_UNARY_EXTRA(normcdf)
__HIPPARCOS_UNARY_EXTRA(normcdfinv)
__HIPPARCOS_UNARY_EXTRA(rcbrt)
__HIPPARCOS_UNARY_EXTRA(sinpi)
__HIPPARCOS_UNARY_EXTRA(y0)
__HIPPARCOS_UNARY_EXTRA(y1)

__HIPPARCOS_BINARY(atan2)
__HIPPARCOS_BINARY(copysign)
__HIPPARCOS_BINARY(fdim)
__HIPPARCOS_BINARY(fmax)
__HIPPARCOS_BINARY(fmin)
__HIPPARCOS_BINARY(fmod)
__HIPPARCOS_BINARY(hypot)
__HIPPARCOS_BINARY(nextafter)
__HIPPARCOS_BINARY(remainder)

__HIPPARCOS_TO_INTEGER(ilogb, int)
__HIPPARCOS_TO_INTEGER(llrint, long long)
__HIPPARCOS_TO_INTEGER(llround, long long)
__HIPPARCOS_TO_INTEGER(lrint, long)
__HIPPARCOS_TO_INTEGER(lround, long)

__HIPPARCOS_UNARY_AS(exp10, __HIPPARCOS_IS_OR_FAST) __HIPPARCOS_PROMOTE_1(exp10)
__HIPPARCOS_UNARY_AS(rsqrt, __HIPPARCOS_IS_OR_FAST) __HIPPARCOS_PROMOTE_1(rsqrt)
__HIPPARCOS_BINARY_AS(rhypot, __HIPPARCOS_IS) __HIPPARCOS_PROMOTE_2(rhypot)
__HIPPARCOS_BINARY_AS(pow, __HIPPARCOS_IS_OR_FAST)

__HIPPARCOS_DECLARE(fma, (double, double, double) -> double, (float, float, float) -> float)
__HIPPARCOS_DECLARE(frexp, (double, int *) -> double, (float, int *) -> float)
__HIPPARCOS_DECLARE(jn, (int, double) -> double, (int, float) -> float)
__HIPPARCOS_DECLARE(ldexp, (double, int) -> double, (float, int) -> float)
__HIPPARCOS_DECLARE(modf, (double, double *) -> double, (float, float *) -> float)
__HIPPARCOS_DECLARE(powi, (double, int) -> double, (float, int) -> float)
__HIPPARCOS_DECLARE(remquo, (double, double, int *) -> double, (float, float, int *) -> float)
__HIPPARCOS_DECLARE(scalbln, (double, long) -> double, (float, long) -> float)
__HIPPARCOS_DECLARE(scalbn, (double, int) -> double, (float, int) -> float)
__HIPPARCOS_DECLARE(sincospi, (double, double *, double *) -> void, (float, float *, float *) -> void)
__HIPPARCOS_DECLARE(yn, (int, double) -> double, (int, float) -> float)

__HIPPARCOS_MATHS_IMPURE void sincos(double, double *, double *) __HIPPARCOS_IS(sincos);
__HIPPARCOS_MATHS_IMPURE void sincosf(float, float *, float *) __HIPPARCOS_IS_OR_FAST(sincosf);
__HIPPARCOS_MATHS_IMPURE void sincos(float, float *, float *) __HIPPARCOS_IS_OR_FAST(sincosf);

__HIPPARCOS_MATHS double norm3d(double, double, double) __HIPPARCOS_IS(norm3d);
__HIPPARCOS_MATHS float norm3df(float, float, float) __HIPPARCOS_IS(norm3df);
__HIPPARCOS_MATHS double rnorm3d(double, double, double) __HIPPARCOS_IS(rnorm3d);
__HIPPARCOS_MATHS float rnorm3df(float, float, float) __HIPPARCOS_IS(rnorm3df);
__HIPPARCOS_MATHS double norm4d(double, double, double, double) __HIPPARCOS_IS(norm4d);
__HIPPARCOS_MATHS float norm4df(float, float, float, float) __HIPPARCOS_IS(norm4df);
__HIPPARCOS_MATHS double rnorm4d(double, double, double, double) __HIPPARCOS_IS(rnorm4d);
__HIPPARCOS_MATHS float rnorm4df(float, float, float, float) __HIPPARCOS_IS(rnorm4df);
__HIPPARCOS_MATHS_IMPURE double norm(int, const double *) __HIPPARCOS_IS(norm);
__HIPPARCOS_MATHS_IMPURE float normf(int, const float *) __HIPPARCOS_IS(normf);
__HIPPARCOS_MATHS_IMPURE double rnorm(int, const double *) __HIPPARCOS_IS(rnorm);
__HIPPARCOS_MATHS_IMPURE float rnormf(int, const float *) __HIPPARCOS_IS(rnormf);

__HIPPARCOS_MATHS double nan(const char *) __HIPPARCOS_IS(nan);
__HIPPARCOS_MATHS float nanf(const char *) __HIPPARCOS_IS(nanf);
__HIPPARCOS_MATHS double fdivide(double, double) __HIPPARCOS_IS(ddiv_rn);
__HIPPARCOS_MATHS float fdividef(float, float) __HIPPARCOS_IS_OR_FAST(fdividef);

__HIPPARCOS_MATHS float abs(float) __HIPPARCOS_IS(fabsf);
__HIPPARCOS_MATHS double abs(double) __HIPPARCOS_IS(fabs);
__HIPPARCOS_MATHS int abs(int) __HIPPARCOS_IS(abs);
__HIPPARCOS_MATHS long abs(long) __HIPPARCOS_IS(labs);
__HIPPARCOS_MATHS long long abs(long long) __HIPPARCOS_IS(llabs);
__HIPPARCOS_MATHS long labs(long) __HIPPARCOS_IS(labs);
__HIPPARCOS_MATHS long long llabs(long long) __HIPPARCOS_IS(llabs);

// HIP keeps C++98's overload, whose result is a float. CUDA's is a double.
#ifdef __HIP__
__HIPPARCOS_MATHS float pow(float, int) __HIPPARCOS_IS(powif);
__HIPPARCOS_MATHS double pow(double, int) __HIPPARCOS_IS(powi);
#endif
__HIPPARCOS_STANDARD(pow, 2)
// clang-format on

#ifdef __HIPPARCOS_RTC__
template <class _X, class _Y, class _Z>
__HIPPARCOS_MATHS_INLINE __hipparcos_if_numbers<double, _X, _Y, _Z>
fma(_X __x, _Y __y, _Z __z) {
  return fma(double(__x), double(__y), double(__z));
}
template <class _X>
__HIPPARCOS_MATHS_INLINE __hipparcos_if_numbers<double, _X> ldexp(_X __x,
                                                                  int __n) {
  return ldexp(double(__x), __n);
}

#define __HIPPARCOS_CLASSIFY(name)                                             \
  __HIPPARCOS_MATHS_INLINE bool name(float __x) {                              \
    return __builtin_##name(__x);                                              \
  }                                                                            \
  __HIPPARCOS_MATHS_INLINE bool name(double __x) {                             \
    return __builtin_##name(__x);                                              \
  }                                                                            \
  __HIPPARCOS_PROMOTE_1(name)                                                  \
  namespace std {                                                              \
  using ::name;                                                                \
  }
__HIPPARCOS_CLASSIFY(isfinite)
__HIPPARCOS_CLASSIFY(isinf)
__HIPPARCOS_CLASSIFY(isnan)
__HIPPARCOS_CLASSIFY(isnormal)
__HIPPARCOS_CLASSIFY(signbit)
#endif

__HIPPARCOS_IN_STD(fma)
__HIPPARCOS_IN_STD(frexp)
__HIPPARCOS_IN_STD(ldexp)
__HIPPARCOS_IN_STD(modf)
__HIPPARCOS_IN_STD(nan)
__HIPPARCOS_IN_STD(remquo)
__HIPPARCOS_IN_STD(scalbln)
__HIPPARCOS_IN_STD(scalbn)
namespace std {
using ::abs;
using ::labs;
using ::llabs;
} // namespace std

#include "maths_intrinsics.h"
#include "maths_min_max.h"
#ifndef __HIPPARCOS_RTC__
#include "maths_host.h"
#endif

#endif
