// cuBLAS's types and symbols, which its two interfaces share.
#pragma once
#define CUBLAS_API_H_
#define CUBLASAPI
#define CUBLASWINAPI

#include "../../cuComplex.h"
#include "../../cuda_runtime_api.h"
#include "../../library_types.h"
#ifdef __cplusplus
#include "../../cuda_bf16.h"
#include "../../cuda_fp16.h"
#define __HIPPARCOS_BLAS_HALF __half
#else
#define __HIPPARCOS_BLAS_HALF unsigned short
#endif

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 8
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VER_BUILD 0
#define CUBLAS_VERSION 120800

typedef cudaDataType cublasDataType_t;

#include "cublas.h"

#ifdef __cplusplus
// Older programs name a data type to compute in, and the calls take that too.
extern "C++" {
inline cublasStatus_t
cublasGemmEx(cublasHandle_t _handle, cublasOperation_t _transa,
             cublasOperation_t _transb, int _m, int _n, int _k,
             const void *_alpha, const void *_a, cudaDataType _aType, int _lda,
             const void *_b, cudaDataType _bType, int _ldb, const void *_beta,
             void *_c, cudaDataType _cType, int _ldc, cudaDataType _compute,
             cublasGemmAlgo_t _algorithm) {
  return cublasGemmEx(_handle, _transa, _transb, _m, _n, _k, _alpha, _a, _aType,
                      _lda, _b, _bType, _ldb, _beta, _c, _cType, _ldc,
                      cublasComputeType_t(_compute), _algorithm);
}

inline cublasStatus_t
cublasGemmBatchedEx(cublasHandle_t _handle, cublasOperation_t _transa,
                    cublasOperation_t _transb, int _m, int _n, int _k,
                    const void *_alpha, const void *const *_a,
                    cudaDataType _aType, int _lda, const void *const *_b,
                    cudaDataType _bType, int _ldb, const void *_beta,
                    void *const *_c, cudaDataType _cType, int _ldc, int _count,
                    cudaDataType _compute, cublasGemmAlgo_t _algorithm) {
  return cublasGemmBatchedEx(_handle, _transa, _transb, _m, _n, _k, _alpha, _a,
                             _aType, _lda, _b, _bType, _ldb, _beta, _c, _cType,
                             _ldc, _count, cublasComputeType_t(_compute),
                             _algorithm);
}

inline cublasStatus_t cublasGemmStridedBatchedEx(
    cublasHandle_t _handle, cublasOperation_t _transa,
    cublasOperation_t _transb, int _m, int _n, int _k, const void *_alpha,
    const void *_a, cudaDataType _aType, int _lda, long long _strideA,
    const void *_b, cudaDataType _bType, int _ldb, long long _strideB,
    const void *_beta, void *_c, cudaDataType _cType, int _ldc,
    long long _strideC, int _count, cudaDataType _compute,
    cublasGemmAlgo_t _algorithm) {
  return cublasGemmStridedBatchedEx(
      _handle, _transa, _transb, _m, _n, _k, _alpha, _a, _aType, _lda, _strideA,
      _b, _bType, _ldb, _strideB, _beta, _c, _cType, _ldc, _strideC, _count,
      cublasComputeType_t(_compute), _algorithm);
}
}
#endif
