// Shares a loop among teams or threads. clang counts its rounds in steps of
// one. A step may overflow the counter: the lowering then ends the loop.
#include "state.h"

using namespace hipparcos;

namespace {

// clang's numbers for the schedules.
enum Schedule : int {
  Static = 34,
  Runtime = 37,
  Automatic = 38,
  FirstOrdered = 65,
  LastOrdered = 71,
  Distribute = 92,
  Modifiers = 3 << 29,
};

// A block's worth of shorter chunks is far from overflowing a counter.
constexpr u32 kLongChunk = 1024;

template <class T> INLINE T saturating_sum(T a, T b) {
  return __builtin_elementwise_add_sat(a, b);
}

INLINE u64 saturating_product(u64 a, u64 b) {
  u64 product;
  return __builtin_mul_overflow(a, b, &product) ? ~u64(0) : product;
}

template <class T> struct Bounds {
  int *is_last;
  T *lower, *upper;
  __make_signed(T) *stride;

  using Count = __make_unsigned(T);

  INLINE Count rounds() const { return Count(*upper) - Count(*lower) + 1; }

  // Chunks go round the workers in turn.
  INLINE void take_chunks(u32 worker, u32 workers, Count chunk) const {
    if (chunk > kLongChunk && chunk > (rounds() - 1) / workers)
      return take_one_chunk(worker, chunk);
    *is_last = (rounds() - 1) / chunk % workers == worker;
    *stride = chunk * workers;
    *lower = Count(*lower) + chunk * worker;
    *upper = saturating_sum<T>(*lower, chunk - 1);
  }

  // For chunks that do not go round. Those past the end could overflow.
  INLINE void take_one_chunk(u32 worker, Count chunk) const {
    const Count all = rounds(), last = (all - 1) / chunk;
    const Count before = worker <= last ? chunk * worker : all;
    *is_last = worker == last;
    *stride = all - before;
    *lower = Count(*lower) + before;
    *upper = Count(*lower) + least(chunk, all - before) - 1;
  }

  // Each worker gets one part, and the parts differ by a round at most.
  INLINE void take_part(u32 worker, u32 workers) const {
    const Count all = rounds(), each = all / workers, extra = all % workers;
    const Count before = each * worker + least<Count>(worker, extra);
    const Count own = each + (worker < extra);
    *is_last = own > 0 && before + own == all;
    *stride = all;
    *lower = Count(*lower) + before;
    *upper = Count(*lower) + own - 1;
  }

  INLINE void take_all_or_none(bool takes) const {
    *is_last = takes;
    *stride = rounds();
    if (!takes)
      *lower = Count(*upper) + 1;
  }

  // As take_chunks, but all teams' chunks together may be more than the counter
  // holds, so a step beyond the loop's end stops there.
  INLINE void take_team_chunks(Count chunk) const {
    const Count all = rounds();
    // The lowering counts on such a chunk to have a round for each thread.
    const bool is_block = chunk == __hipparcos_block_size(0);
    if (!is_block && chunk > (all - 1) / teams())
      return take_one_chunk(team(), chunk);
    const Count before = least<u64>(u64(chunk) * team(), all);
    *is_last = (all - 1) / chunk % teams() == team();
    *stride = least<u64>(u64(chunk) * teams(), all - before);
    *lower = Count(*lower) + before;
    *upper = saturating_sum<T>(*lower, chunk - 1);
  }

  INLINE void share_among_threads(int schedule, Count chunk) const {
    if (state().is_doacross)
      take_all_or_none(state().thread == 0);
    else if ((schedule & ~Modifiers) == Static)
      take_part(state().thread, state().threads);
    else
      take_chunks(state().thread, state().threads, chunk ? chunk : 1);
  }

  INLINE void share_among_teams(int schedule, Count chunk) const {
    if ((schedule & ~Modifiers) == Distribute)
      return take_part(team(), teams());
    // Each chunk ends in a reduction, so where the program leaves the chunk
    // open, which clang fills in with the block's size, a team takes only one.
    const bool is_open = chunk == __hipparcos_block_size(0);
    if (state().reduces && __builtin_constant_p(is_open) && is_open) {
      const Count others = (rounds() - 1) / chunk / teams() * chunk;
      return take_one_chunk(team(), saturating_sum(others, chunk));
    }
    take_team_chunks(chunk ? chunk : 1);
  }

  INLINE bool take_next() const {
    State &own = state();
    if (own.next >= own.rounds)
      return false;
    const u64 end = own.next + least(own.chunk, own.rounds - own.next);
    *is_last = end == own.rounds;
    *lower = own.first + own.next;
    *upper = own.first + end - 1;
    *stride = 1;
    own.next = saturating_sum(own.next, own.stride);
    return true;
  }
};

// A dynamic schedule may hand its chunks out in any way, so they go round in
// turn, which needs no counter. The first thread runs all of an ordered loop.
template <class T>
INLINE void start_loop(int schedule, T lower, T upper, u64 chunk) {
  State &own = state();
  const int kind = schedule & ~Modifiers;
  own.first = lower;
  own.rounds = upper < lower ? 0 : u64(upper) - u64(lower) + 1;
  if (own.is_doacross || (kind >= FirstOrdered && kind <= LastOrdered))
    chunk = own.rounds;
  else if (kind == Runtime && own.schedule_chunk == 0)
    chunk = (own.rounds - 1) / own.threads + 1;
  else if (kind == Runtime)
    chunk = own.schedule_chunk;
  else if (kind == Automatic || chunk == 0)
    chunk = 1;
  own.chunk = chunk;
  own.stride = saturating_product(chunk, own.threads);
  own.next = saturating_product(chunk, own.thread);
}

} // namespace

