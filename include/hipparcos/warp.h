// Shuffles, votes, matches and reductions within a warp.
#pragma once
#pragma GCC system_header

#include "native.h"
#include "traits.h"

namespace __hipparcos {

// HIP's masks have 64 bits, of which a warp here uses the low 32.
#ifdef __HIP__
typedef unsigned long long __lane_mask;
#else
typedef unsigned __lane_mask;
#endif

// The value, of any trivially copyable type, that lane `__source` gives.
template <class _Value>
__HIPPARCOS_DEVICE _Value __shuffle(unsigned __mask, _Value __value,
                                    unsigned __source) {
  constexpr unsigned __count = (sizeof(_Value) + 3) / 4;
  unsigned __words[__count] = {};
  __builtin_memcpy(__words, &__value, sizeof __value);
#pragma unroll
  for (unsigned __i = 0; __i < __count; ++__i)
    __words[__i] = __hipparcos_shuffle(__mask, __words[__i], __source);
  __builtin_memcpy((void *)&__value, __words, sizeof __value);
  return __value;
}

// The source lane of each kind of shuffle, in segments of `__width` lanes.
__HIPPARCOS_DEVICE unsigned __segment_bits(int __width) {
  return (__width - 1) & 31;
}
__HIPPARCOS_DEVICE unsigned __lane_at(int __index, int __width) {
  const unsigned __bits = __segment_bits(__width);
  return (__hipparcos_lane() & ~__bits) | (__index & __bits);
}
__HIPPARCOS_DEVICE unsigned __lane_below(unsigned __delta, int __width) {
  const unsigned __lane = __hipparcos_lane();
  return __delta <= (__lane & __segment_bits(__width)) ? __lane - __delta
                                                       : __lane;
}
__HIPPARCOS_DEVICE unsigned __lane_above(unsigned __delta, int __width) {
  const unsigned __lane = __hipparcos_lane();
  return __delta <= (~__lane & __segment_bits(__width)) ? __lane + __delta
                                                        : __lane;
}
__HIPPARCOS_DEVICE unsigned __lane_across(int __flips, int __width) {
  const unsigned __lane = __hipparcos_lane(), __other = __lane ^ __flips;
  return __other <= (__lane | __segment_bits(__width)) ? __other : __lane;
}

template <class _Value>
__HIPPARCOS_DEVICE unsigned __match(unsigned __mask, _Value __value) {
  constexpr unsigned __count = (sizeof(_Value) + 3) / 4;
  unsigned __words[__count] = {}, __peers = ~0u;
  __builtin_memcpy(__words, &__value, sizeof __value);
#pragma unroll
  for (unsigned __i = 0; __i < __count; ++__i)
    __peers &= __hipparcos_native_match_any(__mask, __words[__i]);
  return __peers;
}

template <class _Value>
__HIPPARCOS_DEVICE unsigned __match_whole(unsigned __mask, _Value __value,
                                          int *__all_equal) {
  const unsigned __members = __hipparcos_ballot(__mask, 1);
  *__all_equal = __match(__mask, __value) == __members;
  return *__all_equal ? __members : 0;
}

} // namespace __hipparcos

// The forms with no mask act among the lanes that run the call together.
#define __HIPPARCOS_SHUFFLE(name, type, operand, source)                       \
  __HIPPARCOS_DEVICE type name##_sync(__hipparcos::__lane_mask __mask,         \
                                      type __value, operand __by,              \
                                      int __width = 32) {                      \
    return __hipparcos::__shuffle(__mask, __value,                             \
                                  __hipparcos::source(__by, __width));         \
  }                                                                            \
  __HIPPARCOS_DEVICE type name(type __value, operand __by, int __width = 32) { \
    return name##_sync(__hipparcos_converged_mask(), __value, __by, __width);  \
  }

#define __HIPPARCOS_SHUFFLES(type)                                             \
  __HIPPARCOS_SHUFFLE(__shfl, type, int, __lane_at)                            \
  __HIPPARCOS_SHUFFLE(__shfl_up, type, unsigned, __lane_below)                 \
  __HIPPARCOS_SHUFFLE(__shfl_down, type, unsigned, __lane_above)               \
  __HIPPARCOS_SHUFFLE(__shfl_xor, type, int, __lane_across)

__HIPPARCOS_SHUFFLES(int)
__HIPPARCOS_SHUFFLES(unsigned)
__HIPPARCOS_SHUFFLES(long)
__HIPPARCOS_SHUFFLES(unsigned long)
__HIPPARCOS_SHUFFLES(long long)
__HIPPARCOS_SHUFFLES(unsigned long long)
__HIPPARCOS_SHUFFLES(float)
__HIPPARCOS_SHUFFLES(double)

