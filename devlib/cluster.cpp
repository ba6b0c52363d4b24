// A cluster of one block. The devices that run larger ones replace all of this.
#include "services.h"

using namespace hipparcos;

extern "C" {

__HIPPARCOS_PURE u32 __hipparcos_native_cluster_width() { return 1; }
__HIPPARCOS_PURE u32 __hipparcos_native_cluster_height() { return 1; }
__HIPPARCOS_PURE u32 __hipparcos_native_cluster_depth() { return 1; }

// A thread that has come to wait has arrived before.
DEVICE void __hipparcos_native_cluster_arrive() {}
DEVICE void __hipparcos_native_cluster_wait() { __hipparcos_barrier(); }

// The same place in the shared memory of the block of this rank.
DEVICE void *__hipparcos_native_cluster_map(void *place, u32 rank) {
  return rank == 0 ? place : nullptr;
}

// The reverse of `__hipparcos_shared_offset`, for any block's shared memory.
DEVICE void *__hipparcos_native_cluster_pointer(u32 address) {
  return __hipparcos_shared_pointer(address);
}

// The rank of the block whose shared memory this points into, or else -1.
DEVICE int __hipparcos_native_cluster_owner(const void *pointer) {
  return __hipparcos_is_shared(pointer) ? 0 : -1;
}
}
