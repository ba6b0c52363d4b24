// The distributions of cuRAND's and hipRAND's device interfaces.
#pragma once
#pragma GCC system_header

#include "language.h"
#include "random_engines.h"
#include "random_sobol.h"

#ifndef __HIPPARCOS_RTC__
#include <math.h>
#endif

namespace __hipparcos {

// Uniform numbers lie above zero, and up to one.
constexpr float __word_unit = 1.0f / (1ull << 32);
__HIPPARCOS_BOTH float __unit_float(unsigned __word) {
  return __word * __word_unit + __word_unit / 2;
}
__HIPPARCOS_BOTH double __unit_double(unsigned __low, unsigned __high) {
  return ((__low ^ 1ull * __high << 21) + 0.5) / (1ull << 53);
}

// `__precise` is the double that feeds a normal number.
template <class _Engine> __HIPPARCOS_BOTH float __uniform(_Engine &__engine) {
  return __unit_float(__engine.__next());
}
template <class _Engine> __HIPPARCOS_BOTH double __precise(_Engine &__engine) {
  const unsigned __low = __engine.__next();
  return __unit_double(__low, __engine.__next());
}
template <class _Engine>
__HIPPARCOS_BOTH double __uniform_double(_Engine &__engine) {
  return __precise(__engine);
}

__HIPPARCOS_BOTH double __uniform_double(__philox &__engine) {
  return (__engine.__next() + 1.0) * __word_unit;
}
__HIPPARCOS_BOTH double __precise(__mrg32k3a &__engine) {
  return __engine.__difference() * 2.3283065498378288e-10;
}
__HIPPARCOS_BOTH float __uniform(__mrg32k3a &__engine) {
  return __precise(__engine);
}

// Box and Muller's pair of normal numbers from two uniform ones.
__HIPPARCOS_BOTH float2 __box_muller(float __size, float __turn) {
  const float __radius = sqrtf(-2 * logf(__size)),
              __angle = 6.2831855f * __turn;
#ifdef __HIPPARCOS_DEVICE_PASS
  return make_float2(__radius * __sinf(__angle), __radius * __cosf(__angle));
#else
  return make_float2(__radius * sinf(__angle), __radius * cosf(__angle));
#endif
}
__HIPPARCOS_BOTH double2 __box_muller(double __size, double __turn) {
  const double __radius = sqrt(-2 * log(__size)),
               __angle = 6.283185307179586 * __turn;
  return make_double2(__radius * sin(__angle), __radius * cos(__angle));
}

template <class _Engine> __HIPPARCOS_BOTH float2 __normal2(_Engine &__engine) {
  const float __size = __uniform(__engine);
  return __box_muller(__size, __uniform(__engine));
}
template <class _Engine>
__HIPPARCOS_BOTH double2 __normal2_double(_Engine &__engine) {
  const double __size = __precise(__engine);
  return __box_muller(__size, __precise(__engine));
}

template <class _Engine> __HIPPARCOS_BOTH float __normal(_Engine &__engine) {
  if (!(__engine.__spare.__has_float ^= 1))
    return __engine.__spare.__float;
  const float2 __pair = __normal2(__engine);
  __engine.__spare.__float = __pair.y;
  return __pair.x;
}
template <class _Engine>
__HIPPARCOS_BOTH double __normal_double(_Engine &__engine) {
  if (!(__engine.__spare.__has_double ^= 1))
    return __engine.__spare.__double;
  const double2 __pair = __normal2_double(__engine);
  __engine.__spare.__double = __pair.y;
  return __pair.x;
}

// For a small mean, counts the factors that keep a product above exp(-mean).
// For a large one, this is Hoermann's transformed rejection.
template <class _Engine>
__HIPPARCOS_BOTH unsigned __poisson(_Engine &__engine, double __mean) {
  if (!(__mean >= 10)) {
    unsigned __count = 0;
    for (double __product = exp(__mean) * __precise(__engine); __product > 1;
         __product *= __precise(__engine))
      ++__count;
    return __count;
  }
  const double __b = 0.931 + 2.53 * sqrt(__mean), __a = -0.059 + 0.02483 * __b;
  const double __scale = 1.1239 + 1.1328 / (__b - 3.4),
               __surely = 0.9277 - 3.6224 / (__b - 2);
  for (;;) {
    const double __u = __precise(__engine) - 0.5, __v = __precise(__engine),
                 __margin = 0.5 - fabs(__u);
    const double __count =
        floor((2 * __a / __margin + __b) * __u + __mean + 0.43);
    if (__margin >= 0.07 && __v <= __surely)
      return unsigned(fmin(__count, 4294967295.0));
    if (__count >= 0 && (__margin >= 0.013 || __v <= __margin) &&
        log(__v * __scale / (__a / (__margin * __margin) + __b)) <=
            __count * log(__mean) - __mean - lgamma(__count + 1))
      return unsigned(fmin(__count, 4294967295.0));
  }
}

__HIPPARCOS_BOTH float4 __uniform4(__philox &__engine) {
  const uint4 __words = __engine.__next4();
  return make_float4(__unit_float(__words.x), __unit_float(__words.y),
                     __unit_float(__words.z), __unit_float(__words.w));
}
__HIPPARCOS_BOTH double2 __uniform2_double(__philox &__engine) {
  const uint4 __words = __engine.__next4();
  return make_double2(__unit_double(__words.x, __words.y),
                      __unit_double(__words.z, __words.w));
}
__HIPPARCOS_BOTH double4 __uniform4_double(__philox &__engine) {
  const double2 __low = __uniform2_double(__engine),
                __high = __uniform2_double(__engine);
  return make_double4(__low.x, __low.y, __high.x, __high.y);
}
__HIPPARCOS_BOTH float4 __normal4(__philox &__engine) {
  const float4 __units = __uniform4(__engine);
  const float2 __low = __box_muller(__units.x, __units.y),
               __high = __box_muller(__units.z, __units.w);
  return make_float4(__low.x, __low.y, __high.x, __high.y);
}
__HIPPARCOS_BOTH double4 __normal4_double(__philox &__engine) {
  const double2 __low = __normal2_double(__engine),
                __high = __normal2_double(__engine);
  return make_double4(__low.x, __low.y, __high.x, __high.y);
}

__HIPPARCOS_BOTH float __log_scale(float __normal, float __mean,
                                   float __deviation) {
  return expf(__mean + __deviation * __normal);
}
__HIPPARCOS_BOTH double __log_scale(double __normal, double __mean,
                                    double __deviation) {
  return exp(__mean + __deviation * __normal);
}
template <class _Vector, class _Real>
__HIPPARCOS_BOTH _Vector __log_scale(_Vector __normals, _Real __mean,
                                     _Real __deviation) {
  for (unsigned __i = 0; __i < sizeof __normals / sizeof(_Real); ++__i)
    ((_Real *)&__normals)[__i] =
        __log_scale(((_Real *)&__normals)[__i], __mean, __deviation);
  return __normals;
}

} // namespace __hipparcos