#define LOOP_ENTRIES(suffix, T, Signed)                                        \
  DEVICE void KMPC(for_static_init_##suffix)(                                  \
      void *, int, int schedule, int *is_last, T *lower, T *upper,             \
      Signed *stride, Signed, Signed chunk) {                                  \
    Bounds<T>{is_last, lower, upper, stride}.share_among_threads(schedule,     \
                                                                 chunk);       \
  }                                                                            \
  DEVICE void KMPC(distribute_static_init_##suffix)(                           \
      void *, int, int schedule, int *is_last, T *lower, T *upper,             \
      Signed *stride, Signed, Signed chunk) {                                  \
    Bounds<T>{is_last, lower, upper, stride}.share_among_teams(schedule,       \
                                                               chunk);         \
  }                                                                            \
  DEVICE void KMPC(dispatch_init_##suffix)(void *, int, int schedule, T lower, \
                                           T upper, Signed, Signed chunk) {    \
    start_loop(schedule, lower, upper, chunk);                                 \
  }                                                                            \
  DEVICE int KMPC(dispatch_next_##suffix)(void *, int, int *is_last, T *lower, \
                                          T *upper, Signed *stride) {          \
    return Bounds<T>{is_last, lower, upper, stride}.take_next();               \
  }                                                                            \
  DEVICE void KMPC(dispatch_fini_##suffix)(void *, int) {}

extern "C" {

LOOP_ENTRIES(4, int, int)
LOOP_ENTRIES(4u, u32, int)
LOOP_ENTRIES(8, long long, long long)
LOOP_ENTRIES(8u, u64, long long)

DEVICE void KMPC(for_static_fini)(void *, int) {}
DEVICE void KMPC(distribute_static_fini)(void *, int) {}
DEVICE void KMPC(dispatch_deinit)(void *, int) {}
DEVICE void KMPC(ordered)(void *, int) {}
DEVICE void KMPC(end_ordered)(void *, int) {}

// One thread runs the rounds in order, which meets every dependence.
DEVICE void KMPC(doacross_init)(void *, int, int, void *) {
  state().is_doacross = true;
}
DEVICE void KMPC(doacross_fini)(void *, int) { state().is_doacross = false; }
DEVICE void KMPC(doacross_wait)(void *, int, void *) {}
DEVICE void KMPC(doacross_post)(void *, int, void *) {}
}
