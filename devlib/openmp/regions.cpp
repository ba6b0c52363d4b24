// Parallel regions, and the routines that ask about them.
#include "state.h"

using namespace hipparcos;

extern "C" {

DEVICE void ENTRY(omp_start)(char *team_memory, u32 most_threads, u32 reduces) {
  state() = {.threads = 1,
             .team_threads = 1,
             .most_threads = most_threads,
             .next_threads = kAnyNumber,
             .schedule_kind = StaticKind,
             .schedule_chunk = 1,
             .reduces = reduces != 0,
             .team_memory = team_memory};
}

// A region's function takes these from the code around it.
DEVICE int ENTRY(omp_get_level)() { return state().level; }
DEVICE u32 ENTRY(omp_team_threads)() { return state().team_threads; }
DEVICE u32 ENTRY(omp_most_threads)() { return state().most_threads; }
DEVICE u32 ENTRY(omp_schedule_kind)() { return state().schedule_kind; }
DEVICE u32 ENTRY(omp_schedule_chunk)() { return state().schedule_chunk; }
DEVICE u32 ENTRY(omp_wanted_threads)(u32 is_parallel, u32 asked) {
  return !is_parallel ? 1 : asked == kAnyNumber ? state().next_threads : asked;
}

// Returns whether this thread runs the region. Only one that the kernel itself
// starts may spread: all others have one thread.
DEVICE u32 ENTRY(omp_enter)(u32 may_spread, u32 wanted, u32 level,
                            u32 team_threads, u32 most_threads,
                            u32 schedule_kind, u32 schedule_chunk) {
  State &own = state() = {.level = level + 1,
                          .threads = 1,
                          .team_threads = team_threads,
                          .most_threads = most_threads,
                          .next_threads = kAnyNumber,
                          .schedule_kind = schedule_kind,
                          .schedule_chunk = schedule_chunk};
  if (!may_spread)
    return true;
  own.is_spread = true;
  own.thread = __hipparcos_thread_index(0);
  own.threads = __hipparcos_block_size(0);
  own.is_partial = wanted < most_threads;
  if (own.is_partial)
    own.threads = least(own.threads, wanted ? wanted : 1);
  own.team_threads = own.threads;
  return !own.is_partial || own.thread < own.threads;
}

DEVICE void ENTRY(omp_leave)() {
  if (state().is_partial)
    while (__hipparcos_barrier_count(0)) {
    }
}

DEVICE int ENTRY(omp_get_thread_num)() { return state().thread; }
DEVICE int ENTRY(omp_get_num_threads)() { return state().threads; }
DEVICE int ENTRY(omp_get_team_num)() { return team(); }
DEVICE int ENTRY(omp_get_num_teams)() { return teams(); }
DEVICE int ENTRY(omp_get_max_teams)() { return teams(); }
DEVICE int ENTRY(omp_in_parallel)() { return state().team_threads > 1; }
DEVICE int ENTRY(omp_get_active_level)() { return state().team_threads > 1; }
DEVICE int ENTRY(omp_get_thread_limit)() { return __hipparcos_block_size(0); }
DEVICE int ENTRY(omp_get_teams_thread_limit)() {
  return __hipparcos_block_size(0);
}
DEVICE int ENTRY(omp_get_num_procs)() { return __hipparcos_block_size(0); }

DEVICE int ENTRY(omp_get_max_threads)() {
  const u32 most = state().level == 0 ? __hipparcos_block_size(0) : 1;
  return least(most, state().next_threads);
}

DEVICE void ENTRY(omp_set_num_threads)(int threads) {
  state().next_threads = threads > 0 ? threads : 1;
}

DEVICE void ENTRY(omp_set_schedule)(u32 kind, int chunk) {
  const u32 usual = (kind & ~Monotonic) == StaticKind ? 0 : 1;
  state().schedule_kind = kind;
  state().schedule_chunk = chunk > 0 ? chunk : usual;
}

DEVICE void ENTRY(omp_get_schedule)(u32 *kind, int *chunk) {
  *kind = state().schedule_kind;
  *chunk = state().schedule_chunk;
}

DEVICE int ENTRY(omp_get_ancestor_thread_num)(int level) {
  if (u32(level) > state().level)
    return -1;
  return level == 1 ? __hipparcos_thread_index(0) : 0;
}

DEVICE int ENTRY(omp_get_team_size)(int level) {
  if (u32(level) > state().level)
    return -1;
  return level == 1 ? state().team_threads : 1;
}

DEVICE int ENTRY(omp_get_max_active_levels)() { return 1; }
DEVICE int ENTRY(omp_get_supported_active_levels)() { return 1; }
DEVICE int ENTRY(omp_get_dynamic)() { return 0; }
DEVICE int ENTRY(omp_get_nested)() { return 0; }
DEVICE int ENTRY(omp_get_cancellation)() { return 0; }
DEVICE int ENTRY(omp_get_max_task_priority)() { return 0; }

// Threads are bound to no places.
DEVICE int ENTRY(omp_get_proc_bind)() { return 0; }
DEVICE int ENTRY(omp_get_num_places)() { return 0; }
DEVICE int ENTRY(omp_get_place_num)() { return -1; }
DEVICE int ENTRY(omp_get_place_num_procs)(int) { return 0; }
DEVICE int ENTRY(omp_get_partition_num_places)() { return 0; }
DEVICE void ENTRY(omp_get_place_proc_ids)(int, int *) {}
DEVICE void ENTRY(omp_get_partition_place_nums)(int *) {}
DEVICE void KMPC(push_proc_bind)(void *, int, int) {}

// The specification lets these have no effect where the ability is missing.
DEVICE void ENTRY(omp_set_dynamic)(int) {}
DEVICE void ENTRY(omp_set_nested)(int) {}
DEVICE void ENTRY(omp_set_max_active_levels)(int) {}

// clang only passes this number back to the runtime.
DEVICE int KMPC(global_thread_num)(void *) { return 0; }
DEVICE int KMPC(get_warp_size)() { return 32; }
DEVICE u32 KMPC(get_hardware_thread_id_in_block)() {
  return __hipparcos_thread_index(0);
}
DEVICE u32 KMPC(get_hardware_num_threads_in_block)() {
  return __hipparcos_block_size(0);
}
}
