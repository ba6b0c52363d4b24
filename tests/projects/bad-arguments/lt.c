// cuBLASLt refuses null, a stale or foreign handle, and sizes that overflow.
#include <cublasLt.h>
#include <stdio.h>
#include <stdlib.h>

#define GIVES(status, ...)                                                     \
  if ((__VA_ARGS__) != CUBLAS_STATUS_##status)                                 \
  printf("line %d is false\n", __LINE__), exit(1)

cublasLtHandle_t handle;
cublasLtMatmulDesc_t product;
float one = 1;

cublasStatus_t multiply(cublasLtMatrixLayout_t all, cudaStream_t stream) {
  return cublasLtMatmul(handle, product, &one, &one, all, &one, all, &one, &one,
                        all, &one, all, NULL, NULL, 0, stream);
}

int main(void) {
  cublasLtMatrixLayout_t small, wide, huge;
  cublasLtMatmulPreference_t preference;
  GIVES(INVALID_VALUE, cublasLtCreate(NULL));
  GIVES(INVALID_VALUE,
        cublasLtMatmulDescCreate(NULL, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  GIVES(INVALID_VALUE, cublasLtMatrixLayoutCreate(NULL, CUDA_R_32F, 1, 1, 1));
  GIVES(INVALID_VALUE, cublasLtMatmulPreferenceCreate(NULL));
  GIVES(SUCCESS, cublasLtCreate(&handle));
  GIVES(SUCCESS,
        cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  GIVES(SUCCESS, cublasLtMatrixLayoutCreate(&small, CUDA_R_32F, 1, 1, 1));
  GIVES(SUCCESS, cublasLtMatrixLayoutCreate(&huge, CUDA_R_32F, -1, -1, 1));
  GIVES(SUCCESS, cublasLtMatmulPreferenceCreate(&preference));

  GIVES(INVALID_VALUE, cublasLtMatmulDescSetAttribute(
                           product, CUBLASLT_MATMUL_DESC_TRANSA, NULL, 4));
  GIVES(INVALID_VALUE, cublasLtMatrixLayoutSetAttribute(
                           NULL, CUBLASLT_MATRIX_LAYOUT_ORDER, &one, 4));
  GIVES(INVALID_VALUE,
        cublasLtMatmulPreferenceSetAttribute(
            preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &one, -1));
  GIVES(INVALID_VALUE,
        cublasLtMatmulAlgoGetHeuristic(handle, product, small, small, small,
                                       small, preference, 1, NULL, NULL));
  GIVES(INVALID_VALUE, multiply(NULL, NULL));
  GIVES(INVALID_VALUE, multiply(small, (cudaStream_t)&one));
  GIVES(NOT_SUPPORTED, multiply(huge, NULL));
  GIVES(INVALID_VALUE, multiply((cublasLtMatrixLayout_t)product, NULL));
  GIVES(INVALID_VALUE, multiply((cublasLtMatrixLayout_t)&one, NULL));
  GIVES(SUCCESS, cublasLtMatrixLayoutDestroy(huge));
  GIVES(INVALID_VALUE, cublasLtMatrixLayoutDestroy(huge));
  GIVES(SUCCESS, cublasLtMatrixLayoutCreate(&wide, CUDA_R_32F, 1, 1, 2));
  GIVES(INVALID_VALUE, multiply(huge, NULL));
  // In place, C and D must lie alike.
  GIVES(INVALID_VALUE,
        cublasLtMatmul(handle, product, &one, &one, small, &one, small, &one,
                       &one, wide, &one, small, NULL, NULL, 0, NULL));
  GIVES(SUCCESS, cublasLtMatmulPreferenceDestroy(preference));
  GIVES(INVALID_VALUE,
        cublasLtMatmulPreferenceSetAttribute(
            preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &huge, 8));
  GIVES(SUCCESS, cublasLtMatmulDescDestroy(product));
  GIVES(INVALID_VALUE, multiply(small, NULL));
  GIVES(SUCCESS, cublasLtDestroy(handle));
  GIVES(NOT_INITIALIZED, multiply(small, NULL));
  GIVES(NOT_INITIALIZED, cublasLtDestroy(handle));
  GIVES(SUCCESS, cublasLtMatmulDescDestroy(NULL));
  GIVES(SUCCESS, cublasLtMatrixLayoutDestroy(NULL));
  GIVES(SUCCESS, cublasLtMatmulPreferenceDestroy(NULL));
}
