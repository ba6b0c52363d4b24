// Parallel regions, and the routines that ask about them.
#include "state.h"

using namespace hipparcos;

extern "C" {

DEVICE void ENTRY(omp_start)(char *team_memory, u32 most_threads, u32 reduces) {
  state() = {.threads = 1,
             .team_threads = 1,
             .most_threads = most_threads,
             .reduces = reduces != 0,
             .team_memory = team_memory};
}

// A region's function takes these three from the code around it.
DEVICE int ENTRY(omp_get_level)() { return state().level; }
DEVICE u32 ENTRY(omp_team_threads)() { return state().team_threads; }
DEVICE u32 ENTRY(omp_most_threads)() { return state().most_threads; }

// Returns whether this thread runs the region. A nested one has one thread.
DEVICE u32 ENTRY(omp_enter)(u32 level, u32 team_threads, u32 most_threads,
                            u32 is_parallel, int asked) {
  State &own = state() = {.level = level + 1,
                          .threads = 1,
                          .team_threads = team_threads,
                          .most_threads = most_threads};
  if (level > 0)
    return true;
  const u32 wanted = is_parallel ? asked : 1;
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
  return state().level == 0 ? __hipparcos_block_size(0) : 1;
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
DEVICE int ENTRY(omp_is_initial_device)() { return 0; }

// The specification lets these have no effect where the ability is missing.
DEVICE void ENTRY(omp_set_dynamic)(int) {}
DEVICE void ENTRY(omp_set_nested)(int) {}
DEVICE void ENTRY(omp_set_max_active_levels)(int) {}

// The runtime fills this in; see crates/container/src/openmp.rs.
DEVICE u32 __hipparcos_omp_device_numbers[2];

DEVICE int ENTRY(omp_get_device_num)() {
  return __hipparcos_omp_device_numbers[0];
}
DEVICE int ENTRY(omp_get_num_devices)() {
  return __hipparcos_omp_device_numbers[1];
}
DEVICE int ENTRY(omp_get_initial_device)() {
  return __hipparcos_omp_device_numbers[1];
}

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
