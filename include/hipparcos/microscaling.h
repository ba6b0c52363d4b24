// The microscaling formats: numbers of 6 and 4 bits, and the powers of two that
// scale them.
#pragma once
#pragma GCC system_header

#include "../device_types.h"
#include "float8.h"

namespace __hipparcos {

// E8M0 has no sign, no zero and no fraction. Its last pattern is NaN.
struct __scale_format {
  static constexpr int __width = 8;
  static constexpr unsigned __least = 0x400000, __nan = 0xff;

  static __HIPPARCOS_BOTH unsigned char
  __store(float __value, bool __saturating = true,
          cudaRoundMode __mode = cudaRoundPosInf) {
    const unsigned __size = __bit_cast<unsigned>(__value) & 0x7fffffff;
    if (__size > __float_infinity)
      return __nan;
    const bool __rises =
        __mode == cudaRoundPosInf && __size > __least && (__size & 0x7fffff);
    const unsigned __exponent = (__size >> 23) + __rises;
    return __exponent - (__saturating && __exponent == __nan);
  }
  static __HIPPARCOS_BOTH float __load(unsigned char __bits) {
    return __bit_cast<float>(__bits == __nan ? 0x7fffffffu
                             : __bits        ? unsigned(__bits) << 23
                                             : +__least);
  }
};

// Every pattern is a finite number, so NaN becomes the largest.
template <int _Exponent, int _Fraction> struct __finite_format {
  static constexpr int __width = _Exponent + _Fraction < 4 ? 4 : 8;
  static constexpr int __bias = (1 << (_Exponent - 1)) - 1;
  static constexpr unsigned __sign = 1 << (_Exponent + _Fraction);

  static __HIPPARCOS_BOTH unsigned char
  __store(float __value, cudaRoundMode __mode = cudaRoundNearest) {
    static_assert(int(cudaRoundPosInf) == __upward, "the modes have one order");
    const unsigned __bits = __bit_cast<unsigned>(__value);
    if ((__bits & 0x7fffffff) > __float_infinity)
      return __sign - 1;
    const unsigned __fields =
        __narrow_magnitude(__bits, _Fraction, __bias, __rounding(__mode));
    return (__bits >> 31) * __sign |
           (__fields < __sign ? __fields : __sign - 1);
  }
  static __HIPPARCOS_BOTH float __load(unsigned char __bits) {
    const float __size =
        __widen_magnitude(__bits & (__sign - 1), _Fraction, __bias);
    return __bits & __sign ? -__size : __size;
  }
};
typedef __finite_format<2, 3> __e2m3_format;
typedef __finite_format<3, 2> __e3m2_format;
typedef __finite_format<2, 1> __e2m1_format;

} // namespace __hipparcos

// clang-format off
#define __HIPPARCOS_TO_FINITE(family, width, name, from, as, pair, pair_as)    \
  __HIPPARCOS_BOTH __nv_##family##_storage_t __nv_cvt_##name##_to_##family(    \
      from __value, __nv_##family##_interpretation_t __kind,                   \
      cudaRoundMode __mode) {                                                  \
    return __hipparcos::__store_as(__kind, __hipparcos::__to_odd(as(__value)), \
                                   __mode);                                    \
  }                                                                            \
  __HIPPARCOS_BOTH __nv_##family##x2_storage_t                                 \
  __nv_cvt_##name##2_to_##family##x2(                                          \
      pair __pair, __nv_##family##_interpretation_t __kind,                    \
      cudaRoundMode __mode) {                                                  \
    return __nv_cvt_##name##_to_##family(pair_as(__pair).x, __kind, __mode) |  \
           __nv_cvt_##name##_to_##family(pair_as(__pair).y, __kind, __mode)    \
               << width;                                                       \
  }

// The storage types and conversion functions of `fp6` or `fp4`, whose header
// has defined __store_as and __load_as for its enumeration.
#define __HIPPARCOS_FINITE_FUNCTIONS(family, width)                            \
  typedef unsigned char __nv_##family##_storage_t;                             \
  typedef __hipparcos::__unsigned_of<width / 4> __nv_##family##x2_storage_t;   \
  typedef __hipparcos::__unsigned_of<width / 2> __nv_##family##x4_storage_t;   \
  __HIPPARCOS_TO_FINITE(family, width, float, float, float, float2, float2)    \
  __HIPPARCOS_TO_FINITE(family, width, double, double, double, double2,        \
                        double2)                                               \
  __HIPPARCOS_TO_FINITE(family, width, halfraw, __half_raw, __half,            \
                        __half2_raw, __half2)                                  \
  __HIPPARCOS_TO_FINITE(family, width, bfloat16raw, __nv_bfloat16_raw,         \
                        __nv_bfloat16, __nv_bfloat162_raw, __nv_bfloat162)     \
  __HIPPARCOS_BOTH __half_raw __nv_cvt_##family##_to_halfraw(                  \
      __nv_##family##_storage_t __bits,                                        \
      __nv_##family##_interpretation_t __kind) {                               \
    return __half::__of(__hipparcos::__load_as(__kind, __bits));                     \
  }                                                                            \
  __HIPPARCOS_BOTH __half2_raw __nv_cvt_##family##x2_to_halfraw2(              \
      __nv_##family##x2_storage_t __bits,                                      \
      __nv_##family##_interpretation_t __kind) {                               \
    return {__nv_cvt_##family##_to_halfraw(__bits, __kind).x,                  \
            __nv_cvt_##family##_to_halfraw(__bits >> width, __kind).x};        \
  }
// clang-format on
