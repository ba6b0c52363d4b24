// cuBLASLt.
#pragma once

#include "cublas_api.h"
#include <stdint.h>
#include <stdio.h>

// A program may keep the descriptions in structures of its own.
typedef struct cublasLtMatmulDescOpaque_t {
  uint64_t data[32];
} cublasLtMatmulDescOpaque_t;
typedef struct cublasLtMatrixLayoutOpaque_t {
  uint64_t data[8];
} cublasLtMatrixLayoutOpaque_t;
typedef struct cublasLtMatmulPreferenceOpaque_t {
  uint64_t data[8];
} cublasLtMatmulPreferenceOpaque_t;

#include "hipparcos/libraries/cublasLt.h"

static __inline__ cublasStatus_t
cublasLtMatmulDescInit(cublasLtMatmulDesc_t _product,
                       cublasComputeType_t _compute, cudaDataType _factors) {
  return cublasLtMatmulDescInit_internal(_product, sizeof *_product, _compute,
                                         _factors);
}

static __inline__ cublasStatus_t
cublasLtMatrixLayoutInit(cublasLtMatrixLayout_t _layout, cudaDataType _elements,
                         uint64_t _rows, uint64_t _columns, int64_t _pitch) {
  return cublasLtMatrixLayoutInit_internal(_layout, sizeof *_layout, _elements,
                                           _rows, _columns, _pitch);
}

static __inline__ cublasStatus_t
cublasLtMatmulPreferenceInit(cublasLtMatmulPreference_t _preference) {
  return cublasLtMatmulPreferenceInit_internal(_preference,
                                               sizeof *_preference);
}
