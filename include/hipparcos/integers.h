// Integer intrinsics.
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "native.h"
#include "traits.h"

// HIP's counts are unsigned, which decides the overload in `min(__popc(x), n)`.
#ifdef __HIP__
typedef unsigned __hipparcos_bit_count;
#else
typedef int __hipparcos_bit_count;
#endif

__HIPPARCOS_DEVICE __hipparcos_bit_count __popc(unsigned __x) {
  return __builtin_popcount(__x);
}
__HIPPARCOS_DEVICE __hipparcos_bit_count __popcll(unsigned long long __x) {
  return __builtin_popcountll(__x);
}
__HIPPARCOS_DEVICE int __clz(int __x) {
  return __builtin_clzg(unsigned(__x), 32);
}
__HIPPARCOS_DEVICE int __clzll(long long __x) {
  return __builtin_clzg((unsigned long long)__x, 64);
}
__HIPPARCOS_DEVICE __hipparcos_bit_count __ffs(int __x) {
  return __builtin_ffs(__x);
}
__HIPPARCOS_DEVICE __hipparcos_bit_count __ffsll(long long __x) {
  return __builtin_ffsll(__x);
}
__HIPPARCOS_DEVICE unsigned __brev(unsigned __x) {
  return __builtin_bitreverse32(__x);
}
__HIPPARCOS_DEVICE unsigned long long __brevll(unsigned long long __x) {
  return __builtin_bitreverse64(__x);
}

// The place of the `__offset`th set bit from `__base`, upwards or, for a
// negative offset, downwards; all ones if there is none.
__HIPPARCOS_DEVICE unsigned __fns(unsigned __mask, unsigned __base,
                                  int __offset) {
  if (__offset == 0)
    return __base < 32 && (__mask >> __base & 1) ? __base : ~0u;
  const int __step = __offset > 0 ? 1 : -1;
  for (unsigned __place = __base; __place < 32; __place += __step)
    if ((__mask >> __place & 1) && (__offset -= __step) == 0)
      return __place;
  return ~0u;
}

__HIPPARCOS_DEVICE unsigned __byte_perm(unsigned __low, unsigned __high,
                                        unsigned __selector) {
  return __hipparcos_native_byte_perm(__low, __high, __selector & 0x7777);
}

__HIPPARCOS_DEVICE unsigned __funnelshift_l(unsigned __low, unsigned __high,
                                            unsigned __shift) {
  return __high << (__shift & 31) | __low >> 1 >> (~__shift & 31);
}
__HIPPARCOS_DEVICE unsigned __funnelshift_r(unsigned __low, unsigned __high,
                                            unsigned __shift) {
  return __high << 1 << (~__shift & 31) | __low >> (__shift & 31);
}
__HIPPARCOS_DEVICE unsigned __funnelshift_lc(unsigned __low, unsigned __high,
                                             unsigned __shift) {
  return __shift < 32 ? __funnelshift_l(__low, __high, __shift) : __low;
}
__HIPPARCOS_DEVICE unsigned __funnelshift_rc(unsigned __low, unsigned __high,
                                             unsigned __shift) {
  return __shift < 32 ? __funnelshift_r(__low, __high, __shift) : __high;
}

__HIPPARCOS_DEVICE int __mul24(int __a, int __b) {
  return unsigned(int(unsigned(__a) << 8) >> 8) *
         unsigned(int(unsigned(__b) << 8) >> 8);
}
__HIPPARCOS_DEVICE unsigned __umul24(unsigned __a, unsigned __b) {
  return (__a & 0xffffff) * (__b & 0xffffff);
}
__HIPPARCOS_DEVICE int __mulhi(int __a, int __b) {
  return (long long)__a * __b >> 32;
}
__HIPPARCOS_DEVICE unsigned __umulhi(unsigned __a, unsigned __b) {
  return (unsigned long long)__a * __b >> 32;
}
// In halves, since clang's SPIR-V front end has no 128-bit integer.
__HIPPARCOS_DEVICE unsigned long long __umul64hi(unsigned long long __a,
                                                 unsigned long long __b) {
  const unsigned long long __a_low = unsigned(__a), __a_high = __a >> 32;
  const unsigned long long __b_low = unsigned(__b), __b_high = __b >> 32;
  const unsigned long long __first =
      __a_high * __b_low + (__a_low * __b_low >> 32);
  const unsigned long long __second = __a_low * __b_high + unsigned(__first);
  return __a_high * __b_high + (__first >> 32) + (__second >> 32);
}
__HIPPARCOS_DEVICE long long __mul64hi(long long __a, long long __b) {
  return __umul64hi(__a, __b) - (__a < 0 ? __b : 0) - (__b < 0 ? __a : 0);
}

