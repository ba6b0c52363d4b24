// LLVM's extensions for kernels in the style of CUDA, as <ompx.h> declares
// them.
#include "state.h"

using namespace hipparcos;

namespace {

INLINE u32 shuffle_down(u64 mask, u32 value, u32 distance, u32 width) {
  const u32 lane = __hipparcos_lane();
  const bool is_inside = lane % width + distance < width;
  return __hipparcos_shuffle(mask, value, is_inside ? lane + distance : lane);
}

INLINE u64 shuffle_down(u64 mask, u64 value, u32 distance, u32 width) {
  const u64 high = shuffle_down(mask, u32(value >> 32), distance, width);
  return high << 32 | shuffle_down(mask, u32(value), distance, width);
}

} // namespace

#define ON_AXIS(name, primitive)                                               \
  DEVICE int ENTRY(ompx_##name)(int axis) {                                    \
    return axis == 0 ? primitive(0) : axis == 1 ? primitive(1) : primitive(2); \
  }

// The header's default width is AMD's, which exceeds our warp.
#define SHUFFLE_DOWN(suffix, T, Word)                                          \
  DEVICE T ENTRY(ompx_shfl_down_sync_##suffix)(u64 mask, T value,              \
                                               u32 distance, u32 width) {      \
    const Word word = __builtin_bit_cast(Word, value);                         \
    return __builtin_bit_cast(                                                 \
        T, shuffle_down(mask, word, distance, least(width, 32u)));             \
  }

extern "C" {

ON_AXIS(thread_id, __hipparcos_thread_index)
ON_AXIS(block_id, __hipparcos_block_index)
ON_AXIS(block_dim, __hipparcos_block_size)
ON_AXIS(grid_dim, __hipparcos_grid_size)

SHUFFLE_DOWN(i, int, u32)
SHUFFLE_DOWN(f, float, u32)
SHUFFLE_DOWN(l, long, u64)
SHUFFLE_DOWN(d, double, u64)

DEVICE void ENTRY(ompx_sync_block)(int) { __hipparcos_barrier(); }
DEVICE void ENTRY(ompx_sync_block_acq_rel)() { __hipparcos_barrier(); }
DEVICE void ENTRY(ompx_sync_block_divergent)(int) { __hipparcos_barrier(); }
DEVICE u64 ENTRY(ompx_ballot_sync)(u64 mask, int predicate) {
  return __hipparcos_ballot(mask, predicate);
}

extern __attribute__((shared)) char __hipparcos_omp_dynamic_team_memory[];

DEVICE void *ENTRY(llvm_omp_target_dynamic_shared_alloc)() {
  return __hipparcos_dynamic_shared_bytes()
             ? __hipparcos_omp_dynamic_team_memory
             : nullptr;
}
}
