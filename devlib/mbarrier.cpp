// PTX's mbarrier objects, for devices that lack them. Each function is the body
// of a replaceable one.
#include "services.h"

using namespace hipparcos;

#define EXPORTED __attribute__((device, always_inline))

namespace {

// One word, so that the last arrival or byte starts the next phase in the same
// step: another thread may arrive for that without having waited.
struct State {
  u64 pending : 20;
  u64 expected : 20;
  // Bytes that copies still owe, modulo this width. Less than none if a copy
  // ends before it is announced.
  u64 bytes : 23;
  u64 phase : 1;
};

INLINE State unpack(u64 word) { return __builtin_bit_cast(State, word); }
INLINE u64 pack(State state) { return __builtin_bit_cast(u64, state); }

INLINE u64 acquire(const u64 *barrier) {
  return __scoped_atomic_load_n(barrier, __ATOMIC_ACQUIRE,
                                __MEMORY_SCOPE_WRKGRP);
}

// Returns the state before.
INLINE u64 update(u64 *barrier, u32 arrivals, u32 departures, u32 bytes) {
  u64 old = acquire(barrier);
  State next;
  do {
    next = unpack(old);
    next.pending -= arrivals;
    next.expected -= departures;
    next.bytes += bytes;
    if (next.pending == 0 && next.bytes == 0) {
      next.pending = next.expected;
      next.phase ^= 1;
    }
  } while (!__scoped_atomic_compare_exchange_n(
      barrier, &old, pack(next), false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE,
      __MEMORY_SCOPE_WRKGRP));
  return old;
}

} // namespace

extern "C" {

EXPORTED void __hipparcos_mbarrier_init(u64 *barrier, u32 count) {
  *barrier = pack({count, count, 0, 0});
}

EXPORTED u64 __hipparcos_mbarrier_arrive(u64 *barrier, u32 count) {
  return update(barrier, count, 0, 0);
}

EXPORTED u64 __hipparcos_mbarrier_arrive_drop(u64 *barrier, u32 count) {
  return update(barrier, count, count, 0);
}

EXPORTED void __hipparcos_mbarrier_expect_tx(u64 *barrier, u32 bytes) {
  update(barrier, 0, 0, bytes);
}

EXPORTED void __hipparcos_mbarrier_complete_tx(u64 *barrier, u32 bytes) {
  update(barrier, 0, 0, -bytes);
}

EXPORTED u32 __hipparcos_mbarrier_test_parity(const u64 *barrier, u32 parity) {
  return unpack(acquire(barrier)).phase != (parity & 1);
}

EXPORTED u32 __hipparcos_mbarrier_test(const u64 *barrier, u64 state) {
  return __hipparcos_mbarrier_test_parity(barrier, unpack(state).phase);
}

EXPORTED u32 __hipparcos_mbarrier_pending_count(u64 state) {
  return unpack(state).pending;
}
}
