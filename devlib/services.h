// What the files of the device library share. The lowering resolves a call of
// an undefined function NAME to this library's __hipparcos_NAME.
#pragma once

#include <hipparcos/primitives.h>

#define DEVICE __attribute__((device))
#define INLINE __attribute__((device, always_inline)) inline
#define OUTLINED __attribute__((device, noinline, cold))

namespace hipparcos {

using u32 = unsigned;
using u64 = unsigned long long;

// Mirrors crates/container/src/services.rs.
struct Services {
  u32 status;
  u32 print_used;
  u32 print_capacity;
  u32 stack_bytes;
  u64 print_buffer;
  u64 heap;
  u64 heap_bytes;
  u64 grid_barrier;
  u32 started_blocks;
  u64 nanoseconds;
  u64 cycles;
  u64 time;
};

enum Failure : u32 {
  Trap = 1,
  Assert = 2,
  StackOverflow = 3,
  BadCall = 4,
  NotCooperative = 5,
};

INLINE Services *services() {
  return static_cast<Services *>(__hipparcos_services());
}

// Tells the optimiser that the address lies in global memory.
template <class T> INLINE T *global_pointer(u64 address) {
  return (T *)(__attribute__((address_space(1))) T *)address;
}

INLINE u32 load(const u32 *word) {
  return __scoped_atomic_load_n(word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}

INLINE void store(u32 *word, u32 value) {
  __scoped_atomic_store_n(word, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}

INLINE u32 fetch_add(u32 *word, u32 value) {
  return __scoped_atomic_fetch_add(word, value, __ATOMIC_RELAXED,
                                   __MEMORY_SCOPE_DEVICE);
}

INLINE void fence() {
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE);
}

} // namespace hipparcos
