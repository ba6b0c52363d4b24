// Every allocator takes from the heap, which all threads of all teams reach.
#include "state.h"

using namespace hipparcos;

extern "C" {
DEVICE void *__hipparcos_aligned_new(u64 bytes, u64 alignment);
DEVICE void __hipparcos_aligned_delete(void *block);
}

namespace {

// A block has this much room before it: for its size, then for aligned_new.
constexpr u64 kLeastAlignment = 16;

// Only the trait `alignment` matters, so the handle of an allocator that device
// code makes is its alignment, shifted past the predefined handles.
constexpr u32 kHandleShift = 16;
constexpr int kAlignmentTrait = 2;

struct Trait {
  int key;
  u64 value;
};

INLINE u64 greatest(u64 a, u64 b) { return a < b ? b : a; }
INLINE u64 &size_of(void *block) { return static_cast<u64 *>(block)[-2]; }

} // namespace

extern "C" {

DEVICE u64 ENTRY(omp_init_allocator)(u64, int count, const Trait *traits) {
  u64 alignment = kLeastAlignment;
  for (int index = 0; index < count; ++index)
    if (traits[index].key == kAlignmentTrait)
      alignment = greatest(alignment, traits[index].value);
  return alignment << kHandleShift;
}
DEVICE void ENTRY(omp_destroy_allocator)(u64) {}

DEVICE void *ENTRY(omp_aligned_alloc)(u64 alignment, u64 bytes, u64 allocator) {
  alignment = greatest(alignment, allocator >> kHandleShift);
  alignment = greatest(alignment, kLeastAlignment);
  if (bytes == 0 || bytes + alignment < bytes)
    return nullptr;
  void *const block = __hipparcos_aligned_new(bytes, alignment);
  if (block)
    size_of(block) = bytes;
  return block;
}

DEVICE void *ENTRY(omp_aligned_calloc)(u64 alignment, u64 count, u64 each,
                                       u64 allocator) {
  u64 bytes;
  if (__builtin_mul_overflow(count, each, &bytes))
    return nullptr;
  void *const block = ENTRY(omp_aligned_alloc)(alignment, bytes, allocator);
  return block ? __builtin_memset(block, 0, bytes) : nullptr;
}

DEVICE void *ENTRY(omp_alloc)(u64 bytes, u64 allocator) {
  return ENTRY(omp_aligned_alloc)(1, bytes, allocator);
}
DEVICE void *ENTRY(omp_calloc)(u64 count, u64 each, u64 allocator) {
  return ENTRY(omp_aligned_calloc)(1, count, each, allocator);
}
DEVICE void ENTRY(omp_free)(void *block, u64) {
  __hipparcos_aligned_delete(block);
}

DEVICE void *ENTRY(omp_realloc)(void *old, u64 bytes, u64 allocator, u64) {
  void *const block = ENTRY(omp_alloc)(bytes, allocator);
  if (block && old)
    __builtin_memcpy(block, old, least(bytes, size_of(old)));
  if (block || bytes == 0)
    __hipparcos_aligned_delete(old);
  return block;
}

// clang calls these for `allocate` and `uses_allocators`, and checks no result.
DEVICE void *KMPC(aligned_alloc)(int, u64 alignment, u64 bytes,
                                 void *allocator) {
  void *const block =
      ENTRY(omp_aligned_alloc)(alignment, bytes, u64(allocator));
  if (!block && bytes)
    __hipparcos_fail(Trap);
  return block;
}
DEVICE void *KMPC(alloc)(int, u64 bytes, void *allocator) {
  return KMPC(aligned_alloc)(0, 1, bytes, allocator);
}
DEVICE void KMPC(free)(int, void *block, void *) {
  __hipparcos_aligned_delete(block);
}
DEVICE void *KMPC(init_allocator)(int, void *, int count, const Trait *traits) {
  return reinterpret_cast<void *>(ENTRY(omp_init_allocator)(0, count, traits));
}
DEVICE void KMPC(destroy_allocator)(int, void *) {}
}
