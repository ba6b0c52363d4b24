// Every half, bfloat16 and fp8 number, and the points between neighbours, round
// as their definitions say, on the host and on the device.
#include "device_check.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#define BOTH __host__ __device__

BOTH float step(float value, int by) {
  return __builtin_bit_cast(float, __builtin_bit_cast(int, value) + by);
}

// `bits` and the next pattern are positive and finite.
#define DEFINE_ROUNDS(name)                                                    \
  BOTH bool name##_rounds(unsigned short bits) {                               \
    const auto is = [](auto value, int want) {                                 \
      return __##name##_as_ushort(value) == want;                              \
    };                                                                         \
    const float low = __ushort_as_##name(bits),                                \
                high = __ushort_as_##name(bits + 1);                           \
    const float middle = low + (high - low) / 2;                               \
    return low < high && is(__float2##name(low), bits) &&                      \
           is(__float2##name##_ru(low), bits) &&                               \
           is(__float2##name(middle), bits + bits % 2) &&                      \
           is(__float2##name(step(middle, -1)), bits) &&                       \
           is(__float2##name(-step(middle, 1)), 0x8001 + bits) &&              \
           is(__double2##name(middle * (1 + 0x1p-50)), bits + 1) &&            \
           is(__double2##name(middle * (1 - 0x1p-50)), bits) &&                \
           is(__float2##name##_rz(step(high, -1)), bits) &&                    \
           is(__float2##name##_ru(step(low, 1)), bits + 1) &&                  \
           is(__float2##name##_ru(-middle), 0x8000 + bits) &&                  \
           is(__float2##name##_rd(-middle), 0x8001 + bits);                    \
  }
DEFINE_ROUNDS(half)
DEFINE_ROUNDS(bfloat16)

BOTH bool float8_rounds(unsigned char bits, __nv_fp8_interpretation_t kind) {
  const float low = __half(__nv_cvt_fp8_to_halfraw(bits, kind));
  const float high = __half(__nv_cvt_fp8_to_halfraw(bits + 1, kind));
  const float middle = (low + high) / 2;
  return low < high &&
         __nv_cvt_float_to_fp8(middle, __NV_NOSAT, kind) == bits + bits % 2 &&
         __nv_cvt_double_to_fp8(-middle * (1 + 0x1p-50), __NV_NOSAT, kind) ==
             0x81 + bits;
}

BOTH bool all_round(unsigned first, unsigned stride) {
  bool good = true;
  for (unsigned bits = first; bits < 0x7f7f; bits += stride) {
    good &= bfloat16_rounds(bits) && (bits >= 0x7bff || half_rounds(bits));
    good &= bits >= 0x7e || float8_rounds(bits, __NV_E4M3);
    good &= bits >= 0x7b || float8_rounds(bits, __NV_E5M2);
  }
  return good;
}

// The line of the first that fails, or zero.
BOTH int edge_failure(float one) {
#define EDGE(...)                                                              \
  if (!(__VA_ARGS__))                                                          \
  return __LINE__
  const __half unit = one, nan = CUDART_NAN_FP16, infinity = 7e4f * one;
  EDGE(float(__ushort_as_half(1)) == 0x1p-24f &&
       float(CUDART_MAX_NORMAL_FP16) == 65504);
  EDGE(__hisinf(infinity) == 1 && __hisinf(-infinity) == -1 &&
       __hisnan(infinity - infinity));
  EDGE(float(__float2half_rz(7e4f * one)) == 65504 &&
       __hisinf(__float2half_rd(-65505 * one)));
  EDGE(float(__int2half_rd(int(-2049 * one))) == -2050 &&
       float(__int2half_rn(2049 * one)) == 2048);
  EDGE(float(__ll2bfloat16_rn((257ll << 40) + int(one))) == 258 * 0x1p40f);
  EDGE(__hmax(nan, unit) == unit && __hisnan(__hmin_nan(nan, unit)));
  EDGE(__half_as_ushort(__hmin(unit - unit, __half(-0.0f))) == 0x8000);
  EDGE(!__hne(nan, unit) && __hneu(nan, unit) && nan != nan &&
       __hgeu(nan, unit));
  __half2 pair(unit, 3);
  pair *= pair + __half2(1, 1);
  EDGE(pair == __half2(2, 12) && __hlt2_mask(pair, __half2(5, 5)) == 0xffff);
  EDGE(float(__nv_fp8_e4m3(1e9f * one)) == 448 &&
       float(__nv_fp8_e5m2(-1e9 * one)) == -57344);
  EDGE(__nv_cvt_float_to_fp8(465 * one, __NV_NOSAT, __NV_E4M3) == 0x7f);
  EDGE(__nv_cvt_float_to_fp8(7e4f * one, __NV_NOSAT, __NV_E5M2) == 0x7c);
  EDGE(__nv_fp8x4_e4m3(make_float4(one, -2, 0, 0x1p-9f)).__x == 0x0100c038);
  EDGE(float2(__nv_fp8x2_e5m2(pair)).y == 12 && int(__nv_fp8_e4m3(unit)) == 1);
  return 0;
}

// NVIDIA offers these functions only to device code.
__device__ void device_edges(float one) {
  const __half unit = one, nan = CUDART_NAN_FP16, infinity = 7e4f * one;
  REQUIRE(float(__uint2bfloat16_rz(0 - unsigned(one))) == 255 * 0x1p24f);
  REQUIRE(__half2short_rz(infinity) == 32767 && __half2uint_rn(-unit) == 0 &&
          __half2int_rn(nan) == 0);
  REQUIRE(__half2int_rn(2.5f * one) == 2 && __half2int_ru(2.25f * one) == 3 &&
          __half2ll_rd(-0.5f * one) == -1);
  REQUIRE(__hadd_sat(unit, unit) == unit && !__hmul_sat(nan, unit) &&
          !__hfma_relu(unit, -unit, 0));
  // The product lies midway between two numbers, and the tiny addend decides.
  REQUIRE(float(__hfma(__nv_bfloat16(7 * one), __nv_bfloat16(37),
                       __nv_bfloat16(-0x1p-60f))) == 258);
  REQUIRE(float(__hfma(__half(3 * one), __half(683), __half(0x1p-24f))) ==
          2050);
  REQUIRE(__hcmadd(__half2(2 * one, 12), __half2(0, 1), __half2(1, 1)) ==
          __half2(-11, 3));
}

__device__ __half2 totals[2];

int main() {
  MUST(all_round(0, 1));
  if (const int line = edge_failure(1))
    return std::printf("line %d fails on the host\n", line);
  check_on_device(64, [] __device__ {
    REQUIRE(all_round(threadIdx.x, 64));
    atomicMax(&failed_line, edge_failure(opaque(1.0f)));
    device_edges(opaque(1.0f));
    REQUIRE(h2sqrt(__half2(opaque(9), 16)) == __half2(3, 4) &&
            float(hexp2(__nv_bfloat16(opaque(3)))) == 8);
    atomicAdd(&totals[0], __half2(1, 2));
    atomicAdd(&totals[1].y, __half(0.5f));
    __syncthreads();
    REQUIRE(totals[0] == __half2(64, 128) && totals[1] == __half2(0, 32));
  });
  std::puts("ok");
}
