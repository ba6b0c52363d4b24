// Cooperative groups: the grid, the cluster, the block, and groups within one
// warp.
#pragma once
#pragma GCC system_header

#include "language.h"

#include "cluster.h"

extern "C" __HIPPARCOS_PURE unsigned __hipparcos_launch_is_cooperative(void);

namespace __hipparcos {

__HIPPARCOS_DEVICE unsigned __block_threads() {
  return blockDim.x * blockDim.y * blockDim.z;
}
__HIPPARCOS_DEVICE unsigned __rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__HIPPARCOS_DEVICE unsigned long long __grid_blocks() {
  return 1ull * gridDim.x * gridDim.y * gridDim.z;
}
__HIPPARCOS_DEVICE unsigned long long __block_rank() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

__HIPPARCOS_DEVICE dim3 __in_threads(dim3 __blocks) {
  return {__blocks.x * blockDim.x, __blocks.y * blockDim.y,
          __blocks.z * blockDim.z};
}
__HIPPARCOS_DEVICE dim3 __thread_in(dim3 __block) {
  const dim3 __first = __in_threads(__block);
  return {__first.x + threadIdx.x, __first.y + threadIdx.y,
          __first.z + threadIdx.z};
}

// How many lanes of the mask lie below this one.
__HIPPARCOS_DEVICE unsigned __rank_in_mask(unsigned __mask) {
  return __popc(__mask & ((1u << __hipparcos_lane()) - 1));
}

// The lane of the mask that has `__rank` lanes of the mask below it.
__HIPPARCOS_DEVICE unsigned __lane_of_rank(unsigned __mask, unsigned __rank) {
  unsigned __lane = 0;
#pragma unroll
  for (unsigned __step = 16; __step; __step /= 2)
    if (unsigned(__popc(__mask & ((1u << (__lane + __step)) - 1))) <= __rank)
      __lane += __step;
  return __lane;
}

// The bits of `__lanes` that lie in the mask, moved down to their ranks.
__HIPPARCOS_DEVICE unsigned __by_rank(unsigned __mask, unsigned __lanes) {
  unsigned __ranks = 0;
  for (int __lane = 31; __lane >= 0; --__lane)
    __ranks =
        __mask >> __lane & 1 ? __ranks << 1 | (__lanes >> __lane & 1) : __ranks;
  return __ranks;
}

// The lanes of this thread's aligned run of `__size`, a power of two up to 32.
__HIPPARCOS_DEVICE unsigned __tile_mask(unsigned __size) {
  return __size == 32 ? ~0u
                      : ((1u << __size) - 1) << (__hipparcos_lane() & -__size);
}

} // namespace __hipparcos

namespace cooperative_groups {

// Any group, known only at run time. The classes derived from it hide its
// functions with ones that need no test of the kind.
class thread_group {
public:
  enum __group_kind { __lanes, __block, __grid, __cluster };

  __HIPPARCOS_DEVICE explicit thread_group(__group_kind __kind,
                                           unsigned __mask = 0)
      : __kind(__kind), __mask(__mask) {}

  __HIPPARCOS_DEVICE void sync() const {
    if (__kind == __lanes)
      __hipparcos_sync_warp(__mask);
    else if (__kind == __block)
      __hipparcos_barrier();
    else if (__kind == __cluster)
      __cluster_barrier_arrive(), __cluster_barrier_wait();
    else
      __hipparcos_grid_barrier();
  }
  __HIPPARCOS_DEVICE unsigned long long num_threads() const {
    if (__kind == __lanes)
      return __popc(__mask);
    return __hipparcos::__block_threads() *
           (__kind == __grid      ? __hipparcos::__grid_blocks()
            : __kind == __cluster ? __clusterSizeInBlocks()
                                  : 1);
  }
  __HIPPARCOS_DEVICE unsigned long long size() const { return num_threads(); }
  __HIPPARCOS_DEVICE unsigned long long thread_rank() const {
    if (__kind == __lanes)
      return __hipparcos::__rank_in_mask(__mask);
    const unsigned long long __blocks_before =
        __kind == __grid      ? __hipparcos::__block_rank()
        : __kind == __cluster ? __clusterRelativeBlockRank()
                              : 0;
    return __blocks_before * __hipparcos::__block_threads() +
           __hipparcos::__rank_in_block();
  }
  __HIPPARCOS_DEVICE bool is_valid() const {
    return __kind != __grid || __hipparcos_launch_is_cooperative();
  }

