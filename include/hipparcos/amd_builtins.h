// The built-ins of AMD's compiler that rocPRIM and tuned HIP programs call, as
// they behave on a wave of 32 lanes.
#pragma once
#pragma GCC system_header

#include "language.h"

#define __AMDGCN_WAVEFRONT_SIZE 32
#define __AMDGCN_WAVEFRONT_SIZE__ 32

// Keeps rocPRIM from AMD's assembly, and from DPP, which shuffles outrun here.
#ifndef ROCPRIM_DISABLE_DPP
#define ROCPRIM_DISABLE_DPP 1
#endif
#ifndef ROCPRIM_DETAIL_USE_DPP
#define ROCPRIM_DETAIL_USE_DPP 0
#endif
#ifndef ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#endif
#ifndef ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0
#endif

// An editor's clang parses for AMD's GPUs, and has these built in.
#ifndef __HIPPARCOS_IN_EDITOR

namespace __hipparcos {

// The lane that a DPP control word reads; negative if there is none.
__HIPPARCOS_DEVICE int __dpp_source(int __control) {
  const int __lane = __hipparcos_lane(), __row = __lane & 16,
            __place = __lane & 15, __by = __control & 15;
  if (__control < 0x100)
    return (__lane & ~3) | (__control >> 2 * (__lane & 3) & 3);
  switch (__control & ~15) {
  case 0x100:
    return __place + __by < 16 ? __lane + __by : -1;
  case 0x110:
    return __place >= __by ? __lane - __by : -1;
  case 0x120:
    return __row | ((__place - __by) & 15);
  case 0x150:
    return __row | __by;
  case 0x160:
    return __lane ^ __by;
  }
  if (__control == 0x140 || __control == 0x141)
    return __lane ^ (__control == 0x140 ? 15 : 7);
  // The other controls exist only for waves of 64.
  __trap();
}

} // namespace __hipparcos

__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_wavefrontsize() { return 32; }
__HIPPARCOS_DEVICE void __builtin_amdgcn_s_barrier() { __syncthreads(); }
__HIPPARCOS_DEVICE void __builtin_amdgcn_wave_barrier() {
  __syncwarp(__hipparcos_converged_mask());
}
__HIPPARCOS_DEVICE void __builtin_amdgcn_s_sleep(int) { __hipparcos_yield(); }

// What a wave has written is visible to the device once it has waited for it.
__HIPPARCOS_DEVICE void __builtin_amdgcn_s_waitcnt(int) { __threadfence(); }

// The scope is "wavefront", "workgroup", "agent" or, for the system, empty.
__HIPPARCOS_DEVICE void __builtin_amdgcn_fence(int, const char *__scope) {
  if (*__scope == 'w')
    __threadfence_block();
  else if (*__scope == 'a')
    __threadfence();
  else
    __threadfence_system();
}

__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_mbcnt_lo(unsigned __mask,
                                                      unsigned __base) {
  return __base + __popc(__mask & __lanemask_lt());
}
__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_mbcnt_hi(unsigned,
                                                      unsigned __base) {
  return __base;
}
__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_ballot_w32(bool __predicate) {
  return __ballot(__predicate);
}
__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_read_exec_lo() {
  return __hipparcos_converged_mask();
}
__HIPPARCOS_DEVICE int __builtin_amdgcn_readlane(int __value, int __lane) {
  return __shfl(__value, __lane);
}
__HIPPARCOS_DEVICE int __builtin_amdgcn_readfirstlane(int __value) {
  return __shfl(__value, __ffs(__hipparcos_converged_mask()) - 1);
}

// A lane that is not active gives zero.
__HIPPARCOS_DEVICE int __builtin_amdgcn_ds_bpermute(int __byte, int __value) {
  const unsigned __active = __hipparcos_converged_mask(),
                 __source = __byte >> 2 & 31;
  const int __read = __hipparcos_shuffle(__active, __value, __source);
  return __active >> __source & 1 ? __read : 0;
}
// A lane to which nothing is sent gets zero.
__HIPPARCOS_DEVICE int __builtin_amdgcn_ds_permute(int __byte, int __value) {
  const unsigned __active = __hipparcos_converged_mask(),
                 __lane = __hipparcos_lane();
  unsigned __senders = __active;
  for (int __bit = 0; __bit < 5; ++__bit) {
    const unsigned __set = __ballot_sync(__active, __byte >> 2 >> __bit & 1);
    __senders &= __lane >> __bit & 1 ? __set : ~__set;
  }
  const int __read =
      __hipparcos_shuffle(__active, __value, 31 - __clz(__senders));
  return __senders ? __read : 0;
}
__HIPPARCOS_DEVICE int __builtin_amdgcn_ds_swizzle(int __value, int __pattern) {
  const int __lane = __hipparcos_lane();
  if (__pattern >= 0xc000)
    __trap();
  const int __source =
      __pattern & 0x8000
          ? __hipparcos::__dpp_source(__pattern & 0xff)
          : ((__lane & __pattern) | __pattern >> 5) ^ __pattern >> 10;
  return __builtin_amdgcn_ds_bpermute(4 * __source, __value);
}

__HIPPARCOS_DEVICE int __builtin_amdgcn_update_dpp(int __old, int __value,
                                                   int __control, int __rows,
                                                   int __banks,
                                                   bool __zero_outside) {
  const unsigned __active = __hipparcos_converged_mask(),
                 __lane = __hipparcos_lane();
  const int __source = __hipparcos::__dpp_source(__control);
  const int __read = __hipparcos_shuffle(__active, __value, __source);
  if (!(__rows >> __lane / 16 & __banks >> __lane / 4 % 4 & 1))
    return __old;
  return __source >= 0 && __active >> __source & 1 ? __read
         : __zero_outside                          ? 0
                                                   : __old;
}
__HIPPARCOS_DEVICE int __builtin_amdgcn_mov_dpp(int __value, int __control,
                                                int __rows, int __banks,
                                                bool __zero_outside) {
  return __builtin_amdgcn_update_dpp(0, __value, __control, __rows, __banks,
                                     __zero_outside);
}

// Each byte of the selector picks a byte, a sign spread over a byte, or a
// constant.
__HIPPARCOS_DEVICE unsigned
__builtin_amdgcn_perm(unsigned __high, unsigned __low, unsigned __selector) {
  const unsigned long long __bytes = 1ull * __high << 32 | __low;
  unsigned __result = 0;
  for (int __at = 0; __at < 32; __at += 8) {
    const unsigned __pick = __selector >> __at & 0xff;
    const unsigned __byte = __pick < 8 ? __bytes >> 8 * __pick
                            : __pick < 12
                                ? -(__bytes >> (16 * (__pick - 8) + 15) & 1)
                                : -(__pick > 12);
    __result |= (__byte & 0xff) << __at;
  }
  return __result;
}

__HIPPARCOS_DEVICE int __builtin_amdgcn_sdot4(int __a, int __b, int __sum,
                                              bool __saturate) {
  return __saturate ? __builtin_elementwise_add_sat(
                          __hipparcos_native_dp4a(__a, __b, 0), __sum)
                    : __hipparcos_native_dp4a(__a, __b, __sum);
}
__HIPPARCOS_DEVICE unsigned __builtin_amdgcn_udot4(unsigned __a, unsigned __b,
                                                   unsigned __sum,
                                                   bool __saturate) {
  return __saturate ? __builtin_elementwise_add_sat(
                          __hipparcos_native_udp4a(__a, __b, 0), __sum)
                    : __hipparcos_native_udp4a(__a, __b, __sum);
}

#endif
