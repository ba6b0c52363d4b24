// Cooperative groups: tiles whose size is known at compile time.
#pragma once
#pragma GCC system_header

#include "groups.h"

namespace __hipparcos {

template <unsigned _Size>
class __warp_tile : public cooperative_groups::thread_group {
public:
  __HIPPARCOS_DEVICE __warp_tile()
      : thread_group(__lanes, __tile_mask(_Size)) {}

  template <class _Parent>
  static __HIPPARCOS_DEVICE void __prepare(const _Parent &) {}

  static __HIPPARCOS_DEVICE constexpr unsigned num_threads() { return _Size; }
  static __HIPPARCOS_DEVICE constexpr unsigned size() { return _Size; }
  static __HIPPARCOS_DEVICE unsigned thread_rank() {
    return __hipparcos_lane() % _Size;
  }
  static __HIPPARCOS_DEVICE void sync() {
    __hipparcos_sync_warp(__tile_mask(_Size));
  }

  template <class _Value>
  static __HIPPARCOS_DEVICE _Value shfl(_Value __value, int __rank) {
    return __shuffle(__tile_mask(_Size), __value, __lane_at(__rank, _Size));
  }
  template <class _Value>
  static __HIPPARCOS_DEVICE _Value shfl_up(_Value __value, unsigned __delta) {
    return __shuffle(__tile_mask(_Size), __value, __lane_below(__delta, _Size));
  }
  template <class _Value>
  static __HIPPARCOS_DEVICE _Value shfl_down(_Value __value, unsigned __delta) {
    return __shuffle(__tile_mask(_Size), __value, __lane_above(__delta, _Size));
  }
  template <class _Value>
  static __HIPPARCOS_DEVICE _Value shfl_xor(_Value __value, unsigned __flips) {
    return __shuffle(__tile_mask(_Size), __value,
                     __lane_across(__flips, _Size));
  }