  __group_kind __kind;
  unsigned __mask;
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  __HIPPARCOS_DEVICE thread_block() : thread_group(__block) {}

  static __HIPPARCOS_DEVICE void sync() { __hipparcos_barrier(); }
  static __HIPPARCOS_DEVICE arrival_token barrier_arrive() { return {}; }
  static __HIPPARCOS_DEVICE void barrier_wait(arrival_token &&) { sync(); }
  static __HIPPARCOS_DEVICE unsigned num_threads() {
    return __hipparcos::__block_threads();
  }
  static __HIPPARCOS_DEVICE unsigned size() { return num_threads(); }
  static __HIPPARCOS_DEVICE unsigned thread_rank() {
    return __hipparcos::__rank_in_block();
  }
  static __HIPPARCOS_DEVICE dim3 group_index() { return blockIdx; }
  static __HIPPARCOS_DEVICE dim3 thread_index() { return threadIdx; }
  static __HIPPARCOS_DEVICE dim3 dim_threads() { return blockDim; }
  static __HIPPARCOS_DEVICE dim3 group_dim() { return blockDim; }
};

class grid_group : public thread_group {
public:
  struct arrival_token {};

  __HIPPARCOS_DEVICE grid_group() : thread_group(__grid) {}

  static __HIPPARCOS_DEVICE void sync() { __hipparcos_grid_barrier(); }
  static __HIPPARCOS_DEVICE arrival_token barrier_arrive() { return {}; }
  static __HIPPARCOS_DEVICE void barrier_wait(arrival_token &&) { sync(); }
  static __HIPPARCOS_DEVICE unsigned long long num_blocks() {
    return __hipparcos::__grid_blocks();
  }
  static __HIPPARCOS_DEVICE unsigned long long block_rank() {
    return __hipparcos::__block_rank();
  }
  static __HIPPARCOS_DEVICE unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  static __HIPPARCOS_DEVICE unsigned long long size() { return num_threads(); }
  static __HIPPARCOS_DEVICE unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __HIPPARCOS_DEVICE dim3 dim_blocks() { return gridDim; }
  static __HIPPARCOS_DEVICE dim3 group_dim() { return gridDim; }
  static __HIPPARCOS_DEVICE dim3 block_index() { return blockIdx; }
  static __HIPPARCOS_DEVICE dim3 dim_threads() {
    return __hipparcos::__in_threads(gridDim);
  }
  static __HIPPARCOS_DEVICE dim3 thread_index() {
    return __hipparcos::__thread_in(blockIdx);
  }
  static __HIPPARCOS_DEVICE dim3 dim_clusters() {
    return __clusterGridDimInClusters();
  }
  static __HIPPARCOS_DEVICE dim3 cluster_index() { return __clusterIdx(); }
  static __HIPPARCOS_DEVICE unsigned long long num_clusters() {
    return num_blocks() / __clusterSizeInBlocks();
  }
  static __HIPPARCOS_DEVICE unsigned long long cluster_rank() {
    const dim3 __size = dim_clusters(), __index = cluster_index();
    return (1ull * __index.z * __size.y + __index.y) * __size.x + __index.x;
  }
};

class cluster_group : public thread_group {
public:
  struct arrival_token {};

  __HIPPARCOS_DEVICE cluster_group() : thread_group(__cluster) {}

