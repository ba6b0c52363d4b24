// PTX's mbarrier objects. All is inlined, so that the lowering sees which loops
// wait for one.
#include "services.h"

using namespace hipparcos;

#define EXPORTED __attribute__((device, always_inline))

namespace {

struct Barrier {
  // The phase's parity in the top bit, and the arrivals that it still lacks.
  u32 state;
  u32 expected;
};

constexpr u32 kPhase = 1u << 31;

INLINE u32 acquire(const u32 *word) {
  return __scoped_atomic_load_n(word, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_WRKGRP);
}

} // namespace

extern "C" {

EXPORTED void __hipparcos_mbarrier_init(Barrier *barrier, u32 count) {
  *barrier = {count, count};
}

// The last arrival starts the next phase in the same step, since another thread
// may arrive for that without having waited.
EXPORTED u64 __hipparcos_mbarrier_arrive(Barrier *barrier, u32 count) {
  u32 old = acquire(&barrier->state), next;
  do {
    const u32 afresh = (~old & kPhase) | acquire(&barrier->expected);
    next = (old & ~kPhase) == count ? afresh : old - count;
  } while (!__scoped_atomic_compare_exchange_n(
      &barrier->state, &old, next, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE,
      __MEMORY_SCOPE_WRKGRP));
  return old;
}

EXPORTED u64 __hipparcos_mbarrier_arrive_drop(Barrier *barrier, u32 count) {
  __scoped_atomic_fetch_sub(&barrier->expected, count, __ATOMIC_RELAXED,
                            __MEMORY_SCOPE_WRKGRP);
  return __hipparcos_mbarrier_arrive(barrier, count);
}

EXPORTED u32 __hipparcos_mbarrier_test_parity(const Barrier *barrier,
                                              u32 parity) {
  return acquire(&barrier->state) / kPhase != (parity & 1);
}

EXPORTED u32 __hipparcos_mbarrier_test(const Barrier *barrier, u64 state) {
  return __hipparcos_mbarrier_test_parity(barrier, state / kPhase);
}

EXPORTED u32 __hipparcos_mbarrier_pending_count(u64 state) {
  return state & (kPhase - 1);
}
}
