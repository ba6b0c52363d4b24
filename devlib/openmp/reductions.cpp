// Reductions. clang gives functions that move and combine a thread's list of
// values; the thread for which an entry returns 1 adds its list to the
// original.
#include "state.h"

using namespace hipparcos;

namespace {

// Gets the list of the thread `distance` further on. A thread below `distance`
// combines it with its own, and the others take it over.
using Exchange = void (*)(void *list, short thread, short distance, short way);
constexpr short kContiguousThreads = 1;

// Copies or combines, between a list and the record of a team.
using Transfer = void (*)(void *records, int team, void *list);

// As in crates/container/src/openmp.rs.
constexpr u32 kTeamHeaderBytes = 128;

// The whole team stands in for clang's warp, whose width is not ours.
template <class Word>
INLINE Word from_further_thread(Word value, u32 distance) {
  __attribute__((shared)) static Word words[1024];
  words[state().thread] = value;
  region_barrier();
  value = words[least(state().thread + distance, state().threads - 1)];
  region_barrier();
  return value;
}

// Leaves the result with the first thread.
INLINE void combine_lists(void *list, Exchange exchange) {
#pragma nounroll
  for (u32 lists = state().threads; lists > 1; lists = (lists + 1) / 2)
    exchange(list, state().thread, lists / 2, kContiguousThreads);
}

} // namespace

extern "C" {

// Whether all threads run the serial code, each with variables of its own. The
// lowering replaces this.
__HIPPARCOS_PURE u32 __hipparcos_omp_has_own_lists();

DEVICE u32 KMPC(shuffle_int32)(u32 value, short distance, short) {
  return from_further_thread(value, distance);
}

DEVICE u64 KMPC(shuffle_int64)(u64 value, short distance, short) {
  return from_further_thread(value, distance);
}

__attribute__((device, always_inline)) int
KMPC(nvptx_parallel_reduce_nowait_v2)(void *, u64, void *list,
                                      Exchange exchange, void *) {
  combine_lists(list, exchange);
  return state().thread == 0;
}

DEVICE void *KMPC(reduction_get_fixed_buffer)() {
  return state().team_memory + kTeamHeaderBytes;
}

// Each team leaves its record. The last to do so combines all, in a fixed
// order, so no team waits and the result repeats.
__attribute__((device, always_inline)) int KMPC(nvptx_teams_reduce_nowait_v2)(
    void *, void *records, u32, u64, void *list, Exchange exchange, void *,
    Transfer to_record, Transfer, Transfer from_record, Transfer add_record) {
  const u32 thread = __hipparcos_thread_index(0);
  u32 *const finished = reinterpret_cast<u32 *>(state().team_memory);
  bool is_last = false;
  if (thread == 0) {
    to_record(records, team(), list);
    fence();
    is_last = fetch_add(finished, 1) == teams() - 1;
  }
  const bool all_help = __hipparcos_omp_has_own_lists();
  if (!(all_help ? __hipparcos_barrier_count(is_last) : is_last))
    return 0;
  fence();
  if (thread == 0)
    store(finished, 0);
  const u32 helpers = all_help ? least(__hipparcos_block_size(0), teams()) : 1;
  if (thread < helpers) {
    from_record(records, thread, list);
    for (u32 other = thread + helpers; other < teams(); other += helpers)
      add_record(records, other, list);
  }
  if (all_help) {
    const State serial = state();
    state() = {.thread = thread, .threads = helpers, .is_spread = true};
    combine_lists(list, exchange);
    state() = serial;
  }
  return thread == 0;
}
}
