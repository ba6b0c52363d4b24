// The barrier of a cooperative launch, in which all blocks run at once.
#include "services.h"

using namespace hipparcos;

namespace {

// The arrivals at one barrier add up to this, so that the last of them flips it
// and leaves the other bits zero.
constexpr u32 phase = 1u << 31;

// Kernels of release 0.1 keep other counts in the first two words.
struct GridBarrier {
  u32 reserved[2];
  u32 arrivals;
};

INLINE void wait_for_other_blocks(u32 *arrivals) {
  const u32 blocks = __hipparcos_grid_size(0) * __hipparcos_grid_size(1) *
                     __hipparcos_grid_size(2);
  const bool is_first =
      (__hipparcos_block_index(0) | __hipparcos_block_index(1) |
       __hipparcos_block_index(2)) == 0;
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
  const u32 before = fetch_add(arrivals, is_first ? phase - (blocks - 1) : 1);
  const auto now = [=] __attribute__((always_inline)) {
    return __scoped_atomic_load_n(arrivals, __ATOMIC_ACQUIRE,
                                  __MEMORY_SCOPE_DEVICE);
  };
  // A block that has failed may never arrive.
  while (!((now() ^ before) & phase) && !load(&services()->status))
    __hipparcos_yield();
}

} // namespace

extern "C" __HIPPARCOS_MEETS void __hipparcos_grid_barrier() {
  const u64 barrier = services()->grid_barrier;
  if (!barrier)
    __hipparcos_fail(NotCooperative);
  // The block's barriers extend one thread's fences to all the others.
  __hipparcos_barrier();
  if ((__hipparcos_thread_index(0) | __hipparcos_thread_index(1) |
       __hipparcos_thread_index(2)) == 0)
    wait_for_other_blocks(&global_pointer<GridBarrier>(barrier)->arrivals);
  __hipparcos_barrier();
}

// Numba reaches the barrier through these calls of CUDA's device runtime. A
// handle is its scope, of which only the grid's, 1, is built.
extern "C" DEVICE u64 __hipparcos_cudaCGGetIntrinsicHandle(u32 scope) {
  return scope;
}

extern "C" __HIPPARCOS_MEETS int __hipparcos_cudaCGSynchronize(u64 handle,
                                                               u32) {
  if (handle != 1)
    __hipparcos_fail(NotCooperative);
  __hipparcos_grid_barrier();
  return 0;
}
