// hip_bfloat16, the older of HIP's two bfloat16 types, which its libraries use.
#pragma once
#pragma GCC system_header

#ifndef __cplusplus
typedef struct {
  unsigned short data;
} hip_bfloat16;
#else

#include "../hipparcos/narrow_floats.h"

struct hip_bfloat16 {
  unsigned short data;
  enum truncate_t { truncate };

  hip_bfloat16() = default;
  __HIPPARCOS_BOTH explicit hip_bfloat16(float __value)
      : data(__hipparcos::__bfloat16_format::__store(__value)) {}
  __HIPPARCOS_BOTH explicit hip_bfloat16(float __value, truncate_t)
      : data(__hipparcos::__bfloat16_format::__round(__value,
                                                     __hipparcos::__to_zero)) {}

  __HIPPARCOS_BOTH operator float() const {
    return __hipparcos::__bfloat16_format::__load(data);
  }
  __HIPPARCOS_BOTH hip_bfloat16 &operator=(const float &__value) {
    return *this = hip_bfloat16(__value);
  }
  static __HIPPARCOS_BOTH hip_bfloat16 round_to_bfloat16(float __value) {
    return hip_bfloat16(__value);
  }
  static __HIPPARCOS_BOTH hip_bfloat16 round_to_bfloat16(float __value,
                                                         truncate_t) {
    return hip_bfloat16(__value, truncate);
  }
};

// Comparisons need no operators: they go by way of float.
#define __HIPPARCOS_BFLOAT16_OPERATOR(op)                                      \
  __HIPPARCOS_BOTH hip_bfloat16 operator op(hip_bfloat16 __a,                  \
                                            hip_bfloat16 __b) {                \
    return hip_bfloat16(float(__a) op float(__b));                             \
  }                                                                            \
  __HIPPARCOS_BOTH hip_bfloat16 &operator op## =                               \
      (hip_bfloat16 & __a, hip_bfloat16 __b) {                                 \
    return __a = __a op __b;                                                   \
  }
__HIPPARCOS_BFLOAT16_OPERATOR(+)
__HIPPARCOS_BFLOAT16_OPERATOR(-)
__HIPPARCOS_BFLOAT16_OPERATOR(*)
__HIPPARCOS_BFLOAT16_OPERATOR(/)

__HIPPARCOS_BOTH hip_bfloat16 operator+(hip_bfloat16 __a) { return __a; }
__HIPPARCOS_BOTH hip_bfloat16 operator-(hip_bfloat16 __a) {
  __a.data ^= 0x8000;
  return __a;
}
__HIPPARCOS_BOTH hip_bfloat16 &operator++(hip_bfloat16 &__a) {
  return __a = __a + 1.0f;
}
__HIPPARCOS_BOTH hip_bfloat16 &operator--(hip_bfloat16 &__a) {
  return __a = __a - 1.0f;
}
__HIPPARCOS_BOTH hip_bfloat16 operator++(hip_bfloat16 &__a, int) {
  const hip_bfloat16 __before = __a;
  ++__a;
  return __before;
}
__HIPPARCOS_BOTH hip_bfloat16 operator--(hip_bfloat16 &__a, int) {
  const hip_bfloat16 __before = __a;
  --__a;
  return __before;
}

#endif
