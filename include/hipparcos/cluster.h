// The blocks of a cluster, which run together and reach one another's shared
// memory.
#pragma once
#pragma GCC system_header

#include "primitives.h"

// Replaceable functions of the device library.
extern "C" {
__HIPPARCOS_PURE unsigned __hipparcos_native_cluster_width(void);
__HIPPARCOS_PURE unsigned __hipparcos_native_cluster_height(void);
__HIPPARCOS_PURE unsigned __hipparcos_native_cluster_depth(void);
__HIPPARCOS_MEETS void __hipparcos_native_cluster_arrive(void);
__HIPPARCOS_MEETS void __hipparcos_native_cluster_wait(void);
__HIPPARCOS_ACTS void *__hipparcos_native_cluster_map(void *, unsigned);
__HIPPARCOS_ACTS int __hipparcos_native_cluster_owner(const void *);
}

__HIPPARCOS_DEVICE dim3 __clusterDim() {
  return {__hipparcos_native_cluster_width(),
          __hipparcos_native_cluster_height(),
          __hipparcos_native_cluster_depth()};
}
__HIPPARCOS_DEVICE dim3 __clusterRelativeBlockIdx() {
  const dim3 __size = __clusterDim();
  return {blockIdx.x % __size.x, blockIdx.y % __size.y, blockIdx.z % __size.z};
}
__HIPPARCOS_DEVICE dim3 __clusterIdx() {
  const dim3 __size = __clusterDim();
  return {blockIdx.x / __size.x, blockIdx.y / __size.y, blockIdx.z / __size.z};
}
__HIPPARCOS_DEVICE dim3 __clusterGridDimInClusters() {
  const dim3 __size = __clusterDim();
  return {gridDim.x / __size.x, gridDim.y / __size.y, gridDim.z / __size.z};
}
__HIPPARCOS_DEVICE unsigned __clusterSizeInBlocks() {
  const dim3 __size = __clusterDim();
  return __size.x * __size.y * __size.z;
}
__HIPPARCOS_DEVICE unsigned __clusterDimIsSpecified() {
  return __clusterSizeInBlocks() > 1;
}
__HIPPARCOS_DEVICE unsigned __clusterRelativeBlockRank() {
  const dim3 __size = __clusterDim(), __index = __clusterRelativeBlockIdx();
  return (__index.z * __size.y + __index.y) * __size.x + __index.x;
}

__HIPPARCOS_DEVICE void __cluster_barrier_arrive() {
  __hipparcos_native_cluster_arrive();
}
__HIPPARCOS_DEVICE void __cluster_barrier_arrive_relaxed() {
  __cluster_barrier_arrive();
}
__HIPPARCOS_DEVICE void __cluster_barrier_wait() {
  __hipparcos_native_cluster_wait();
}
__HIPPARCOS_DEVICE void __threadfence_cluster() { __threadfence(); }

__HIPPARCOS_DEVICE void *__cluster_map_shared_rank(const void *__pointer,
                                                   unsigned __rank) {
  return __hipparcos_native_cluster_map(const_cast<void *>(__pointer), __rank);
}
__HIPPARCOS_DEVICE unsigned __cluster_query_shared_rank(const void *__pointer) {
  return __hipparcos_native_cluster_owner(__pointer);
}
__HIPPARCOS_DEVICE unsigned __isClusterShared(const void *__pointer) {
  return __hipparcos_native_cluster_owner(__pointer) >= 0;
}
