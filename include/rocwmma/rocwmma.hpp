// rocWMMA's spelling of the warp matrix functions.
#pragma once
#pragma GCC system_header

#include "../hip/hip_bf16.h"
#include "../hip/hip_bfloat16.h"
#include "../hip/hip_runtime.h"
#include "../hipparcos/matrix.h"

namespace __hipparcos {
namespace __matrix {
template <> struct __product<_Float16> : __product<__half> {
  typedef _Float16 __stored;
};
template <> struct __product<hip_bfloat16> : __product<__hip_bfloat16> {
  typedef hip_bfloat16 __stored;
};
} // namespace __matrix
} // namespace __hipparcos

namespace rocwmma {
using namespace __hipparcos::__matrix;

typedef _Float16 float16_t;
typedef __half hfloat16_t;
typedef hip_bfloat16 bfloat16_t;
typedef float float32_t;
typedef double float64_t;
#ifndef __HIPPARCOS_RTC__
using ::int32_t;
using ::int8_t;
using ::uint32_t;
#endif

struct Constants {
  static constexpr unsigned AMDGCN_WAVE_SIZE = 32;
};

template <class _Top, class _Bottom>
__HIPPARCOS_BOTH constexpr _Top ceilDiv(_Top __top, _Bottom __bottom) {
  return (__top + __bottom - 1) / __bottom;
}
__HIPPARCOS_DEVICE void synchronize_workgroup() { __syncthreads(); }

} // namespace rocwmma
