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

} // namespace

extern "C" {

DEVICE u32 KMPC(shuffle_int32)(u32 value, short distance, short) {
  return from_further_thread(value, distance);
}

DEVICE u64 KMPC(shuffle_int64)(u64 value, short distance, short) {
  return from_further_thread(value, distance);
}

__attribute__((device, always_inline)) int
KMPC(nvptx_parallel_reduce_nowait_v2)(void *, u64, void *list,
                                      Exchange exchange, void *) {
#pragma nounroll
  for (u32 lists = state().threads; lists > 1; lists = (lists + 1) / 2)
    exchange(list, state().thread, lists / 2, kContiguousThreads);
  return state().thread == 0;
}

DEVICE void *KMPC(reduction_get_fixed_buffer)() {
  return state().team_memory + kTeamHeaderBytes;
}

// Each team leaves its record. The last to do so combines all, in their order,
// so no team waits and the result repeats.
__attribute__((device, always_inline)) int KMPC(nvptx_teams_reduce_nowait_v2)(
    void *, void *records, u32, u64, void *list, Exchange, void *,
    Transfer to_record, Transfer, Transfer from_record, Transfer add_record) {
  if (__hipparcos_thread_index(0) != 0)
    return 0;
  u32 *const finished = reinterpret_cast<u32 *>(state().team_memory);
  to_record(records, team(), list);
  fence();
  if (fetch_add(finished, 1) != teams() - 1)
    return 0;
  fence();
  store(finished, 0);
  from_record(records, 0, list);
  for (u32 other = 1; other < teams(); ++other)
    add_record(records, other, list);
  return 1;
}
}
