// Floating-point intrinsics: approximations, arithmetic and conversions with a
// named rounding, and bit casts. Part of maths.h.
#pragma once
#pragma clang system_header

#ifdef __HIPPARCOS_FAST_MATH__
#define __HIPPARCOS_APPROXIMATES(name) __asm__("__hipparcos_fast_" #name)
#else
#define __HIPPARCOS_APPROXIMATES(name) __asm__("__hipparcos_approximate_" #name)
#endif

// Declares `__name` with each of the suffixes _rn, _rz, _ru and _rd.
#define __HIPPARCOS_ROUNDED_AS(type, name, parameters, target)                 \
  __HIPPARCOS_MATHS type __##name##_rn parameters __HIPPARCOS_IS(target##_rn); \
  __HIPPARCOS_MATHS type __##name##_rz parameters __HIPPARCOS_IS(target##_rz); \
  __HIPPARCOS_MATHS type __##name##_ru parameters __HIPPARCOS_IS(target##_ru); \
  __HIPPARCOS_MATHS type __##name##_rd parameters __HIPPARCOS_IS(target##_rd);
#define __HIPPARCOS_ROUNDED(type, name, parameters)                            \
  __HIPPARCOS_ROUNDED_AS(type, name, parameters, name)

#define __HIPPARCOS_BIT_CAST(to, name, from)                                   \
  __HIPPARCOS_MATHS_INLINE to name(from __x) {                                 \
    return __builtin_bit_cast(to, __x);                                        \
  }
#define __HIPPARCOS_TEST(name, type, test)                                     \
  __HIPPARCOS_MATHS_INLINE int name(type __x) { return __builtin_##test(__x); }

// clang-format off
__HIPPARCOS_MATHS float __cosf(float) __HIPPARCOS_IS(fast_cosf);
__HIPPARCOS_MATHS float __sinf(float) __HIPPARCOS_IS(fast_sinf);
__HIPPARCOS_MATHS float __tanf(float) __HIPPARCOS_IS(fast_tanf);
__HIPPARCOS_MATHS float __tanhf(float) __HIPPARCOS_IS(fast_tanhf);
__HIPPARCOS_MATHS_IMPURE void __sincosf(float, float *, float *) __HIPPARCOS_IS(fast_sincosf);
__HIPPARCOS_MATHS float __expf(float) __HIPPARCOS_APPROXIMATES(expf);
__HIPPARCOS_MATHS float __exp10f(float) __HIPPARCOS_APPROXIMATES(exp10f);
__HIPPARCOS_MATHS float __exp2f(float) __HIPPARCOS_APPROXIMATES(exp2f);
__HIPPARCOS_MATHS float __logf(float) __HIPPARCOS_APPROXIMATES(logf);
__HIPPARCOS_MATHS float __log10f(float) __HIPPARCOS_APPROXIMATES(log10f);
__HIPPARCOS_MATHS float __log2f(float) __HIPPARCOS_APPROXIMATES(log2f);
__HIPPARCOS_MATHS float __powf(float, float) __HIPPARCOS_APPROXIMATES(powf);
__HIPPARCOS_MATHS float __fdividef(float, float) __HIPPARCOS_APPROXIMATES(fdividef);
__HIPPARCOS_MATHS float __frsqrt_rn(float) __HIPPARCOS_IS(frsqrt_rn);
__HIPPARCOS_MATHS float __saturatef(float) __HIPPARCOS_IS(saturatef);

__HIPPARCOS_ROUNDED(float, fadd, (float, float))
__HIPPARCOS_ROUNDED(float, fsub, (float, float))
__HIPPARCOS_ROUNDED(float, fmul, (float, float))
__HIPPARCOS_ROUNDED(float, fdiv, (float, float))
__HIPPARCOS_ROUNDED(float, frcp, (float))
__HIPPARCOS_ROUNDED(float, fsqrt, (float))
__HIPPARCOS_ROUNDED(float, fmaf, (float, float, float))
__HIPPARCOS_ROUNDED_AS(float, fmaf_ieee, (float, float, float), fmaf)
__HIPPARCOS_ROUNDED(double, dadd, (double, double))
__HIPPARCOS_ROUNDED(double, dsub, (double, double))
__HIPPARCOS_ROUNDED(double, dmul, (double, double))
__HIPPARCOS_ROUNDED(double, ddiv, (double, double))
__HIPPARCOS_ROUNDED(double, drcp, (double))
__HIPPARCOS_ROUNDED(double, dsqrt, (double))
__HIPPARCOS_ROUNDED(double, fma, (double, double, double))

__HIPPARCOS_ROUNDED(int, float2int, (float))
__HIPPARCOS_ROUNDED(unsigned, float2uint, (float))
__HIPPARCOS_ROUNDED(long long, float2ll, (float))
__HIPPARCOS_ROUNDED(unsigned long long, float2ull, (float))
__HIPPARCOS_ROUNDED(int, double2int, (double))
__HIPPARCOS_ROUNDED(unsigned, double2uint, (double))
__HIPPARCOS_ROUNDED(long long, double2ll, (double))
__HIPPARCOS_ROUNDED(unsigned long long, double2ull, (double))
__HIPPARCOS_ROUNDED(float, double2float, (double))
__HIPPARCOS_ROUNDED(float, int2float, (int))
__HIPPARCOS_ROUNDED(float, uint2float, (unsigned))
__HIPPARCOS_ROUNDED(float, ll2float, (long long))
__HIPPARCOS_ROUNDED(float, ull2float, (unsigned long long))
__HIPPARCOS_ROUNDED(double, ll2double, (long long))
__HIPPARCOS_ROUNDED(double, ull2double, (unsigned long long))

__HIPPARCOS_BIT_CAST(int, __float_as_int, float)
__HIPPARCOS_BIT_CAST(unsigned, __float_as_uint, float)
__HIPPARCOS_BIT_CAST(float, __int_as_float, int)
__HIPPARCOS_BIT_CAST(float, __uint_as_float, unsigned)
__HIPPARCOS_BIT_CAST(long long, __double_as_longlong, double)
__HIPPARCOS_BIT_CAST(double, __longlong_as_double, long long)

__HIPPARCOS_TEST(__finite, double, isfinite)
__HIPPARCOS_TEST(__finitef, float, isfinite)
__HIPPARCOS_TEST(__isinf, double, isinf)
__HIPPARCOS_TEST(__isinff, float, isinf)
__HIPPARCOS_TEST(__isnan, double, isnan)
__HIPPARCOS_TEST(__isnanf, float, isnan)
__HIPPARCOS_TEST(__signbit, double, signbit)
__HIPPARCOS_TEST(__signbitf, float, signbit)
// clang-format on

__HIPPARCOS_MATHS_INLINE double __int2double_rn(int __x) { return __x; }
__HIPPARCOS_MATHS_INLINE double __uint2double_rn(unsigned __x) { return __x; }
__HIPPARCOS_MATHS_INLINE int __double2hiint(double __x) {
  return int(__double_as_longlong(__x) >> 32);
}
__HIPPARCOS_MATHS_INLINE int __double2loint(double __x) {
  return int(__double_as_longlong(__x));
}
__HIPPARCOS_MATHS_INLINE double __hiloint2double(int __high, int __low) {
  return __builtin_bit_cast(double, (unsigned long long)unsigned(__high) << 32 |
                                        unsigned(__low));
}
