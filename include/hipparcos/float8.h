// The classes that hold one, two or four 8-bit floating-point numbers.
#pragma once
#pragma GCC system_header

#include "bfloat16.h"
#include "float8_format.h"
#include "half.h"

namespace __hipparcos {

__HIPPARCOS_BOTH float __to_odd(__half __value) { return __value.__to_float(); }
__HIPPARCOS_BOTH float __to_odd(__hipparcos_bfloat16 __value) {
  return __value.__to_float();
}

// HIP's classes convert implicitly, and CUDA's do not.
#ifdef __HIP__
#define __HIPPARCOS_FLOAT8_EXPLICIT
#else
#define __HIPPARCOS_FLOAT8_EXPLICIT explicit
#endif

// The first of a pair lies in the low byte.
template <class _Number>
__HIPPARCOS_BOTH unsigned short __store_pair(__float8_format __format,
                                             _Number __low, _Number __high,
                                             bool __saturating) {
  return __format.__store(__to_odd(__low), __saturating) |
         __format.__store(__to_odd(__high), __saturating) << 8;
}

// What the classes below ask of a format: how many bits a number takes of its
// storage, and the conversions that constructors and casts use.
template <int _Kind> struct __saturating_float8 {
  static constexpr int __width = 8;
  static __HIPPARCOS_BOTH unsigned char __store(float __value) {
    return __float8_format(_Kind).__store(__value, true);
  }
  static __HIPPARCOS_BOTH float __load(unsigned char __bits) {
    return __float8_format(_Kind).__load(__bits);
  }
};

template <class _Format> struct __float8 {
  unsigned char __x;

  __float8() = default;
  template <class _Number, class = decltype(__to_odd(_Number()))>
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT __float8(_Number __value)
      : __x(_Format::__store(__to_odd(__value))) {}

  template <class _Integer, class = __if_integer<_Integer>>
  __HIPPARCOS_BOTH explicit operator _Integer() const {
    return __saturate<_Integer>(__load());
  }
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT operator float() const {
    return __load();
  }
  __HIPPARCOS_BOTH explicit operator double() const { return __load(); }
  __HIPPARCOS_BOTH explicit operator __half() const {
    return __half::__of(__load());
  }
  __HIPPARCOS_BOTH explicit operator __hipparcos_bfloat16() const {
    return __hipparcos_bfloat16::__of(__load());
  }

  __HIPPARCOS_BOTH float __load() const { return _Format::__load(__x); }
};

template <class _Format> struct __float8x2 {
  __unsigned_of<_Format::__width / 4> __x;

  __float8x2() = default;
  template <class _Pair, class = decltype(_Pair::y)>
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT __float8x2(const _Pair &__pair)
      : __x(_Format::__store(__to_odd(__pair.x)) |
            _Format::__store(__to_odd(__pair.y)) << _Format::__width) {}

  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT operator float2() const {
    return make_float2(_Format::__load(__x),
                       _Format::__load(__x >> _Format::__width));
  }
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT operator __half2() const {
    return __float22half2_rn(operator float2());
  }
  __HIPPARCOS_BOTH explicit operator __hipparcos_bfloat162() const {
    return __float22bfloat162_rn(operator float2());
  }
};

template <class _Format> struct __float8x4 {
  __unsigned_of<_Format::__width / 2> __x;

  __float8x4() = default;
  template <class _Pair>
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT __float8x4(const _Pair &__low,
                                                          const _Pair &__high)
      : __x(__float8x2<_Format>(__low).__x |
            unsigned(__float8x2<_Format>(__high).__x) << 2 * _Format::__width) {
  }
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT __float8x4(float4 __all)
      : __float8x4(make_float2(__all.x, __all.y),
                   make_float2(__all.z, __all.w)) {}
  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT __float8x4(double4 __all)
      : __float8x4(make_double2(__all.x, __all.y),
                   make_double2(__all.z, __all.w)) {}

  __HIPPARCOS_BOTH __HIPPARCOS_FLOAT8_EXPLICIT operator float4() const {
    constexpr int __width = _Format::__width;
    return make_float4(_Format::__load(__x), _Format::__load(__x >> __width),
                       _Format::__load(__x >> 2 * __width),
                       _Format::__load(__x >> 3 * __width));
  }
};

} // namespace __hipparcos

