// CUDA's integer, SIMD, warp and atomic intrinsics give their documented
// values.
#include "device_check.h"

__device__ void integers() {
  const unsigned word = opaque(0x80f01234u), zero = opaque(0u);
  REQUIRE(__popc(word) == 10 && __popcll(word * 0x100000001ull) == 20);
  REQUIRE(__clz(zero) == 32 && __clzll(zero) == 64 && __clzll(word) == 32);
  REQUIRE(__ffs(zero) == 0 && __ffs(word) == 3 &&
          __ffsll(1ll * word << 31) == 34);
  REQUIRE(__brev(word) == 0x2c480f01 && __brevll(word) == 0x2c480f0100000000);
  REQUIRE(__fns(word, 3, 2) == 5 && __fns(word, 30, -1) == 23);
  REQUIRE(__fns(word, 2, 0) == 2 && __fns(word, 24, 2) == ~0u);
  REQUIRE(__byte_perm(word, 0xddccbbaa, 0xf740) == 0xddddaa34);
  REQUIRE(__funnelshift_l(word, 1, 36) == 0x18 &&
          __funnelshift_lc(word, 1, 36) == word);
  REQUIRE(__funnelshift_r(word, 1, 4) == 0x180f0123 &&
          __funnelshift_rc(word, 1, 99) == 1);
  REQUIRE(__funnelshift_l(word, 1, zero) == 1 &&
          __funnelshift_r(word, 1, zero) == word);
  REQUIRE(__mul24(zero + 0x7fffffff, 5) == -5 &&
          __umul24(word, 2) == 0x1e02468);
  REQUIRE(__mulhi(word, 4) == -2 && __umulhi(word, 4) == 2);
  REQUIRE(__umul64hi(~0ull + zero, ~0ull) == ~1ull &&
          __mul64hi(zero - 3ll, 1ll << 62) == -1);
  REQUIRE(__hadd(int(zero) - 1, -2) == -2 &&
          __rhadd(zero + 0x7fffffff, 0x7ffffffe) == 0x7fffffff);
  REQUIRE(__uhadd(~zero, ~1u) == ~1u && __urhadd(~zero, ~1u) == ~0u);
  REQUIRE(__sad(zero - 3, 4, 1) == 8 && __usad(zero, word, 1) == word + 1);
  REQUIRE(__dp4a(int(word), 0x01020304, 7) == -128 - 32 + 54 + 208 + 7);
  REQUIRE(__dp4a(word, 0x01020304u, 7u) == 128 + 480 + 54 + 208 + 7);
  REQUIRE(__dp2a_hi(int(0xfffe0003), int(word), 1) == -48 + 256 + 1);
  REQUIRE(__dp2a_lo(0x00020003u, word, 1u) == 156 + 36 + 1);
}

__device__ void packed() {
  const unsigned a = opaque(0x807f01ffu), b = opaque(0x8001ff02u);
  REQUIRE(__vabs4(a) == 0x807f0101 && __vabsss4(a) == 0x7f7f0101);
  REQUIRE(__vneg2(a) == 0x7f81fe01 && __vnegss4(a) == 0x7f81ff01);
  REQUIRE(__vadd4(a, b) == 0x00800001 && __vaddss4(a, b) == 0x807f0001);
  REQUIRE(__vaddus4(a, b) == 0xff80ffff && __vsubus4(a, b) == 0x007e00fd);
  REQUIRE(__vsub2(a, b) == 0x007e02fd && __vsubss4(a, ~b) == 0x807f0102);
  REQUIRE(__vabsdiffs4(a, b) == 0x007e0203 &&
          __vsadu4(a, b) == 0x7e + 0xfe + 0xfd);
  REQUIRE(__vavgs4(a, b) == 0x80400001 && __vavgu4(a, b) == 0x80408081);
  REQUIRE(__vhaddu4(a, b) == 0x80408080 && __vmaxs4(a, b) == 0x807f0102);
  REQUIRE(__vminu2(a, b) == 0x800101ff && __vcmpgts4(a, b) == 0x00ffff00);
  REQUIRE(__vsetleu4(a, b) == 0x01000100 && __vcmpne2(a, a) == 0);
  REQUIRE(__vimax3_s32(a, b, -5) == -5 && __vimin3_u32(a, b, ~0u) == b);
  REQUIRE(__viaddmax_s16x2_relu(a, 0x00010001, b) == 0x00000200);
  // Each flag is `a <= b` for a minimum and `a >= b` for a maximum.
  // With these constants, nvcc 13.0 gets them right only before sm_90.
#if __CUDA_ARCH__ < 900
  bool high, low;
  REQUIRE(__vibmin_s16x2(a, 0x7000ffff, &high, &low) == 0x807fffff);
  REQUIRE(high && !low);
  REQUIRE(__vibmax_u16x2(a, 0x900001ff, &high, &low) == 0x900001ff);
  REQUIRE(!high && low);
#endif
}

// The second warp of the block has only eight lanes.
__device__ void warps() {
  const unsigned lane = threadIdx.x % 32,
                 present = threadIdx.x < 32 ? ~0u : 0xff;
  const int count = __popc(present);
  REQUIRE(__reduce_add_sync(~0u, lane) == count * (count - 1) / 2);
  REQUIRE(__reduce_min_sync(~0u, 3 - int(lane)) == 4 - count);
  REQUIRE(__reduce_max_sync(~0u, 3 - lane) == ~0u);
  REQUIRE(__reduce_or_sync(~0u, 1u << lane) == present);
  REQUIRE(__match_any_sync(~0u, 1ll << 40 << lane % 2) ==
          (0x55555555u << lane % 2 & present));
  REQUIRE(__uni_sync(~0u, lane > 40) && !__uni_sync(~0u, lane > 3));
  const unsigned thirds = 0x49249249u << lane % 3 & present;
  REQUIRE(__reduce_xor_sync(thirds, 1u << lane) == thirds);
  REQUIRE(__reduce_and_sync(thirds, ~(1u << lane)) == ~thirds);
  int same;
  REQUIRE(__match_all_sync(thirds, 0.5f * (lane % 3), &same) == thirds && same);
  REQUIRE(__match_all_sync(thirds, lane, &same) == 0 && !same);
}

__device__ unsigned ring, countdown;
__device__ long long least;
__device__ float4 quad = {1, 2, 3, 4};

__device__ void atomics_and_memory() {
  __shared__ unsigned short owner[2];
  __shared__ double sum;
  if (threadIdx.x == 0)
    owner[0] = owner[1] = sum = 0;
  __syncthreads();
  atomicInc(&ring, 6);
  atomicDec_system(&countdown, 6);
  atomicMin(&least, -(1ll << threadIdx.x));
  atomicAdd_block(&sum, 0.5);
  const int winners = __syncthreads_count(atomicCAS(&owner[1], 0, 7) == 0);
  REQUIRE(winners == 1 && owner[0] == 0 && owner[1] == 7 && sum == 20);
  REQUIRE(__ldcg(&ring) == 40 % 7 && __ldcv(&countdown) == 2 &&
          __ldcg(&least) == -(1ll << 39));
  REQUIRE(__ldg(&quad).z == 3 && __ldcv(&quad).w == 4);
  REQUIRE(__isShared(&sum) && !__isShared(&ring) && __isGlobal(&ring));
}

int main() {
  check_on_device(40, [] __device__ {
    integers();
    packed();
    warps();
    atomics_and_memory();
  });
  std::puts("ok");
}