#define __HIPPARCOS_DRAW(library, engine, name, result)                        \
  __HIPPARCOS_BOTH result library##_##name(library##State##engine *__state) {  \
    return __hipparcos::__##name(__state->__engine());                         \
  }
#define __HIPPARCOS_DRAW_NORMAL(library, engine, name, result, real)           \
  __HIPPARCOS_DRAW(library, engine, name, result)                              \
  __HIPPARCOS_BOTH result library##_log_##name(                                \
      library##State##engine *__state, real __mean, real __deviation) {        \
    return __hipparcos::__log_scale(library##_##name(__state), __mean,         \
                                    __deviation);                              \
  }

// clang-format off
#define __HIPPARCOS_GENERATOR(library, engine, base)                           \
  typedef struct library##State##engine : __hipparcos::base {                  \
    __HIPPARCOS_BOTH __hipparcos::base &__engine() { return *this; }           \
  } library##State##engine##_t;                                                \
  __HIPPARCOS_BOTH void library##_init(                                        \
      unsigned long long __seed, unsigned long long __subsequence,             \
      unsigned long long __offset, library##State##engine *__state) {          \
    library##State##engine __made;                                             \
    __made.__seed(__seed);                                                     \
    __made.__skip_subsequences(__subsequence);                                 \
    __made.__skip(__offset);                                                   \
    *__state = __made;                                                         \
  }                                                                            \
  __HIPPARCOS_BOTH unsigned library(library##State##engine *__state) {         \
    return __state->__next();                                                  \
  }                                                                            \
  __HIPPARCOS_BOTH void skipahead(unsigned long long __count,                  \
                                  library##State##engine *__state) {           \
    __state->__skip(__count);                                                  \
  }                                                                            \
  __HIPPARCOS_BOTH void skipahead_subsequence(                                 \
      unsigned long long __count, library##State##engine *__state) {           \
    __state->__skip_subsequences(__count);                                     \
  }                                                                            \
  __HIPPARCOS_BOTH unsigned library##_poisson(                                 \
      library##State##engine *__state, double __mean) {                        \
    return __hipparcos::__poisson(__state->__engine(), __mean);                \
  }                                                                            \
  __HIPPARCOS_DRAW(library, engine, uniform, float)                            \
  __HIPPARCOS_DRAW(library, engine, uniform_double, double)                    \
  __HIPPARCOS_DRAW_NORMAL(library, engine, normal, float, float)               \
  __HIPPARCOS_DRAW_NORMAL(library, engine, normal2, float2, float)             \
  __HIPPARCOS_DRAW_NORMAL(library, engine, normal_double, double, double)      \
  __HIPPARCOS_DRAW_NORMAL(library, engine, normal2_double, double2, double)

