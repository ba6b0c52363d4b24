// Shares a loop among teams or threads. clang counts its rounds in steps of
// one.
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

template <class T> struct Bounds {
  int *is_last;
  T *lower, *upper;
  __make_signed(T) *stride;

  using Count = __make_unsigned(T);

  INLINE Count rounds() const { return Count(*upper) - Count(*lower) + 1; }

  // The longest step that the counter can take from the last round.
  INLINE Count headroom() const {
    return (~Count(0) >> __is_signed(T)) - Count(*upper);
  }

  // A chunk so long that no worker has a second.
  INLINE Count even_share(u32 workers) const {
    return (rounds() - 1) / workers + 1;
  }

  // Chunks go round the workers in turn. With chunks of one, clang may ignore
  // the upper bound, so they cannot grow.
  INLINE void take_chunks(u32 worker, u32 workers, Count chunk) const {
    if (chunk > kLongChunk && chunk > (rounds() - 1) / workers)
      return take_one_chunk(worker, chunk);
    if (chunk > 1 && chunk * workers > headroom())
      return take_one_chunk(worker, even_share(workers));
    *is_last = (rounds() - 1) / chunk % workers == worker;
    *stride = chunk * workers;
    *lower = Count(*lower) + chunk * worker;
    *upper = Count(*lower) + chunk - 1;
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

  // As take_chunks, but all teams' chunks together may be nearly twice the
  // loop, so a step beyond its end stops there, before the counter overflows.
  INLINE void take_team_chunks(Count chunk) const {
    const Count all = rounds();
    const bool is_block = chunk == __hipparcos_block_size(0);
    if (!is_block)
      chunk = least(chunk, all);
    const u64 step = u64(chunk) * teams();
    u32 working = teams();
    if (__builtin_expect(step < all && step > headroom(), false)) {
      if (!is_block)
        return take_one_chunk(team(), even_share(teams()));
      // The lowering counts on a round for each thread, so some teams rest.
      working = headroom() < chunk ? 1 : headroom() / chunk;
    }
    const bool rests = working < teams() && team() >= working;
    const Count before = rests ? all : least<u64>(u64(chunk) * team(), all);
    *is_last = (all - 1) / chunk % working == team();
    *stride = least<u64>(u64(chunk) * working, all - before);
    *lower = Count(*lower) + before;
    *upper =
        Count(*lower) + (is_block ? chunk : least(chunk, all - before)) - 1;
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
    if (state().reduces && __builtin_constant_p(is_open) && is_open)
      chunk *= (rounds() - 1) / chunk / teams() + 1;
    take_team_chunks(chunk ? chunk : 1);
  }

  INLINE bool take_next() const {
    State &own = state();
    if (own.next >= own.rounds)
      return false;
    const u64 end = least(own.next + own.chunk, own.rounds);
    *is_last = end == own.rounds;
    *lower = own.first + own.next;
    *upper = own.first + end - 1;
    *stride = 1;
    own.next += own.stride;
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
    chunk = (own.rounds + own.threads - 1) / own.threads;
  else if (kind == Runtime)
    chunk = own.schedule_chunk;
  else if (kind == Automatic || chunk == 0)
    chunk = 1;
  own.chunk = chunk;
  own.stride = chunk * own.threads;
  own.next = chunk * own.thread;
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
