// CUDA's warp matrix functions.
#pragma once
#pragma GCC system_header

#include "cuda_bf16.h"
#include "cuda_fp16.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#include "hipparcos/matrix.h"

namespace nvcuda {
namespace wmma {
using namespace __hipparcos::__matrix;
using __hipparcos::__matrix::mma_sync;

// Libraries name these in templates that few programs use. No fragment takes
// them.
namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

// Nothing defines it, so a kernel that reaches it fails to build.
template <class _Sums, class _First, class _Second, class _Addends>
__device__ void
bmma_sync(_Sums &, const _First &, const _Second &, const _Addends &,
          experimental::bmmaBitOp = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC);

// Rounds to ten bits of fraction, with ties away from zero.
__HIPPARCOS_DEVICE float __float_to_tf32(float __value) {
  const unsigned __bits = __float_as_uint(__value);
  return __value != __value ? __value
                            : __uint_as_float((__bits + 0x1000) & ~0x1fffu);
}

template <class _Sums, class _First, class _Second, class _Addends>
__HIPPARCOS_DEVICE void mma_sync(_Sums &__d, const _First &__a,
                                 const _Second &__b, const _Addends &__c,
                                 bool __saturate)
    __attribute__((enable_if(!__saturate,
                             "Hipparcos has no saturating matrix product"))) {
  mma_sync(__d, __a, __b, __c);
}

} // namespace wmma
} // namespace nvcuda
#endif
