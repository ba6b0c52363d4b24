// Device malloc and free: next fit in a bitmap with a bit for each 16 bytes.
// Freed neighbours merge by themselves, and no thread ever waits for another,
// since many devices do not promise that the other one runs.
#include "services.h"

using namespace hipparcos;

namespace {

constexpr u32 kUnitBytes = 16;
constexpr u32 kNone = ~0u;

// The heap starts with these counters. The bitmap and the units follow.
struct alignas(kUnitBytes) Counters {
  u32 cursor;
  u32 used_units;
};

// The unit before each block.
struct alignas(kUnitBytes) Header {
  u32 units;
};

// The bits of [first, end) that lie in the word of `first`.
INLINE u32 bits_in_word(u32 first, u32 end) {
  const u32 from_first = ~0u << first % 32;
  return end / 32 > first / 32 ? from_first : from_first & ~(~0u << end % 32);
}

INLINE u32 next_word(u32 unit) { return (unit | 31) + 1; }

class Heap {
public:
  INLINE Heap() {
    // The bitmap grows a unit at a time, which describes 128 others.
    const u64 all_units = services()->heap_bytes / kUnitBytes;
    const u64 groups = all_units ? (all_units - 1) / 129 : 0;
    const u32 bitmap_units = groups < 1u << 24 ? groups : 1u << 24;
    counters = global_pointer<Counters>(services()->heap);
    bitmap = reinterpret_cast<u32 *>(counters + 1);
    headers = reinterpret_cast<Header *>(counters + 1) + bitmap_units;
    capacity = bitmap_units * 128;
  }

  INLINE void *allocate(u64 bytes) {
    if (bytes >= u64(capacity) * kUnitBytes)
      return nullptr;
    const u32 units = (bytes + kUnitBytes - 1) / kUnitBytes + 1 + !bytes;
    if (units > capacity - load(&counters->used_units))
      return nullptr;
    const u32 first = place(units);
    if (first == kNone)
      return nullptr;
    fetch_add(&counters->used_units, units);
    fence();
    headers[first].units = units;
    return &headers[first + 1];
  }

  INLINE void release(void *block) {
    const u32 first = (u64(block) - u64(headers)) / kUnitBytes - 1;
    if (first >= capacity)
      __hipparcos_fail(Trap);
    const u32 units = headers[first].units;
    if (units == 0 || units > capacity - first)
      __hipparcos_fail(Trap);
    headers[first].units = 0;
    fetch_add(&counters->used_units, -units);
    fence();
    clear(first, first + units);
  }

private:
  // The cursor gives threads that allocate at once different places to try.
  // From there the search goes to the end, then once more from the start.
  INLINE u32 place(u32 units) {
    const u32 hint = fetch_add(&counters->cursor, units) % capacity;
    bool wrapped = false;
    for (u32 first = hint;;) {
      if (units > capacity - first) {
        if (wrapped)
          return kNone;
        wrapped = true;
        first = 0;
      }
      const u32 after = after_obstacle(first, first + units);
      if (after != kNone) {
        first = after;
      } else if (claim(first, first + units)) {
        if (first != hint)
          store(&counters->cursor, first + units);
        return first;
      } else {
        first += 1;
      }
    }
  }

  // The unit after the taken ones that keep a block from starting at `first`.
  INLINE u32 after_obstacle(u32 first, u32 end) const {
    for (u32 unit = first; unit < end; unit = next_word(unit)) {
      const u32 word = load(&bitmap[unit / 32]);
      if (word == ~0u)
        return next_word(unit);
      if (const u32 taken = word & bits_in_word(unit, end))
        return next_word(unit) - __builtin_clz(taken);
    }
    return kNone;
  }

  // Takes all of the units, or none if another thread is faster.
  INLINE bool claim(u32 first, u32 end) {
    for (u32 unit = first; unit < end; unit = next_word(unit)) {
      const u32 wanted = bits_in_word(unit, end);
      const u32 before = __scoped_atomic_fetch_or(
          &bitmap[unit / 32], wanted, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
      if (before & wanted) {
        clear_bits(unit, wanted & ~before);
        clear(first, unit);
        return false;
      }
    }
    return true;
  }

  INLINE void clear(u32 first, u32 end) {
    for (u32 unit = first; unit < end; unit = next_word(unit))
      clear_bits(unit, bits_in_word(unit, end));
  }

  INLINE void clear_bits(u32 unit, u32 bits) {
    __scoped_atomic_fetch_and(&bitmap[unit / 32], ~bits, __ATOMIC_RELAXED,
                              __MEMORY_SCOPE_DEVICE);
  }

  Counters *counters;
  u32 *bitmap;
  Header *headers;
  u32 capacity;
};

} // namespace

extern "C" {

OUTLINED void *__hipparcos_malloc(u64 bytes) { return Heap().allocate(bytes); }

OUTLINED void __hipparcos_free(void *block) {
  if (block)
    Heap().release(block);
}

// The address of the underlying block is kept just before the aligned one.
DEVICE void *__hipparcos_aligned_new(u64 bytes, u64 alignment) {
  void *block = __hipparcos_malloc(bytes + alignment);
  if (!block)
    return nullptr;
  char *aligned =
      static_cast<char *>(block) + alignment - u64(block) % alignment;
  reinterpret_cast<void **>(aligned)[-1] = block;
  return aligned;
}

DEVICE void __hipparcos_aligned_delete(void *aligned) {
  if (aligned)
    __hipparcos_free(static_cast<void **>(aligned)[-1]);
}
}