#define __HIPPARCOS_FLOAT8_CLASS(name, base, format)                           \
  struct name : __hipparcos::base<__hipparcos::format> {                       \
    using __hipparcos::base<__hipparcos::format>::base;                        \
  };
#define __HIPPARCOS_SMALL_FLOAT_CLASSES(family, name, format)                  \
  __HIPPARCOS_FLOAT8_CLASS(family##_##name, __float8, format)                  \
  __HIPPARCOS_FLOAT8_CLASS(family##x2_##name, __float8x2, format)              \
  __HIPPARCOS_FLOAT8_CLASS(family##x4_##name, __float8x4, format)
#define __HIPPARCOS_FLOAT8_CLASSES(vendor, name)                               \
  __HIPPARCOS_SMALL_FLOAT_CLASSES(vendor##_fp8, name,                          \
                                  __saturating_float8<__hipparcos::__##name>)

#define __HIPPARCOS_TO_FLOAT8(vendor, name, from, as)                          \
  __HIPPARCOS_BOTH unsigned char vendor##_cvt_##name##_to_fp8(                 \
      from __value, vendor##_saturation_t __saturation,                        \
      vendor##_fp8_interpretation_t __kind) {                                  \
    return __hipparcos::__float8_format(__kind).__store(                       \
        __hipparcos::__to_odd(as(__value)), __saturation);                     \
  }
#define __HIPPARCOS_TO_FLOAT8X2(vendor, name, from, as)                        \
  __HIPPARCOS_BOTH unsigned short vendor##_cvt_##name##_to_fp8x2(              \
      from __pair, vendor##_saturation_t __saturation,                         \
      vendor##_fp8_interpretation_t __kind) {                                  \
    return __hipparcos::__store_pair(__hipparcos::__float8_format(__kind),     \
                                     as(__pair).x, as(__pair).y,               \
                                     __saturation);                            \
  }

// A dialect's storage types and conversion functions.
// clang-format off
#define __HIPPARCOS_FLOAT8_FUNCTIONS(vendor)                                   \
  typedef unsigned char vendor##_fp8_storage_t;                                \
  typedef unsigned short vendor##_fp8x2_storage_t;                             \
  typedef unsigned vendor##_fp8x4_storage_t;                                   \
  __HIPPARCOS_TO_FLOAT8(vendor, float, float, float)                           \
  __HIPPARCOS_TO_FLOAT8(vendor, double, double, double)                        \
  __HIPPARCOS_TO_FLOAT8(vendor, halfraw, __half_raw, __half)                   \
  __HIPPARCOS_TO_FLOAT8(vendor, bfloat16raw, __hipparcos_bfloat16_raw,         \
                        __hipparcos_bfloat16)                                  \
  __HIPPARCOS_TO_FLOAT8X2(vendor, float2, float2, float2)                      \
  __HIPPARCOS_TO_FLOAT8X2(vendor, double2, double2, double2)                   \
  __HIPPARCOS_TO_FLOAT8X2(vendor, halfraw2, __half2_raw, __half2)              \
  __HIPPARCOS_TO_FLOAT8X2(vendor, bfloat16raw2, __hipparcos_bfloat162_raw,     \
                          __hipparcos_bfloat162)                               \
  __HIPPARCOS_BOTH __half_raw vendor##_cvt_fp8_to_halfraw(                     \
      unsigned char __bits, vendor##_fp8_interpretation_t __kind) {            \
    return __half::__of(__hipparcos::__float8_format(__kind).__load(__bits));        \
  }                                                                            \
  __HIPPARCOS_BOTH __half2_raw vendor##_cvt_fp8x2_to_halfraw2(                 \
      unsigned short __bits, vendor##_fp8_interpretation_t __kind) {           \
    return {vendor##_cvt_fp8_to_halfraw(__bits, __kind).x,                     \
            vendor##_cvt_fp8_to_halfraw(__bits >> 8, __kind).x};               \
  }
// clang-format on
