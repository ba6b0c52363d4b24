// Cooperative groups: reductions, scans and copies.
#pragma once
#pragma GCC system_header

#include "group_tiles.h"

namespace cooperative_groups {

#define __HIPPARCOS_COMBINER(name, value)                                      \
  template <class _Value> struct name {                                        \
    __HIPPARCOS_DEVICE _Value operator()(_Value __a, _Value __b) const {       \
      return value;                                                            \
    }                                                                          \
  }
__HIPPARCOS_COMBINER(plus, __a + __b);
__HIPPARCOS_COMBINER(less, __b < __a ? __b : __a);
__HIPPARCOS_COMBINER(greater, __a < __b ? __b : __a);
__HIPPARCOS_COMBINER(bit_and, (__a & __b));
__HIPPARCOS_COMBINER(bit_or, __a | __b);
__HIPPARCOS_COMBINER(bit_xor, __a ^ __b);

} // namespace cooperative_groups

namespace __hipparcos {

// Reduces over a warp in one instruction, where the combiner and the type have
// one, and returns whether it did.
template <class _Value, class _Combine>
__HIPPARCOS_DEVICE bool __reduce_at_once(_Value &, const _Combine &) {
  return false;
}
#define __HIPPARCOS_AT_ONCE(combiner, type, operation)                         \
  __HIPPARCOS_DEVICE bool __reduce_at_once(                                    \
      type &__value, const cooperative_groups::combiner<type> &) {             \
    if (!__hipparcos_native_has_warp_instructions())                           \
      return false;                                                            \
    __value = __hipparcos_native_reduce_##operation(~0u, __value);             \
    return true;                                                               \
  }
__HIPPARCOS_AT_ONCE(plus, int, add)
__HIPPARCOS_AT_ONCE(plus, unsigned, add)
__HIPPARCOS_AT_ONCE(less, int, min)
__HIPPARCOS_AT_ONCE(less, unsigned, umin)
__HIPPARCOS_AT_ONCE(greater, int, max)
__HIPPARCOS_AT_ONCE(greater, unsigned, umax)
__HIPPARCOS_AT_ONCE(bit_and, int, and)
__HIPPARCOS_AT_ONCE(bit_and, unsigned, and)
__HIPPARCOS_AT_ONCE(bit_or, int, or)
__HIPPARCOS_AT_ONCE(bit_or, unsigned, or)
__HIPPARCOS_AT_ONCE(bit_xor, int, xor)
__HIPPARCOS_AT_ONCE(bit_xor, unsigned, xor)

template <class _Group, class _Value, class _Combine>
__HIPPARCOS_DEVICE _Value __scan_in_warp(const _Group &__group, _Value __value,
                                         _Combine &__combine) {
  for (unsigned __step = 1; __step < __group.size(); __step *= 2) {
    const _Value __before = __group.shfl_up(__value, __step);
    if (__group.thread_rank() >= __step)
      __value = __combine(__before, __value);
  }
  return __value;
}

// What the threads before this one give, from what each has scanned. The first
// thread gets a value-initialised result.
template <class _Group, class _Value>
__HIPPARCOS_DEVICE _Value __shift_in_warp(const _Group &__group,
                                          _Value __scanned) {
  const _Value __before = __group.shfl_up(__scanned, 1);
  return __group.thread_rank() ? __before : _Value();
}

template <class _Value, class _Combine>
__HIPPARCOS_DEVICE _Value
__group_reduce(const cooperative_groups::coalesced_group &__group,
               _Value __value, _Combine &__combine) {
  return __group.shfl(__scan_in_warp(__group, __value, __combine),
                      __group.size() - 1);
}
template <unsigned _Size, class _Value, class _Combine>
__HIPPARCOS_DEVICE _Value __group_reduce(const __warp_tile<_Size> &__tile,
                                         _Value __value, _Combine &__combine) {
  if (_Size == 32 && __reduce_at_once(__value, __combine))
    return __value;
#pragma unroll
  for (unsigned __flips = _Size / 2; __flips; __flips /= 2)
    __value = __combine(__value, __tile.shfl_xor(__value, __flips));
  return __value;
}
template <unsigned _Size, class _Value, class _Combine>
__HIPPARCOS_DEVICE _Value __group_reduce(const __wide_tile<_Size> &__tile,
                                         _Value __value, _Combine &__combine) {
  return __tile.__across_warps(
      __group_reduce(__warp_tile<32>(), __value, __combine), 0, 0,
      __tile.__warps - 1, __combine);
}

template <bool _Inclusive, class _Group, class _Value, class _Combine>
__HIPPARCOS_DEVICE
    __enable_if<__is_base_of(cooperative_groups::thread_group, _Group), _Value>
    __group_scan(const _Group &__group, _Value __value, _Combine &__combine) {
  const _Value __scanned = __scan_in_warp(__group, __value, __combine);
  return _Inclusive ? __scanned : __shift_in_warp(__group, __scanned);
}
template <bool _Inclusive, unsigned _Size, class _Value, class _Combine>
__HIPPARCOS_DEVICE _Value __group_scan(const __wide_tile<_Size> &__tile,
                                       _Value __value, _Combine &__combine) {
  const __warp_tile<32> __warp;
  const unsigned __index = __tile.thread_rank() / 32;
  const _Value __scanned = __scan_in_warp(__warp, __value, __combine);
  const _Value __own =
      _Inclusive ? __scanned : __shift_in_warp(__warp, __scanned);
  const _Value __carried = __tile.__across_warps(
      __scanned, 31, 0, __index ? __index - 1 : 0, __combine);
  if (__index == 0)
    return __own;
  return _Inclusive || __warp.thread_rank()
             ? _Value(__combine(__carried, __own))
             : __carried;
}

} // namespace __hipparcos

