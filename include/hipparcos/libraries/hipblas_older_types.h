// The hipBLAS calls that take types, for hipblasDatatype_t. C converts that
// unasked.
#pragma once

extern "C++" {

inline hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n,
                                    const void *x, hipblasDatatype_t xType,
                                    int incx, const void *y,
                                    hipblasDatatype_t yType, int incy,
                                    void *result, hipblasDatatype_t resultType,
                                    hipblasDatatype_t executionType) {
  return hipblasDotEx(handle, n, x, hipDataType(xType), incx, y,
                      hipDataType(yType), incy, result, hipDataType(resultType),
                      hipDataType(executionType));
}

inline hipblasStatus_t
hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transa,
              hipblasOperation_t transb, int m, int n, int k, const void *alpha,
              const void *A, hipblasDatatype_t aType, int lda, const void *B,
              hipblasDatatype_t bType, int ldb, const void *beta, void *C,
              hipblasDatatype_t cType, int ldc, hipblasDatatype_t computeType,
              hipblasGemmAlgo_t algorithm) {
  return hipblasGemmEx(handle, transa, transb, m, n, k, alpha, A,
                       hipDataType(aType), lda, B, hipDataType(bType), ldb,
                       beta, C, hipDataType(cType), ldc,
                       hipblasComputeType_t(computeType), algorithm);
}

inline hipblasStatus_t hipblasGemmBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transa,
    hipblasOperation_t transb, int m, int n, int k, const void *alpha,
    const void *const A[], hipblasDatatype_t aType, int lda,
    const void *const B[], hipblasDatatype_t bType, int ldb, const void *beta,
    void *const C[], hipblasDatatype_t cType, int ldc, int count,
    hipblasDatatype_t computeType, hipblasGemmAlgo_t algorithm) {
  return hipblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, A,
                              hipDataType(aType), lda, B, hipDataType(bType),
                              ldb, beta, C, hipDataType(cType), ldc, count,
                              hipblasComputeType_t(computeType), algorithm);
}

inline hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transa,
    hipblasOperation_t transb, int m, int n, int k, const void *alpha,
    const void *A, hipblasDatatype_t aType, int lda, long long strideA,
    const void *B, hipblasDatatype_t bType, int ldb, long long strideB,
    const void *beta, void *C, hipblasDatatype_t cType, int ldc,
    long long strideC, int count, hipblasDatatype_t computeType,
    hipblasGemmAlgo_t algorithm) {
  return hipblasGemmStridedBatchedEx(
      handle, transa, transb, m, n, k, alpha, A, hipDataType(aType), lda,
      strideA, B, hipDataType(bType), ldb, strideB, beta, C, hipDataType(cType),
      ldc, strideC, count, hipblasComputeType_t(computeType), algorithm);
}
}
