// cuBLAS's older interface, which has no handles.
#pragma once
#define CUBLAS_H_

#ifdef CUBLAS_V2_H_
#error "cublas.h must come before cublas_v2.h, cublasLt.h and cusolverDn.h"
#endif

#include "cuda_runtime.h"
#include "hipparcos/libraries/cublas_base.h"

#define cublasStatus cublasStatus_t

// The place of a letter among some capitals. Another letter gives a number that
// every call refuses.
static __inline__ int __hipparcos_blas_choice(char __letter,
                                              const char *__choices) {
  int __place;
  for (__place = 0; __choices[__place]; ++__place)
    if ((__letter & ~0x20) == __choices[__place])
      return __place;
  return -1;
}

#define __hipparcos_blas_operation(letter)                                     \
  (cublasOperation_t) __hipparcos_blas_choice(letter, "NTC")
#define __hipparcos_blas_fill(letter)                                          \
  (cublasFillMode_t) __hipparcos_blas_choice(letter, "LU")
#define __hipparcos_blas_diagonal(letter)                                      \
  (cublasDiagType_t) __hipparcos_blas_choice(letter, "NU")
#define __hipparcos_blas_side(letter)                                          \
  (cublasSideMode_t) __hipparcos_blas_choice(letter, "LR")

#include "hipparcos/libraries/cublas_legacy.h"

static __inline__ cublasStatus_t cublasGetVersion(int *__version) {
  return cublasGetVersion_v2(cublasGetLegacyHandle(), __version);
}