  static __HIPPARCOS_DEVICE int any(int __predicate) {
    return __any_sync(__tile_mask(_Size), __predicate);
  }
  static __HIPPARCOS_DEVICE int all(int __predicate) {
    return __all_sync(__tile_mask(_Size), __predicate);
  }
  static __HIPPARCOS_DEVICE __lane_mask ballot(int __predicate) {
    return __ballot_sync(__tile_mask(_Size), __predicate) >> __first_lane();
  }
  template <class _Value>
  static __HIPPARCOS_DEVICE __lane_mask match_any(_Value __value) {
    return __match_any_sync(__tile_mask(_Size), __value) >> __first_lane();
  }
  template <class _Value>
  static __HIPPARCOS_DEVICE __lane_mask match_all(_Value __value,
                                                  int &__all_equal) {
    return __match_all_sync(__tile_mask(_Size), __value, &__all_equal) >>
           __first_lane();
  }

private:
  static __HIPPARCOS_DEVICE unsigned __first_lane() {
    return __hipparcos_lane() & -_Size;
  }
};

// A tile of several warps. No primitive meets only some warps of a block, so
// they meet at a counter in shared memory.
template <unsigned _Size> class __wide_tile {
public:
  static constexpr unsigned __warps = _Size / 32;

  template <class _Parent>
  static __HIPPARCOS_DEVICE void __prepare(const _Parent &__parent) {
    __parent.sync();
    if (thread_rank() == 0)
      *__arrivals() = 0;
    __parent.sync();
  }

  static __HIPPARCOS_DEVICE constexpr unsigned num_threads() { return _Size; }
  static __HIPPARCOS_DEVICE constexpr unsigned size() { return _Size; }
  static __HIPPARCOS_DEVICE unsigned thread_rank() {
    return __rank_in_block() % _Size;
  }

  static __HIPPARCOS_DEVICE void sync() {
    __syncwarp();
    if (__hipparcos_lane() == 0) {
      __threadfence_block();
      const unsigned __goal =
          (atomicAdd_block(__arrivals(), 1) & -__warps) + __warps;
      while (int(__atomic_load_n(__arrivals(), __ATOMIC_RELAXED) - __goal) < 0)
        __hipparcos_yield();
      __threadfence_block();
    }
    __syncwarp();
  }

  // Combines, in order, the values that the warps from `__first` to `__last`
  // give at their lane `__lane`.
  template <class _Value, class _Combine>
  static __HIPPARCOS_DEVICE _Value __across_warps(_Value __value,
                                                  unsigned __lane,
                                                  unsigned __first,
                                                  unsigned __last,
                                                  _Combine &&__combine) {
    __shared__ __words_of<_Value> __slots[32];
    __words_of<_Value> *const __own =
        __slots + __rank_in_block() / _Size * __warps;
    if (__hipparcos_lane() == __lane)
      __own[thread_rank() / 32] = __bit_cast<__words_of<_Value>>(__value);
    sync();
    _Value __result = __bit_cast<_Value>(__own[__first]);
    for (unsigned __warp = __first + 1; __warp <= __last; ++__warp)
      __result = __combine(__result, __bit_cast<_Value>(__own[__warp]));
    sync();
    return __result;
  }

  // Every thread must name the same rank.
  template <class _Value>
  static __HIPPARCOS_DEVICE _Value shfl(_Value __value, unsigned __rank) {
    const unsigned __warp = __rank % _Size / 32;
    return __across_warps(__value, __rank % 32, __warp, __warp,
                          [](_Value __a, _Value) { return __a; });
  }
  static __HIPPARCOS_DEVICE int any(int __predicate) {
    return __across_warps(__any_sync(~0u, __predicate), 0, 0, __warps - 1,
                          [](int __a, int __b) { return __a | __b; });
  }
  static __HIPPARCOS_DEVICE int all(int __predicate) {
    return !any(!__predicate);
  }

private:
  static __HIPPARCOS_DEVICE unsigned *__arrivals() {
    __shared__ unsigned __counters[1024 / _Size];
    return __counters + __rank_in_block() / _Size;
  }
};

} // namespace __hipparcos

namespace cooperative_groups {

template <unsigned _Size, class _Parent = void> class thread_block_tile;

template <unsigned _Size>
class thread_block_tile<_Size, void>
    : public __hipparcos::__conditional<(_Size > 32),
                                        __hipparcos::__wide_tile<_Size>,
                                        __hipparcos::__warp_tile<_Size>> {
  static_assert(_Size && _Size <= 1024 && !(_Size & (_Size - 1)),
                "the size of a tile is a power of two up to 1024");

public:
  __HIPPARCOS_DEVICE thread_block_tile(unsigned __index, unsigned __count)
      : __index(__index), __count(__count) {}

  __HIPPARCOS_DEVICE unsigned meta_group_rank() const { return __index; }
  __HIPPARCOS_DEVICE unsigned meta_group_size() const { return __count; }

private:
  unsigned __index, __count;
};

template <unsigned _Size, class _Parent>
class thread_block_tile : public thread_block_tile<_Size, void> {
public:
  __HIPPARCOS_DEVICE thread_block_tile(unsigned __index, unsigned __count)
      : thread_block_tile<_Size, void>(__index, __count) {}
};

template <unsigned _Size, class _Parent>
__HIPPARCOS_DEVICE thread_block_tile<_Size, _Parent>
tiled_partition(const _Parent &__parent) {
  static_assert(!__is_same(_Parent, coalesced_group),
                "a coalesced group is split with tiled_partition(group, size)");
  thread_block_tile<_Size>::__prepare(__parent);
  return {unsigned(__parent.thread_rank() / _Size),
          unsigned((__parent.size() + _Size - 1) / _Size)};
}

__HIPPARCOS_DEVICE thread_block_tile<1> this_thread() { return {0, 1}; }

} // namespace cooperative_groups