  static __HIPPARCOS_DEVICE arrival_token barrier_arrive() {
    __cluster_barrier_arrive();
    return {};
  }
  static __HIPPARCOS_DEVICE void barrier_wait(arrival_token && = {}) {
    __cluster_barrier_wait();
  }
  static __HIPPARCOS_DEVICE void sync() { barrier_wait(barrier_arrive()); }
  static __HIPPARCOS_DEVICE unsigned num_blocks() {
    return __clusterSizeInBlocks();
  }
  static __HIPPARCOS_DEVICE unsigned block_rank() {
    return __clusterRelativeBlockRank();
  }
  static __HIPPARCOS_DEVICE dim3 dim_blocks() { return __clusterDim(); }
  static __HIPPARCOS_DEVICE dim3 block_index() {
    return __clusterRelativeBlockIdx();
  }
  static __HIPPARCOS_DEVICE unsigned num_threads() {
    return num_blocks() * thread_block::size();
  }
  static __HIPPARCOS_DEVICE unsigned size() { return num_threads(); }
  static __HIPPARCOS_DEVICE unsigned thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __HIPPARCOS_DEVICE dim3 dim_threads() {
    return __hipparcos::__in_threads(dim_blocks());
  }
  static __HIPPARCOS_DEVICE dim3 thread_index() {
    return __hipparcos::__thread_in(block_index());
  }
  static __HIPPARCOS_DEVICE unsigned query_shared_rank(const void *__pointer) {
    return __cluster_query_shared_rank(__pointer);
  }
  template <class _Object>
  static __HIPPARCOS_DEVICE _Object *map_shared_rank(_Object *__object,
                                                     int __rank) {
    return static_cast<_Object *>(
        __cluster_map_shared_rank((const void *)__object, __rank));
  }
};

// Any set of lanes of one warp.
class coalesced_group : public thread_group {
public:
  __HIPPARCOS_DEVICE explicit coalesced_group(unsigned __mask,
                                              unsigned __index = 0,
                                              unsigned __count = 1)
      : thread_group(__lanes, __mask), __index(__index), __count(__count) {}

  __HIPPARCOS_DEVICE void sync() const { __hipparcos_sync_warp(__mask); }
  __HIPPARCOS_DEVICE unsigned num_threads() const { return __popc(__mask); }
  __HIPPARCOS_DEVICE unsigned size() const { return num_threads(); }
  __HIPPARCOS_DEVICE unsigned thread_rank() const {
    return __hipparcos::__rank_in_mask(__mask);
  }
  __HIPPARCOS_DEVICE unsigned meta_group_rank() const { return __index; }
  __HIPPARCOS_DEVICE unsigned meta_group_size() const { return __count; }

  template <class _Value>
  __HIPPARCOS_DEVICE _Value shfl(_Value __value, unsigned __rank) const {
    return __hipparcos::__shuffle(__mask, __value,
                                  __hipparcos::__lane_of_rank(__mask, __rank));
  }
  template <class _Value>
  __HIPPARCOS_DEVICE _Value shfl_up(_Value __value, unsigned __delta) const {
    const unsigned __rank = thread_rank();
    return shfl(__value, __delta <= __rank ? __rank - __delta : __rank);
  }
  template <class _Value>
  __HIPPARCOS_DEVICE _Value shfl_down(_Value __value, unsigned __delta) const {
    const unsigned __rank = thread_rank();
    return shfl(__value, __delta < size() - __rank ? __rank + __delta : __rank);
  }

