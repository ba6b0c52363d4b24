// Rounding to and from the floating-point formats narrower than float, in
// integer arithmetic that gives the same bits on the host and on every device.
#pragma once
#pragma GCC system_header

#include "traits.h"

#if defined(__HIPPARCOS_DEVICE_PASS) && defined(__HIPPARCOS_DEVICE_LANGUAGE)
#define __HIPPARCOS_NATIVE_BFLOAT
#include "native.h"
#endif

namespace __hipparcos {

enum __rounding { __to_nearest, __to_zero, __upward, __downward };

constexpr unsigned __float_infinity = 0x7f800000;

// A wider number reaches a narrow format by way of a float that is rounded to
// odd: its last bit records whether any were lost, so that the second rounding
// gives what a single one would.
__HIPPARCOS_BOTH float __to_odd(float __value) { return __value; }

__HIPPARCOS_BOTH float __to_odd(double __value) {
  const float __near = float(__value);
  if (__near == __value || __value != __value)
    return __near;
  const bool __too_large = __value < 0 ? __near < __value : __near > __value;
  return __bit_cast<float>((__bit_cast<unsigned>(__near) - __too_large) | 1);
}

template <class _Integer, class = __if_integer<_Integer>>
__HIPPARCOS_BOTH float __to_odd(_Integer __value) {
  if (sizeof __value <= 2)
    return float(__value);
  typedef __unsigned_of<(sizeof __value < 8 ? 4 : 8)> _Bits;
  const _Bits __size = __value < _Integer(0) ? -_Bits(__value) : _Bits(__value);
  const int __extra = 40 - __builtin_clzll(__size | 0xffffff);
  const _Bits __lost = (_Bits(1) << __extra) - 1;
  const float __odd = float((__size | ((__size & __lost) + __lost)) & ~__lost);
  return __value < _Integer(0) ? -__odd : __odd;
}

// `__a * __b + __c` rounded to odd, for operands of at most 12 digits.
__HIPPARCOS_BOTH float __fma_to_odd(float __a, float __b, float __c) {
  const float __product = __a * __b, __sum = __builtin_fmaf(__a, __b, __c);
  const float __taken = __sum - __product;
  const float __error = (__product - (__sum - __taken)) + (__c - __taken);
  if (!(__error < 0 || __error > 0) || __sum == 0)
    return __sum;
  const bool __too_large = (__error < 0) != (__sum < 0);
  return __bit_cast<float>((__bit_cast<unsigned>(__sum) - __too_large) | 1);
}

// The exponent and fraction fields for a finite float's magnitude. The exponent
// has no upper limit, so the caller decides what overflow gives.
__HIPPARCOS_BOTH unsigned __narrow_magnitude(unsigned __float,
                                             int __fraction_bits, int __bias,
                                             __rounding __mode) {
  const int __field = __float >> 23 & 0xff;
  const unsigned __digits = (__float & 0x7fffff) | (__field ? 0x800000 : 0);
  const int __exponent = (__field ? __field : 1) - 127 + __bias;
  const int __below = __exponent < 1 ? 1 - __exponent : 0;
  const int __wanted = 23 - __fraction_bits + __below;
  const int __shift = __wanted < 25 ? __wanted : 25;
  const unsigned __kept =
      (__digits >> __shift) + ((__exponent + __below - 1) << __fraction_bits);
  const unsigned __lost = __digits & ((1u << __shift) - 1);
  if (__mode == __to_nearest)
    return __kept + (__lost + (__kept & 1) > 1u << (__shift - 1));
  return __kept + (__lost && __mode == (__float >> 31 ? __downward : __upward));
}

// The finite number with those fields, in a format whose subnormals are normal
// floats.
__HIPPARCOS_BOTH float __widen_magnitude(unsigned __fields, int __fraction_bits,
                                         int __bias) {
  if (__fields >> __fraction_bits)
    return __bit_cast<float>((__fields << (23 - __fraction_bits)) +
                             ((127 - __bias) << 23));
  return float(__fields) *
         __bit_cast<float>((128 - __bias - __fraction_bits) << 23);
}

template <int _Fraction, int _Bias> struct __format16 {
  static constexpr unsigned short __infinity = 0x7fff >> _Fraction << _Fraction;
  static constexpr unsigned short __nan = 0x7fff;

  static __HIPPARCOS_BOTH unsigned short __round(float __value,
                                                 __rounding __mode) {
    const unsigned __bits = __bit_cast<unsigned>(__value);
    const unsigned __sign = __bits >> 16 & 0x8000, __size = __bits & 0x7fffffff;
    if (__size >= __float_infinity)
      return __size == __float_infinity ? __sign | __infinity : +__nan;
    const unsigned __fields =
        __narrow_magnitude(__bits, _Fraction, _Bias, __mode);
    const bool __away =
        __mode == __to_nearest || __mode == (__sign ? __downward : __upward);
    return __sign | (__fields < __infinity ? __fields : __infinity - !__away);
  }
};

struct __half_format : __format16<10, 15> {
#ifdef __HIPPARCOS_DEVICE_PASS
  // What arithmetic is done in.
  typedef _Float16 __working;
  static __HIPPARCOS_BOTH _Float16 __load(unsigned short __bits) {
    return __bit_cast<_Float16>(__bits);
  }
  static __HIPPARCOS_BOTH unsigned short __store(_Float16 __value) {
    return __bit_cast<unsigned short>(__value);
  }
  static __HIPPARCOS_BOTH _Float16 __fma(_Float16 __a, _Float16 __b,
                                         _Float16 __c) {
    return __builtin_fmaf16(__a, __b, __c);
  }
#else
  typedef float __working;
  static __HIPPARCOS_BOTH float __load(unsigned short __bits) {
    const unsigned __fields = __bits & 0x7fff;
    const float __size =
        __fields < __infinity
            ? __widen_magnitude(__fields, 10, 15)
            : __bit_cast<float>(__float_infinity | __fields << 13);
    return __bit_cast<float>(__bit_cast<unsigned>(__size) | (__bits & 0x8000u)
                                                                << 16);
  }
  static __HIPPARCOS_BOTH unsigned short __store(float __value) {
    return __round(__value, __to_nearest);
  }
  static __HIPPARCOS_BOTH float __fma(float __a, float __b, float __c) {
    return __fma_to_odd(__a, __b, __c);
  }
#endif
};

struct __bfloat16_format : __format16<7, 127> {
  typedef float __working;
  static __HIPPARCOS_BOTH float __load(unsigned short __bits) {
    return __bit_cast<float>(unsigned(__bits) << 16);
  }
  static __HIPPARCOS_BOTH unsigned short __store(float __value) {
#ifdef __HIPPARCOS_NATIVE_BFLOAT
    return __hipparcos_native_bfloat_round(__value);
#else
    return __nearest(__value);
#endif
  }
  static __HIPPARCOS_BOTH unsigned short __nearest(float __value) {
    const unsigned __bits = __bit_cast<unsigned>(__value);
    return (__bits & 0x7fffffff) > __float_infinity
               ? +__nan
               : (__bits + 0x7fff + (__bits >> 16 & 1)) >> 16;
  }
  static __HIPPARCOS_BOTH float __fma(float __a, float __b, float __c) {
    return __fma_to_odd(__a, __b, __c);
  }
};

__HIPPARCOS_BOTH float __round_whole(float __value, __rounding __mode) {
  return __mode == __to_nearest ? __builtin_rintf(__value)
         : __mode == __upward   ? __builtin_ceilf(__value)
         : __mode == __downward ? __builtin_floorf(__value)
                                : __value;
}

// Truncates and saturates. NaN gives zero, or the top bit in 64, as on NVIDIA.
template <class _Integer> __HIPPARCOS_BOTH _Integer __saturate(float __value) {
  constexpr bool __has_sign = _Integer(-1) < _Integer(0);
  constexpr unsigned long long __top = 1ull << (8 * sizeof(_Integer) - 1);
  constexpr _Integer __least = __has_sign ? _Integer(__top) : 0;
  if (__value != __value)
    return sizeof(_Integer) == 8 ? _Integer(__top) : 0;
  if (__value >= (__has_sign ? 1.0f : 2.0f) * __top)
    return _Integer(~__least);
  return __value <= float(__least) ? __least : _Integer(__value);
}
template <> __HIPPARCOS_BOTH bool __saturate<bool>(float __value) {
  return __value != 0;
}

} // namespace __hipparcos
