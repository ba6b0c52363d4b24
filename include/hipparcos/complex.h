// Complex numbers as float2 and double2, for either dialect. Valid C.
#pragma once
#pragma GCC system_header

#include "../vector_types.h"

#ifndef __HIPPARCOS_RTC__
#include <math.h>
#endif

// The functions of one precision. Division and magnitude scale their operands
// first, so that squaring them cannot overflow.
#define __HIPPARCOS_COMPLEX(api, Precision, real, f)                           \
  typedef real##2 api##Precision##Complex;                                     \
  __HIPPARCOS_BOTH real##2 make_##api##Precision##Complex(real __x,            \
                                                          real __y) {          \
    return make_##real##2(__x, __y);                                           \
  }                                                                            \
  __HIPPARCOS_BOTH real api##Creal##f(real##2 __a) { return __a.x; }           \
  __HIPPARCOS_BOTH real api##Cimag##f(real##2 __a) { return __a.y; }           \
  __HIPPARCOS_BOTH real##2 api##Conj##f(real##2 __a) {                         \
    return make_##real##2(__a.x, -__a.y);                                      \
  }                                                                            \
  __HIPPARCOS_BOTH real##2 api##Cadd##f(real##2 __a, real##2 __b) {            \
    return make_##real##2(__a.x + __b.x, __a.y + __b.y);                       \
  }                                                                            \
  __HIPPARCOS_BOTH real##2 api##Csub##f(real##2 __a, real##2 __b) {            \
    return make_##real##2(__a.x - __b.x, __a.y - __b.y);                       \
  }                                                                            \
  __HIPPARCOS_BOTH real##2 api##Cmul##f(real##2 __a, real##2 __b) {            \
    return make_##real##2(__a.x * __b.x - __a.y * __b.y,                       \
                          __a.x * __b.y + __a.y * __b.x);                      \
  }                                                                            \
  __HIPPARCOS_BOTH real##2 api##Cfma##f(real##2 __a, real##2 __b,              \
                                        real##2 __c) {                         \
    return make_##real##2(__a.x * __b.x + __c.x - __a.y * __b.y,               \
                          __a.x * __b.y + __c.y + __a.y * __b.x);              \
  }                                                                            \
  __HIPPARCOS_BOTH real##2 api##Cdiv##f(real##2 __a, real##2 __b) {            \
    const real __scale =                                                       \
        1 / (__builtin_fabs##f(__b.x) + __builtin_fabs##f(__b.y));             \
    const real##2 __top = make_##real##2(__a.x * __scale, __a.y * __scale);    \
    const real##2 __unit = make_##real##2(__b.x * __scale, -__b.y * __scale);  \
    const real##2 __product = api##Cmul##f(__top, __unit);                     \
    const real __norm = __unit.x * __unit.x + __unit.y * __unit.y;             \
    return make_##real##2(__product.x / __norm, __product.y / __norm);         \
  }                                                                            \
  __HIPPARCOS_BOTH real api##Cabs##f(real##2 __a) {                            \
    return hypot##f(__a.x, __a.y);                                             \
  }

#define __HIPPARCOS_COMPLEX_TYPES(api)                                         \
  __HIPPARCOS_COMPLEX(api, Float, float, f)                                    \
  __HIPPARCOS_COMPLEX(api, Double, double, )                                   \
  typedef float2 api##Complex;                                                 \
  __HIPPARCOS_BOTH float2 make_##api##Complex(float __x, float __y) {          \
    return make_float2(__x, __y);                                              \
  }                                                                            \
  __HIPPARCOS_BOTH double2 api##ComplexFloatToDouble(float2 __a) {             \
    return make_double2(__a.x, __a.y);                                         \
  }                                                                            \
  __HIPPARCOS_BOTH float2 api##ComplexDoubleToFloat(double2 __a) {             \
    return make_float2((float)__a.x, (float)__a.y);                            \
  }