namespace cooperative_groups {

template <class _Group, class _Value, class _Combine>
__HIPPARCOS_DEVICE auto reduce(const _Group &__group, _Value __value,
                               _Combine &&__combine)
    -> __hipparcos::__bare<decltype(__combine(__value, __value))> {
  const __hipparcos::__bare<decltype(__combine(__value, __value))> __operand =
      __value;
  return __hipparcos::__group_reduce(__group, __operand, __combine);
}
template <class _Group, class _Value, class _Combine = plus<_Value>>
__HIPPARCOS_DEVICE _Value inclusive_scan(const _Group &__group, _Value __value,
                                         _Combine &&__combine = {}) {
  return __hipparcos::__group_scan<true>(__group, __value, __combine);
}
template <class _Group, class _Value, class _Combine = plus<_Value>>
__HIPPARCOS_DEVICE _Value exclusive_scan(const _Group &__group, _Value __value,
                                         _Combine &&__combine = {}) {
  return __hipparcos::__group_scan<false>(__group, __value, __combine);
}

// Each thread copies its share at once, so waiting is only meeting the others.
template <class _Group, class _Element>
__HIPPARCOS_DEVICE void memcpy_async(const _Group &__group, _Element *__to,
                                     const _Element *__from, size_t __bytes) {
  typedef typename __hipparcos::__words_of<
      __hipparcos::__conditional<__is_void(_Element), char, _Element>>::__word
      _Word;
  const size_t __words = __bytes / sizeof(_Word);
  for (size_t __i = __group.thread_rank(); __i < __words; __i += __group.size())
    ((_Word *)__to)[__i] = ((const _Word *)__from)[__i];
  for (size_t __i = __words * sizeof(_Word) + __group.thread_rank();
       __i < __bytes; __i += __group.size())
    ((char *)__to)[__i] = ((const char *)__from)[__i];
}
template <class _Group, class _Element>
__HIPPARCOS_DEVICE void memcpy_async(const _Group &__group, _Element *__to,
                                     size_t __room, const _Element *__from,
                                     size_t __count) {
  memcpy_async(__group, __to, __from,
               (__room < __count ? __room : __count) * sizeof(_Element));
}
template <class _Group> __HIPPARCOS_DEVICE void wait(const _Group &__group) {
  __group.sync();
}
template <unsigned _Stages, class _Group>
__HIPPARCOS_DEVICE void wait_prior(const _Group &__group) {
  __group.sync();
}

} // namespace cooperative_groups
