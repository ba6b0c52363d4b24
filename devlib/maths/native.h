// Approximations that a target may replace with an instruction; native.cpp has
// the portable bodies. Errors are bounds that every replacement keeps to.
#pragma once
#include "core.h"

#define NATIVE extern "C" __attribute__((device, const, nothrow))

// Within 2 ulp, as is the next.
NATIVE float __hipparcos_native_exp(float x);
NATIVE float __hipparcos_native_exp2(float x);
// `factor * e^(high + low)`, within 3 ulp.
NATIVE float __hipparcos_native_scaled_exp(float high, float low, float factor);
// Within 2^-22 on [0.5, 2], and 2 ulp elsewhere.
NATIVE float __hipparcos_native_log2(float x);
// Within 2^-21 on [-pi, pi], as is the next.
NATIVE float __hipparcos_native_sin(float x);
NATIVE float __hipparcos_native_cos(float x);
// Within a relative 2^-11.
NATIVE float __hipparcos_native_tanh(float x);
// Within 2 ulp, as is the next where the divisor is below 2^126.
NATIVE float __hipparcos_native_rsqrt(float x);
NATIVE float __hipparcos_native_divide(float x, float y);
// Within 1 ulp.
NATIVE double __hipparcos_native_rsqrt_double(double x);
// Within 1 ulp where `x` and the result are normal.
NATIVE float __hipparcos_native_reciprocal(float x);
NATIVE double __hipparcos_native_reciprocal_double(double x);

// These may take a denormal argument or result for zero.
NATIVE float __hipparcos_native_exp2_flushing(float x);
NATIVE float __hipparcos_native_log2_flushing(float x);
NATIVE float __hipparcos_native_rsqrt_flushing(float x);
NATIVE float __hipparcos_native_sqrt_flushing(float x);
NATIVE float __hipparcos_native_divide_flushing(float x, float y);

namespace maths {

HELPER float reciprocal(float x) { return __hipparcos_native_reciprocal(x); }
HELPER double reciprocal(double x) {
  return __hipparcos_native_reciprocal_double(x);
}
HELPER float rsqrt(float x) { return __hipparcos_native_rsqrt(x); }
HELPER double rsqrt(double x) { return __hipparcos_native_rsqrt_double(x); }

} // namespace maths
