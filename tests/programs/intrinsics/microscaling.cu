// Every number of 6 and 4 bits, every scale, and the points between neighbours
// round as their definitions say, on the host and on the device.
#include "device_check.h"
#include <cuda_fp4.h>

#define BOTH __host__ __device__

#define DEFINE_ROUNDS(family)                                                  \
  BOTH bool family##_rounds(int bits, int sign,                                \
                            __nv_##family##_interpretation_t kind) {           \
    const float low = __half(__nv_cvt_##family##_to_halfraw(bits, kind));      \
    const float high = __half(__nv_cvt_##family##_to_halfraw(bits + 1, kind)); \
    const float middle = (low + high) / 2;                                     \
    return low < high &&                                                       \
           __nv_cvt_float_to_##family(middle, kind, cudaRoundNearest) ==       \
               bits + bits % 2 &&                                              \
           __nv_cvt_float_to_##family(-middle, kind, cudaRoundZero) ==         \
               sign + bits &&                                                  \
           __nv_cvt_double_to_##family(middle * (1 + 0x1p-50), kind,           \
                                       cudaRoundNearest) == bits + 1;          \
  }
DEFINE_ROUNDS(fp6)
DEFINE_ROUNDS(fp4)

BOTH bool scale_rounds(int bits) {
  const double exact = ldexp(1.0, bits - 127), above = exact * (1 + 0x1p-50);
  return float(__nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(bits))) == exact &&
         __nv_cvt_double_to_e8m0(-exact, __NV_NOSAT, cudaRoundPosInf) == bits &&
         __nv_cvt_double_to_e8m0(above, __NV_NOSAT, cudaRoundZero) == bits &&
         __nv_cvt_double_to_e8m0(above, __NV_NOSAT, cudaRoundPosInf) ==
             bits + 1;
}

BOTH bool rounds(int bits) {
  return scale_rounds(bits) && (bits >= 7 || fp4_rounds(bits, 8, __NV_E2M1)) &&
         (bits >= 31 ||
          (fp6_rounds(bits, 32, __NV_E2M3) && fp6_rounds(bits, 32, __NV_E3M2)));
}

BOTH bool edges_hold(float one) {
  const __nv_fp4x4_e2m1 four(make_float4(0.5f * one, -6, 100, NAN));
  return four.__x == 0x77f1 && sizeof four == 2 && float4(four).y == -6 &&
         __nv_fp4x2_e2m1(make_float2(one, 3)).__x == 0x52 &&
         __nv_fp6x2_e2m3(make_float2(one, -INFINITY)).__x == 0x3f08 &&
         float(__nv_fp6_e2m3(1e9f * one)) == 7.5f &&
         float(__nv_fp6_e3m2(-1e9f * one)) == -28 &&
         float(__nv_fp8_e8m0(3 * one)) == 4 &&
         __nv_fp8_e8m0(0 * one).__x == 0 &&
         __nv_fp8_e8m0(INFINITY * one).__x == 0xfe &&
         __nv_fp8_e8m0(NAN * one).__x == 0xff;
}

int main() {
  MUST(edges_hold(1));
  for (int bits = 0; bits < 255; ++bits)
    MUST(rounds(bits));
  check_on_device(255, [] __device__ {
    REQUIRE(edges_hold(opaque(1.0f)));
    REQUIRE(rounds(threadIdx.x));
  });
  std::puts("ok");
}