__HIPPARCOS_DEVICE __hipparcos::__lane_mask __activemask() {
  return __hipparcos_active_mask();
}
__HIPPARCOS_DEVICE void __syncwarp(__hipparcos::__lane_mask __mask = ~0u) {
  __hipparcos_sync_warp(__mask);
}

__HIPPARCOS_DEVICE __hipparcos::__lane_mask
__ballot_sync(__hipparcos::__lane_mask __mask, int __predicate) {
  return __hipparcos_ballot(__mask, __predicate != 0);
}
__HIPPARCOS_DEVICE int __any_sync(__hipparcos::__lane_mask __mask,
                                  int __predicate) {
  return __ballot_sync(__mask, __predicate) != 0;
}
__HIPPARCOS_DEVICE int __all_sync(__hipparcos::__lane_mask __mask,
                                  int __predicate) {
  return __ballot_sync(__mask, !__predicate) == 0;
}
__HIPPARCOS_DEVICE int __uni_sync(__hipparcos::__lane_mask __mask,
                                  int __predicate) {
  const unsigned __yes = __ballot_sync(__mask, __predicate);
  const unsigned __no = __ballot_sync(__mask, !__predicate);
  return __yes == 0 || __no == 0;
}
__HIPPARCOS_DEVICE __hipparcos::__lane_mask __ballot(int __predicate) {
  return __ballot_sync(__hipparcos_converged_mask(), __predicate);
}
__HIPPARCOS_DEVICE int __any(int __predicate) {
  return __any_sync(__hipparcos_converged_mask(), __predicate);
}
__HIPPARCOS_DEVICE int __all(int __predicate) {
  return __all_sync(__hipparcos_converged_mask(), __predicate);
}

template <class _Value>
__HIPPARCOS_DEVICE __hipparcos::__lane_mask
__match_any_sync(__hipparcos::__lane_mask __mask, _Value __value) {
  return __hipparcos::__match(__mask, __value);
}
template <class _Value>
__HIPPARCOS_DEVICE __hipparcos::__lane_mask
__match_all_sync(__hipparcos::__lane_mask __mask, _Value __value,
                 int *__all_equal) {
  return __hipparcos::__match_whole(__mask, __value, __all_equal);
}

#define __HIPPARCOS_REDUCTION(name, type, native)                              \
  __HIPPARCOS_DEVICE type __reduce_##name##_sync(                              \
      __hipparcos::__lane_mask __mask, type __value) {                         \
    return __hipparcos_native_reduce_##native(__mask, __value);                \
  }
__HIPPARCOS_REDUCTION(add, int, add)
__HIPPARCOS_REDUCTION(add, unsigned, add)
__HIPPARCOS_REDUCTION(min, int, min)
__HIPPARCOS_REDUCTION(min, unsigned, umin)
__HIPPARCOS_REDUCTION(max, int, max)
__HIPPARCOS_REDUCTION(max, unsigned, umax)

__HIPPARCOS_DEVICE unsigned __reduce_and_sync(__hipparcos::__lane_mask __mask,
                                              unsigned __value) {
  return __hipparcos_native_reduce_and(__mask, __value);
}
__HIPPARCOS_DEVICE unsigned __reduce_or_sync(__hipparcos::__lane_mask __mask,
                                             unsigned __value) {
  return __hipparcos_native_reduce_or(__mask, __value);
}
__HIPPARCOS_DEVICE unsigned __reduce_xor_sync(__hipparcos::__lane_mask __mask,
                                              unsigned __value) {
  return __hipparcos_native_reduce_xor(__mask, __value);
}

#ifdef __HIP__
__HIPPARCOS_DEVICE unsigned __lane_id() { return __hipparcos_lane(); }
__HIPPARCOS_DEVICE unsigned long long __ballot64(int __predicate) {
  return __ballot(__predicate);
}
__HIPPARCOS_DEVICE unsigned long long __lanemask_eq() {
  return 1u << __hipparcos_lane();
}
__HIPPARCOS_DEVICE unsigned long long __lanemask_lt() {
  return __lanemask_eq() - 1;
}
__HIPPARCOS_DEVICE unsigned long long __lanemask_gt() {
  return ~1u << __hipparcos_lane();
}
template <class _Value>
__HIPPARCOS_DEVICE unsigned long long __match_any(_Value __value) {
  return __match_any_sync(__hipparcos_converged_mask(), __value);
}
template <class _Value>
__HIPPARCOS_DEVICE unsigned long long __match_all(_Value __value,
                                                  int *__all_equal) {
  return __match_all_sync(__hipparcos_converged_mask(), __value, __all_equal);
}
#endif
