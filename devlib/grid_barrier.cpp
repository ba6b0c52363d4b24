// The barrier of a cooperative launch, in which all blocks run at once.
#include "services.h"

using namespace hipparcos;

namespace {

struct GridBarrier {
  u32 arrived;
  u32 generation;
};

INLINE void wait_for_other_blocks(GridBarrier *barrier) {
  const u32 blocks = __hipparcos_grid_size(0) * __hipparcos_grid_size(1) *
                     __hipparcos_grid_size(2);
  const u32 generation = load(&barrier->generation);
  fence();
  if (fetch_add(&barrier->arrived, 1) == blocks - 1) {
    store(&barrier->arrived, 0);
    fence();
    store(&barrier->generation, generation + 1);
  }
  // A block that has failed may never arrive.
  while (load(&barrier->generation) == generation && !load(&services()->status))
    __hipparcos_yield();
  fence();
}

} // namespace

extern "C" __HIPPARCOS_MEETS void __hipparcos_grid_barrier() {
  const u64 barrier = services()->grid_barrier;
  if (!barrier)
    __hipparcos_fail(NotCooperative);
  fence();
  __hipparcos_barrier();
  if ((__hipparcos_thread_index(0) | __hipparcos_thread_index(1) |
       __hipparcos_thread_index(2)) == 0)
    wait_for_other_blocks(global_pointer<GridBarrier>(barrier));
  __hipparcos_barrier();
  fence();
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