#define __HIPPARCOS_GENERATORS(library)                                        \
  __HIPPARCOS_GENERATOR(library, XORWOW, __xorwow)                             \
  __HIPPARCOS_GENERATOR(library, Philox4_32_10, __philox)                      \
  __HIPPARCOS_GENERATOR(library, MRG32k3a, __mrg32k3a)                         \
  __HIPPARCOS_SOBOL(library, 32, unsigned)                                     \
  __HIPPARCOS_SOBOL(library, 64, unsigned long long)                           \
  typedef library##StateXORWOW library##State, library##State_t;               \
  __HIPPARCOS_BOTH uint4 library##4(library##StatePhilox4_32_10 *__state) {    \
    return __state->__next4();                                                 \
  }                                                                            \
  __HIPPARCOS_DRAW(library, Philox4_32_10, uniform4, float4)                   \
  __HIPPARCOS_DRAW(library, Philox4_32_10, uniform2_double, double2)           \
  __HIPPARCOS_DRAW(library, Philox4_32_10, uniform4_double, double4)           \
  __HIPPARCOS_DRAW_NORMAL(library, Philox4_32_10, normal4, float4, float)      \
  __HIPPARCOS_DRAW_NORMAL(library, Philox4_32_10, normal4_double, double4,     \
                          double)
// clang-format on

__HIPPARCOS_BOTH void skipahead_sequence(unsigned long long __count,
                                         __hipparcos::__xorwow *__state) {
  __state->__skip_subsequences(__count);
}
__HIPPARCOS_BOTH void skipahead_sequence(unsigned long long __count,
                                         __hipparcos::__philox *__state) {
  __state->__skip_subsequences(__count);
}
__HIPPARCOS_BOTH void skipahead_sequence(unsigned long long __count,
                                         __hipparcos::__mrg32k3a *__state) {
  __state->__jump(127, __count);
}
