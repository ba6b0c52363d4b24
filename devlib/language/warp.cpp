// The portable bodies of the warp-wide matches and reductions. Their loops have
// fixed counts, so that every lane meets the same warp calls whatever the mask.
#include <hipparcos/native.h>

#define DEVICE __attribute__((device))

namespace {

// Each lane points at the next that takes part, and each step doubles the
// stretch of that chain which it has combined. The first lane ends with all.
template <class Value, class Combine>
DEVICE Value reduce(unsigned mask, Value value, Combine combine) {
  constexpr int end = 32;
  const unsigned members = __hipparcos_ballot(mask, 1);
  const unsigned lane = __hipparcos_lane();
  unsigned next = __builtin_ctzg(members & (~1u << lane), end);
#pragma unroll
  for (int step = 0; step < 5; ++step) {
    const bool has_next = next != end;
    const unsigned source = has_next ? next : lane;
    const Value other = __hipparcos_shuffle(mask, value, source);
    next = __hipparcos_shuffle(mask, next, source);
    value = has_next ? combine(value, other) : value;
  }
  return __hipparcos_shuffle(mask, value, __builtin_ctzg(members, 0));
}

} // namespace

DEVICE unsigned __hipparcos_native_match_any(unsigned mask, unsigned value) {
  unsigned peers = 0;
  for (unsigned lane = 0; lane < 32; ++lane)
    peers |= unsigned(__hipparcos_shuffle(mask, value, lane) == value) << lane;
  return peers & __hipparcos_ballot(mask, 1);
}

#define REDUCTION(name, Value, combined)                                       \
  DEVICE Value __hipparcos_native_reduce_##name(unsigned mask, Value value) {  \
    return reduce(mask, value, [](Value a, Value b) { return combined; });     \
  }

REDUCTION(add, unsigned, a + b)
REDUCTION(min, int, a < b ? a : b)
REDUCTION(max, int, a < b ? b : a)
REDUCTION(umin, unsigned, a < b ? a : b)
REDUCTION(umax, unsigned, a < b ? b : a)
REDUCTION(and, unsigned, (a & b))
REDUCTION(or, unsigned, a | b)
REDUCTION(xor, unsigned, a ^ b)