  __HIPPARCOS_DEVICE int any(int __predicate) const {
    return __any_sync(__mask, __predicate);
  }
  __HIPPARCOS_DEVICE int all(int __predicate) const {
    return __all_sync(__mask, __predicate);
  }
  __HIPPARCOS_DEVICE __hipparcos::__lane_mask ballot(int __predicate) const {
    return __hipparcos::__by_rank(__mask, __ballot_sync(__mask, __predicate));
  }
  template <class _Value>
  __HIPPARCOS_DEVICE __hipparcos::__lane_mask match_any(_Value __value) const {
    return __hipparcos::__by_rank(__mask, __match_any_sync(__mask, __value));
  }
  template <class _Value>
  __HIPPARCOS_DEVICE __hipparcos::__lane_mask
  match_all(_Value __value, int &__all_equal) const {
    return __hipparcos::__by_rank(
        __mask, __match_all_sync(__mask, __value, &__all_equal));
  }

private:
  unsigned __index, __count;
};

// The room that tiles wider than a warp need is found without the program's
// help.
template <unsigned _Threads = 1024> struct block_tile_memory {};

__HIPPARCOS_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned _Threads>
__HIPPARCOS_DEVICE thread_block
this_thread_block(block_tile_memory<_Threads> &) {
  return {};
}
__HIPPARCOS_DEVICE cluster_group this_cluster() { return {}; }
__HIPPARCOS_DEVICE grid_group this_grid() { return {}; }
__HIPPARCOS_DEVICE coalesced_group coalesced_threads() {
  return coalesced_group(__hipparcos_active_mask());
}

template <class _Group> __HIPPARCOS_DEVICE void sync(const _Group &__group) {
  __group.sync();
}
template <class _Group>
__HIPPARCOS_DEVICE void synchronize(const _Group &__group) {
  __group.sync();
}
template <class _Group>
__HIPPARCOS_DEVICE auto thread_rank(const _Group &__group)
    -> decltype(__group.thread_rank()) {
  return __group.thread_rank();
}
template <class _Group>
__HIPPARCOS_DEVICE auto group_size(const _Group &__group)
    -> decltype(__group.size()) {
  return __group.size();
}

// A tile whose size, a power of two up to 32, is known only at run time.
__HIPPARCOS_DEVICE coalesced_group tiled_partition(const thread_group &__parent,
                                                   unsigned __size) {
  if (__size == 0 || __size > 32 || (__size & (__size - 1)) ||
      __parent.__kind == thread_group::__grid)
    __trap();
  const unsigned __threads = __parent.size();
  const unsigned __index = unsigned(__parent.thread_rank()) / __size;
  const unsigned __first = __index * __size, __left = __threads - __first;
  const unsigned __members = __left < __size ? __left : __size;
  const bool __in_warp = __parent.__kind == thread_group::__lanes;
  const unsigned __lanes = __in_warp ? __parent.__mask : ~0u;
  const unsigned __low = __hipparcos::__lane_of_rank(__lanes, __first % 32);
  const unsigned __high =
      __hipparcos::__lane_of_rank(__lanes, (__first + __members - 1) % 32);
  return coalesced_group(__lanes & ~0u << __low & ~0u >> (31 - __high), __index,
                         (__threads + __size - 1) / __size);
}

template <class _Group>
__HIPPARCOS_DEVICE coalesced_group binary_partition(const _Group &__parent,
                                                    bool __predicate) {
  const unsigned __yes = __ballot_sync(__parent.__mask, __predicate);
  return coalesced_group(__predicate ? __yes : __parent.__mask & ~__yes,
                         __predicate, 2);
}

template <class _Group, class _Label>
__HIPPARCOS_DEVICE coalesced_group labeled_partition(const _Group &__parent,
                                                     _Label __label) {
  const unsigned __peers = __match_any_sync(__parent.__mask, __label);
  const unsigned __leaders =
      __ballot_sync(__parent.__mask, __hipparcos::__rank_in_mask(__peers) == 0);
  const unsigned __before = (__peers & -__peers) - 1;
  return coalesced_group(__peers, __popc(__leaders & __before),
                         __popc(__leaders));
}

template <class _Group, class _Function, class... _Arguments>
__HIPPARCOS_DEVICE void invoke_one(const _Group &__group,
                                   _Function &&__function,
                                   _Arguments &&...__arguments) {
  if (__group.thread_rank() == 0)
    __function(static_cast<_Arguments &&>(__arguments)...);
}

template <class _Group, class _Function, class... _Arguments>
__HIPPARCOS_DEVICE auto invoke_one_broadcast(const _Group &__group,
                                             _Function &&__function,
                                             _Arguments &&...__arguments)
    -> __hipparcos::__bare<
        decltype(__function(static_cast<_Arguments &&>(__arguments)...))> {
  __hipparcos::__bare<decltype(__function(
      static_cast<_Arguments &&>(__arguments)...))>
      __result{};
  if (__group.thread_rank() == 0)
    __result = __function(static_cast<_Arguments &&>(__arguments)...);
  return __group.shfl(__result, 0);
}

} // namespace cooperative_groups