__HIPPARCOS_DEVICE int __hadd(int __a, int __b) {
  return (__a & __b) + ((__a ^ __b) >> 1);
}
__HIPPARCOS_DEVICE int __rhadd(int __a, int __b) {
  return (__a | __b) - ((__a ^ __b) >> 1);
}
__HIPPARCOS_DEVICE unsigned __uhadd(unsigned __a, unsigned __b) {
  return (__a & __b) + ((__a ^ __b) >> 1);
}
__HIPPARCOS_DEVICE unsigned __urhadd(unsigned __a, unsigned __b) {
  return (__a | __b) - ((__a ^ __b) >> 1);
}
__HIPPARCOS_DEVICE unsigned __sad(int __a, int __b, unsigned __sum) {
  return __sum + (__a < __b ? unsigned(__b) - __a : unsigned(__a) - __b);
}
__HIPPARCOS_DEVICE unsigned __usad(unsigned __a, unsigned __b, unsigned __sum) {
  return __sum + (__a < __b ? __b - __a : __a - __b);
}

// HIP has no dot products of these names, and its programs define their own.
#ifndef __HIP__
__HIPPARCOS_DEVICE int __dp4a(int __a, int __b, int __sum) {
  return __hipparcos_native_dp4a(__a, __b, __sum);
}
__HIPPARCOS_DEVICE unsigned __dp4a(unsigned __a, unsigned __b, unsigned __sum) {
  return __hipparcos_native_udp4a(__a, __b, __sum);
}
__HIPPARCOS_DEVICE int __dp4a(char4 __a, char4 __b, int __sum) {
  return __dp4a(__builtin_bit_cast(int, __a), __builtin_bit_cast(int, __b),
                __sum);
}
__HIPPARCOS_DEVICE unsigned __dp4a(uchar4 __a, uchar4 __b, unsigned __sum) {
  return __dp4a(__builtin_bit_cast(unsigned, __a),
                __builtin_bit_cast(unsigned, __b), __sum);
}

#define __HIPPARCOS_DP2A(word, pair, bytes)                                    \
  __HIPPARCOS_DEVICE word __dp2a_lo(pair __a, bytes __b, word __sum) {         \
    return unsigned(__sum) + __a.x * __b.x + __a.y * __b.y;                    \
  }                                                                            \
  __HIPPARCOS_DEVICE word __dp2a_hi(pair __a, bytes __b, word __sum) {         \
    return unsigned(__sum) + __a.x * __b.z + __a.y * __b.w;                    \
  }                                                                            \
  __HIPPARCOS_DEVICE word __dp2a_lo(word __a, word __b, word __sum) {          \
    return __dp2a_lo(__builtin_bit_cast(pair, __a),                            \
                     __builtin_bit_cast(bytes, __b), __sum);                   \
  }                                                                            \
  __HIPPARCOS_DEVICE word __dp2a_hi(word __a, word __b, word __sum) {          \
    return __dp2a_hi(__builtin_bit_cast(pair, __a),                            \
                     __builtin_bit_cast(bytes, __b), __sum);                   \
  }
__HIPPARCOS_DP2A(int, short2, char4)
__HIPPARCOS_DP2A(unsigned, ushort2, uchar4)

#else
__HIPPARCOS_DEVICE unsigned __fns32(unsigned long long __mask, unsigned __base,
                                    int __offset) {
  return __fns(__mask, __base, __offset);
}
__HIPPARCOS_DEVICE unsigned __bitextract_u32(unsigned __from, unsigned __offset,
                                             unsigned __width) {
  return __from >> (__offset & 31) & ((1u << (__width & 31)) - 1);
}
__HIPPARCOS_DEVICE unsigned long long
__bitextract_u64(unsigned long long __from, unsigned __offset,
                 unsigned __width) {
  return __from >> (__offset & 63) & ((1ull << (__width & 63)) - 1);
}
__HIPPARCOS_DEVICE unsigned __bitinsert_u32(unsigned __into, unsigned __field,
                                            unsigned __offset,
                                            unsigned __width) {
  const unsigned __mask = ((1u << (__width & 31)) - 1) << (__offset & 31);
  return (__into & ~__mask) | (__field << (__offset & 31) & __mask);
}
__HIPPARCOS_DEVICE unsigned long long
__bitinsert_u64(unsigned long long __into, unsigned long long __field,
                unsigned __offset, unsigned __width) {
  const unsigned long long __mask = ((1ull << (__width & 63)) - 1)
                                    << (__offset & 63);
  return (__into & ~__mask) | (__field << (__offset & 63) & __mask);
}
#endif
