// PTX's barriers for a part of a block. As on NVIDIA's GPUs, whole warps
// arrive, and each counts as 32 threads.
#include "services.h"

using namespace hipparcos;

namespace {

// A barrier's word counts its rounds above the threads that have arrived.
constexpr u32 kRound = 1u << 16;

// Returns the round in which the warp has arrived.
INLINE u32 count_warp(u32 *barrier, u32 threads) {
  u32 old = __scoped_atomic_load_n(barrier, __ATOMIC_RELAXED,
                                   __MEMORY_SCOPE_WRKGRP),
      next;
  do {
    next =
        old % kRound + 32 >= threads ? (old / kRound + 1) * kRound : old + 32;
  } while (!__scoped_atomic_compare_exchange_n(
      barrier, &old, next, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED,
      __MEMORY_SCOPE_WRKGRP));
  return old / kRound;
}

} // namespace

// It is inlined, so that the lowering sees that its loop waits.
extern "C" __attribute__((device, always_inline)) void
__hipparcos_ptx_named_barrier(u32 *barriers, u32 number, u32 threads,
                              u32 waits) {
  u32 *const barrier = barriers + number % 16;
  __hipparcos_sync_warp(~0u);
  const u32 leader = __builtin_ctz(__hipparcos_ballot(~0u, 1));
  const u32 own =
      __hipparcos_lane() == leader ? count_warp(barrier, threads) : 0;
  const u32 round = __hipparcos_shuffle(~0u, own, leader);
  if (!waits)
    return;
  while (
      __scoped_atomic_load_n(barrier, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_WRKGRP) /
          kRound ==
      round) {
  }
  __hipparcos_sync_warp(~0u);
}
