// The switches remove the 16-bit types' conversions and operators, so a program may bring its own.
// flags: -D__CUDA_NO_HALF_CONVERSIONS__ -D__CUDA_NO_BFLOAT16_CONVERSIONS__
// flags: -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF2_OPERATORS__
#include "device_check.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp8.h>
#include <mma.h>
#include <type_traits>

static_assert(!std::is_constructible_v<float, __half> &&
              !std::is_constructible_v<__nv_bfloat16, int>);

struct Wrapped {
  __device__ Wrapped(__half) {}
};
__device__ int kind(float) { return 1; }
__device__ int kind(Wrapped) { return 2; }
__device__ int operator+(const __half2 &, const __half2 &) { return 3; }

int main() {
  check_on_device(1, [] __device__ {
    const __half four = __float2half(opaque(4.f));
    const __half2 pair = __floats2half2_rn(1, opaque(2.f));
    REQUIRE(kind(four) == 2 && pair + pair == 3);
    REQUIRE(__half2float(__hdiv(hsqrt(four), __int2half_rn(8))) == 0.25f);
    REQUIRE(__half2int_rn(four) == 4 &&
            __high2float(__hgt2(pair, __float2half2_rn(1))) == 1);
    REQUIRE(__bfloat162float(
                __hadd_sat(__float2bfloat16(3), __float2bfloat16(1))) == 1);
    REQUIRE(float(__nv_fp8_e4m3(four)) == 4);
  });
  std::puts("ok");
}
