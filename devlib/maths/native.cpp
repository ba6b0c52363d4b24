// Portable bodies of the replaceable approximations, and the intrinsics that
// are made of them.
#include "exponential.h"
#include "logarithm.h"

namespace maths {

// An angle in turns, in [-0.5, 0.5].
HELPER float turns(float radians) {
  const float all = radians * (two_over_pi<float>.high / 4);
  return all - rint(all);
}

} // namespace maths

using namespace maths;

NATIVE float __hipparcos_native_exp(float x) { return shifted_exp(x, 0); }
NATIVE float __hipparcos_native_exp2(float x) { return portable_exp2(x); }

NATIVE float __hipparcos_native_scaled_exp(float high, float low,
                                           float factor) {
  return portable_scaled_exp(Pair<float>{high, low}, factor);
}

NATIVE float __hipparcos_native_log2(float x) {
  const auto [f, exponent] = near_one(x);
  return or_log_edge(x, fma(f, log2_ratio(f), exponent));
}

NATIVE float __hipparcos_native_sin(float x) {
  const float t = turns(x);
  const float folded = at_most(fabs(t), 0.5f - fabs(t));
  return copysign(at_most(folded * sin_of_turns(folded * folded), 1.0f), t);
}

NATIVE float __hipparcos_native_cos(float x) {
  const float t = fabs(turns(x));
  const float folded = at_most(t, 0.5f - t), square = folded * folded;
  const float size = fma(square, cos_of_turns_tail(square), 1.0f);
  return t > 0.25f ? -size : size;
}

EXPORT float __hipparcos_tanhf(float x);
NATIVE float __hipparcos_native_tanh(float x) { return __hipparcos_tanhf(x); }

NATIVE float __hipparcos_native_rsqrt(float x) { return 1 / sqrt(x); }
NATIVE double __hipparcos_native_rsqrt_double(double x) { return 1 / sqrt(x); }
NATIVE float __hipparcos_native_divide(float x, float y) { return x / y; }
NATIVE float __hipparcos_native_reciprocal(float x) { return 1 / x; }
NATIVE double __hipparcos_native_reciprocal_double(double x) { return 1 / x; }

NATIVE float __hipparcos_native_exp2_flushing(float x) {
  return portable_exp2(x);
}
NATIVE float __hipparcos_native_log2_flushing(float x) {
  return __hipparcos_native_log2(x);
}
NATIVE float __hipparcos_native_rsqrt_flushing(float x) { return 1 / sqrt(x); }
NATIVE float __hipparcos_native_sqrt_flushing(float x) { return sqrt(x); }
NATIVE float __hipparcos_native_divide_flushing(float x, float y) {
  return x / y;
}

// The `approximate` family is __expf and its like. The `fast` family is what
// both they and expf and its like become under -use_fast_math.
#define EXPORT_APPROXIMATIONS(family, exp2, log2, divide)                      \
  EXPORT float __hipparcos_##family##_exp2f(float x) { return exp2(x); }       \
  EXPORT float __hipparcos_##family##_log2f(float x) { return log2(x); }       \
  EXPORT float __hipparcos_##family##_expf(float x) {                          \
    return exp2(x * log2_e<float>.high);                                       \
  }                                                                            \
  EXPORT float __hipparcos_##family##_exp10f(float x) {                        \
    return exp2(x * log2_10<float>.high);                                      \
  }                                                                            \
  EXPORT float __hipparcos_##family##_logf(float x) {                          \
    return log2(x) * ln2<float>.high;                                          \
  }                                                                            \
  EXPORT float __hipparcos_##family##_log10f(float x) {                        \
    return log2(x) * log10_2<float>.high;                                      \
  }                                                                            \
  EXPORT float __hipparcos_##family##_powf(float x, float y) {                 \
    const float square = x * x, power = exp2(y * log2(x));                     \
    return y == 2 ? square : power;                                            \
  }                                                                            \
  EXPORT float __hipparcos_##family##_fdividef(float x, float y) {             \
    return divide(x, y);                                                       \
  }

EXPORT_APPROXIMATIONS(approximate, __hipparcos_native_exp2,
                      __hipparcos_native_log2, __hipparcos_native_divide)
EXPORT_APPROXIMATIONS(fast, __hipparcos_native_exp2_flushing,
                      __hipparcos_native_log2_flushing,
                      __hipparcos_native_divide_flushing)

EXPORT float __hipparcos_fast_sinf(float x) {
  return __hipparcos_native_sin(x);
}
EXPORT float __hipparcos_fast_cosf(float x) {
  return __hipparcos_native_cos(x);
}
EXPORT float __hipparcos_fast_tanf(float x) {
  return __hipparcos_native_divide_flushing(__hipparcos_native_sin(x),
                                            __hipparcos_native_cos(x));
}
EXPORT void __hipparcos_fast_sincosf(float x, float *sine, float *cosine) {
  *sine = __hipparcos_native_sin(x);
  *cosine = __hipparcos_native_cos(x);
}
EXPORT float __hipparcos_fast_tanhf(float x) {
  return __hipparcos_native_tanh(x);
}
EXPORT float __hipparcos_fast_sqrtf(float x) {
  return __hipparcos_native_sqrt_flushing(x);
}
EXPORT float __hipparcos_fast_rsqrtf(float x) {
  return __hipparcos_native_rsqrt_flushing(x);
}
