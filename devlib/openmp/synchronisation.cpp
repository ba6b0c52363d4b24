// Barriers, locks, and the constructs that choose one thread.
#include "state.h"

using namespace hipparcos;

namespace {

INLINE bool try_lock(u32 *lock) {
  const bool taken = !__scoped_atomic_exchange_n(lock, 1, __ATOMIC_RELAXED,
                                                 __MEMORY_SCOPE_DEVICE);
  if (taken)
    fence();
  return taken;
}

INLINE void lock(u32 *lock) {
  while (!try_lock(lock))
    __hipparcos_yield();
}

INLINE void unlock(u32 *lock) {
  fence();
  store(lock, 0);
}

} // namespace

extern "C" {

DEVICE void KMPC(barrier)(void *, int) { region_barrier(); }
DEVICE void KMPC(flush)(void *) { fence(); }

DEVICE int KMPC(cancel_barrier)(void *, int) {
  region_barrier();
  return 0;
}

// Cancellation is never enabled.
DEVICE int KMPC(cancel)(void *, int, int) { return 0; }
DEVICE int KMPC(cancellationpoint)(void *, int, int) { return 0; }

DEVICE int KMPC(single)(void *, int) { return state().thread == 0; }
DEVICE int KMPC(master)(void *, int) { return state().thread == 0; }
DEVICE int KMPC(masked)(void *, int, u32 thread) {
  return state().thread == thread;
}
DEVICE void KMPC(end_single)(void *, int) {}
DEVICE void KMPC(end_master)(void *, int) {}
DEVICE void KMPC(end_masked)(void *, int) {}

DEVICE void KMPC(critical)(void *, int, u32 *name) { lock(name); }
DEVICE void KMPC(critical_with_hint)(void *, int, u32 *name, u32) {
  lock(name);
}
DEVICE void KMPC(end_critical)(void *, int, u32 *name) { unlock(name); }

// clang lets the lanes of a warp into a critical region one by one. A lock that
// yields does not need them to wait for each other.
DEVICE u64 KMPC(warp_active_thread_mask)() { return 0; }
DEVICE void KMPC(syncwarp)(u64) {}

DEVICE void ENTRY(omp_init_lock)(u32 *word) { store(word, 0); }
DEVICE void ENTRY(omp_destroy_lock)(u32 *) {}
DEVICE void ENTRY(omp_set_lock)(u32 *word) { lock(word); }
DEVICE void ENTRY(omp_unset_lock)(u32 *word) { unlock(word); }
DEVICE int ENTRY(omp_test_lock)(u32 *word) { return try_lock(word); }
}
