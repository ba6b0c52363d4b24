// min and max, for host and device. Part of maths.h.
//
// They are templates only so that a program's own function of the same name and
// parameters is chosen instead of being a redefinition.
#pragma once
#pragma clang system_header

#define __HIPPARCOS_YIELDING                                                   \
  template <int = 0> __attribute__((host, device, always_inline)) constexpr

#define __HIPPARCOS_INTEGER_MIN_MAX(prefix, type, first, second)               \
  __HIPPARCOS_YIELDING type prefix##min(first __a, second __b) {               \
    return (type)__b < (type)__a ? (type)__b : (type)__a;                      \
  }                                                                            \
  __HIPPARCOS_YIELDING type prefix##max(first __a, second __b) {               \
    return (type)__a < (type)__b ? (type)__b : (type)__a;                      \
  }
#define __HIPPARCOS_MIN_MAX_OF_WIDTH(type)                                     \
  __HIPPARCOS_INTEGER_MIN_MAX(, type, type, type)                              \
  __HIPPARCOS_INTEGER_MIN_MAX(, unsigned type, unsigned type, unsigned type)   \
  __HIPPARCOS_INTEGER_MIN_MAX(, unsigned type, type, unsigned type)            \
  __HIPPARCOS_INTEGER_MIN_MAX(, unsigned type, unsigned type, type)
#define __HIPPARCOS_FLOAT_MIN_MAX(suffix, type, first, second)                 \
  __HIPPARCOS_YIELDING type min(first __a, second __b) {                       \
    return __builtin_fmin##suffix(__a, __b);                                   \
  }                                                                            \
  __HIPPARCOS_YIELDING type max(first __a, second __b) {                       \
    return __builtin_fmax##suffix(__a, __b);                                   \
  }

// clang-format off
__HIPPARCOS_MIN_MAX_OF_WIDTH(int)
__HIPPARCOS_MIN_MAX_OF_WIDTH(long)
__HIPPARCOS_MIN_MAX_OF_WIDTH(long long)
__HIPPARCOS_INTEGER_MIN_MAX(u, unsigned, unsigned, unsigned)
__HIPPARCOS_INTEGER_MIN_MAX(ll, long long, long long, long long)
__HIPPARCOS_INTEGER_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
__HIPPARCOS_FLOAT_MIN_MAX(f, float, float, float)
__HIPPARCOS_FLOAT_MIN_MAX(, double, double, double)
__HIPPARCOS_FLOAT_MIN_MAX(, double, float, double)
__HIPPARCOS_FLOAT_MIN_MAX(, double, double, float)
// clang-format on

#ifdef __HIP__
// HIP also takes two values of any class that has an order, such as __half.
template <class _Type,
          class = typename __hipparcos_require<!__is_arithmetic(_Type)>::__type>
__HIPPARCOS_MATHS_INLINE _Type min(_Type __a, _Type __b) {
  return __a < __b ? __a : __b;
}
template <class _Type,
          class = typename __hipparcos_require<!__is_arithmetic(_Type)>::__type>
__HIPPARCOS_MATHS_INLINE _Type max(_Type __a, _Type __b) {
  return __b < __a ? __a : __b;
}
#endif
