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

// The eight bytes of an omp_nest_lock_t.
struct NestableLock {
  u32 owner;
  u32 depth;

  // Returns the new depth, or zero if another thread holds the lock.
  INLINE u32 try_take() {
    const u32 self = team() * 1024 + __hipparcos_thread_index(0) + 1;
    u32 holder = 0;
    __scoped_atomic_compare_exchange_n(&owner, &holder, self, false,
                                       __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __MEMORY_SCOPE_DEVICE);
    if (holder != 0 && holder != self)
      return 0;
    fence();
    return ++depth;
  }
};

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

// The lowering copies the values of the thread that ran `single` to `staged`,
// in shared memory, since no thread can reach another's stack.
DEVICE u32 ENTRY(omp_is_spread)() { return state().is_spread; }

__attribute__((device, always_inline)) void
ENTRY(omp_copy_private)(void *own, void *staged,
                        void (*copy)(void *to, void *from), int ran_single) {
  region_barrier();
  if (!ran_single)
    copy(own, staged);
  region_barrier();
}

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
DEVICE void ENTRY(omp_init_lock_with_hint)(u32 *word, u32) { store(word, 0); }

DEVICE void ENTRY(omp_init_nest_lock)(NestableLock *lock) { *lock = {}; }
DEVICE void ENTRY(omp_init_nest_lock_with_hint)(NestableLock *lock, u32) {
  *lock = {};
}
DEVICE void ENTRY(omp_destroy_nest_lock)(NestableLock *) {}
DEVICE int ENTRY(omp_test_nest_lock)(NestableLock *lock) {
  return lock->try_take();
}
DEVICE void ENTRY(omp_set_nest_lock)(NestableLock *lock) {
  while (!lock->try_take())
    __hipparcos_yield();
}
DEVICE void ENTRY(omp_unset_nest_lock)(NestableLock *lock) {
  if (--lock->depth == 0)
    unlock(&lock->owner);
}
}
