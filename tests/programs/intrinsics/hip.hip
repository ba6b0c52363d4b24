// HIP's own parts of the language: vector operators, unmasked warp functions,
// floating-point atomics, complex numbers and the launch macro.
#include "device_check.h"
#include <complex>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_ext.h>
#include <hip/hip_fp8.h>
#include <type_traits>

#if defined(__CUDA_ARCH__) || defined(__NVPTX__) ||                            \
    !defined(__HIP_PLATFORM_SPIRV__)
#error "HIP code sees the wrong platform"
#endif

static_assert(sizeof(float3) == 12 && alignof(float3) == 4, "");
static_assert(alignof(double4) == 32 && alignof(char2) == 2, "");
static_assert(std::is_trivial<int4>::value &&
                  std::is_standard_layout<int4>::value,
              "");

// A program's own operator is chosen over the header's.
__host__ __device__ short2 operator+(short2, short2) { return {7, 7}; }

__host__ __device__ bool values_hold(float one) {
  float4 v = make_float4(one, 2, 3, 4);
  v += float4(one);
  v = -v * 2 + 1.0 / float4(0.5f);
  int3 bits = (int3(1, 2, 3) << 2 | 1) % 8;
  bits++;
  const hipFloatComplex big = make_hipFloatComplex(3e30f * one, 4e30f);
  const hipFloatComplex ratio =
      hipCdivf(hipCmulf(big, make_hipComplex(0, 1)), big);
  return v == float4(-2, -4, -6, -8) && v != 0 && bits == int3(6, 2, 6) &&
         (short2(1, 1) + short2(1, 1)).x == 7 &&
         fabsf(hipCabsf(big) / 5e30f - 1) < 1e-6f && fabsf(ratio.x) < 1e-6f &&
         fabsf(ratio.y - 1) < 1e-6f &&
         (hip_bfloat16(257 * one) + hip_bfloat16(3)).data == 0x4382 &&
         hip_bfloat16(259 * one, hip_bfloat16::truncate) == 258 &&
         __hip_fp8_e4m3_fnuz(1000 * one).__x == 0x7f &&
         float(__hip_fp8_e4m3_fnuz(1000 * one)) == 240 &&
         __hip_fp8_e5m2_fnuz(-1e-9f * one).__x == 0 &&
         __hip_fp8_e4m3(one).__x == 0x38 &&
         __hip_cvt_float_to_fp8(1000 * one, __HIP_NOSAT, __HIP_E4M3_FNUZ) ==
             0x80;
}

__device__ float extremes[2];
__device__ double swapped;

__device__ void warps_and_atomics() {
  const unsigned lane = __lane_id();
  static_assert(sizeof(__ballot(1)) == 8 && warpSize == 32, "");
  REQUIRE(__ballot(lane % 2) == 0xaaaaaaaa && __any(lane == 31) &&
          !__all(lane));
  REQUIRE(__shfl(1.5 * lane, 3, 8) == 1.5 * (lane / 8 * 8 + 3));
  REQUIRE(__shfl_down(lane, 4) == (lane < 28 ? lane + 4 : lane));
  REQUIRE(__shfl_xor(lane, 32) == lane &&
          __shfl_up_sync(~0ull, lane, 31) == lane % 31);
  REQUIRE(__popcll(__lanemask_lt()) == lane &&
          __popcll(__lanemask_gt()) == 31 - lane);
  REQUIRE(__bitextract_u32(0xabcd, 4, 8) == 0xbc &&
          __bitinsert_u32(~0u, 0, lane, 1) == ~(1u << lane));
  atomicMin(&extremes[0], 3.0f - hipThreadIdx_x);
  atomicMax(&extremes[1], hipThreadIdx_x - 3.0f);
  REQUIRE(__syncthreads_count(atomicCAS(&swapped, 0.0, 2.5) == 0) == 1);
  REQUIRE(extremes[0] == -60 && extremes[1] == 60 && swapped == 2.5);
}

__device__ void amd_builtins() {
  const int lane =
      __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
  REQUIRE(lane == threadIdx.x % 32);
  REQUIRE(__builtin_amdgcn_ds_bpermute(4 * (lane + 1), lane) ==
          (lane + 1) % 32);
  REQUIRE(__builtin_amdgcn_ds_permute(4 * (lane + 1), lane) ==
          (lane + 31) % 32);
  REQUIRE(__builtin_amdgcn_ds_swizzle(lane, 0x101f) == (lane ^ 4));
  REQUIRE(__builtin_amdgcn_update_dpp(-1, lane, 0x112, 1, 15, false) ==
          (lane >= 2 && lane < 16 ? lane - 2 : -1));
  REQUIRE(__builtin_amdgcn_perm(0x11, opaque(0x8000), 0x0d0c0804) ==
          0xff00ff11);
  REQUIRE(__builtin_amdgcn_sdot4(0x7f, opaque(2), 0x7fffff80, true) ==
          0x7fffffff);
}

template <class T, int Scale>
__global__ void __launch_bounds__(64, 2) reverse(T *out) {
  HIP_DYNAMIC_SHARED(int, staged)
  staged[hipThreadIdx_x] = Scale * hipThreadIdx_x;
  __syncthreads();
  out[hipThreadIdx_x] = staged[hipBlockDim_x - 1 - hipThreadIdx_x];
}

int main() {
  MUST(values_hold(1));
  check_on_device(64, [] __device__ {
    REQUIRE(values_hold(opaque(1.0f)));
    REQUIRE(std::abs(std::complex<float>(opaque(3), 4)) == 5);
    warps_and_atomics();
    amd_builtins();
  });
  int out[4], *device_out;
  CALL(Malloc, &device_out, sizeof out);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(reverse<int, 3>), 1, 4, sizeof out, 0,
                     device_out);
  CALL(Memcpy, out, device_out, sizeof out, hipMemcpyDeviceToHost);
  MUST(out[0] == 9 && out[3] == 0);
  hipExtLaunchKernelGGL(reverse<int, 3>, 1, 2, sizeof out, 0, 0, 0, 0,
                        device_out);
  CALL(Memcpy, out, device_out, sizeof out, hipMemcpyDeviceToHost);
  MUST(out[0] == 3 && out[2] == 3);
  std::puts("ok");
}
