// OpenMP's device runtime. A team is a block, and clang's entry point NAME is
// __hipparcos_NAME here. The lowering decides which threads run a team's serial
// code (crates/compiler/lower/src/kernel/openmp).
#pragma once
#include "../services.h"

#define ENTRY(name) __hipparcos_##name
#define KMPC(name) __hipparcos___kmpc_##name

namespace hipparcos {

// A number of threads that the program leaves to the runtime.
constexpr u32 kAnyNumber = ~0u;

// The values of omp_sched_t.
enum ScheduleKind : u32 { StaticKind = 1, Monotonic = 1u << 31 };

// What a thread knows of its innermost parallel region, or of the serial code.
// It lives on the stack of that code, where nearly all of it folds away.
struct State {
  u32 level;
  u32 thread;
  u32 threads;
  // Of the outermost region, the only one that has more than one.
  u32 team_threads;
  // The largest block of a generic kernel. Zero for an SPMD kernel, whose block
  // the host has fitted to the region's clauses.
  u32 most_threads;
  // What omp_set_num_threads and omp_set_schedule have chosen.
  u32 next_threads;
  u32 schedule_kind;
  u32 schedule_chunk;
  // The block's threads run this region together.
  bool is_spread;
  // The block may have threads that the region leaves idle.
  bool is_partial;
  // The rounds of the loop at hand depend on each other.
  bool is_doacross;
  bool in_task;
  bool in_final_task;
  // The teams reduce; only the serial code knows this and the next.
  bool reduces;
  char *team_memory;
  // The loop whose chunks the thread asks for, counted from its first round.
  u64 first, rounds, next, stride, chunk;
};
static_assert(sizeof(State) <= 128, "the lowering reserves this much");

// The lowering replaces this.
extern "C" __HIPPARCOS_PURE State *__hipparcos_omp_state();

INLINE State &state() { return *__hipparcos_omp_state(); }
INLINE u32 team() { return __hipparcos_block_index(0); }
INLINE u32 teams() { return __hipparcos_grid_size(0); }

template <class T> INLINE T least(T a, T b) { return a < b ? a : b; }

// Idle threads wait in the same counting barrier, until no thread is at work.
INLINE void region_barrier() {
  if (!state().is_spread)
    return;
  if (state().is_partial)
    __hipparcos_barrier_count(1);
  else
    __hipparcos_barrier();
}

} // namespace hipparcos
