// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct cublasContext *cublasHandle_t;
typedef enum {
  CUBLAS_STATUS_SUCCESS = 0,
  CUBLAS_STATUS_NOT_INITIALIZED = 1,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH = 8,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR = 14,
  CUBLAS_STATUS_NOT_SUPPORTED = 15,
  CUBLAS_STATUS_LICENSE_ERROR = 16
} cublasStatus_t;
typedef enum {
  CUBLAS_OP_N = 0,
  CUBLAS_OP_T = 1,
  CUBLAS_OP_C = 2,
  CUBLAS_OP_HERMITAN = 2,
  CUBLAS_OP_CONJG = 3
} cublasOperation_t;
typedef enum {
  CUBLAS_FILL_MODE_LOWER = 0,
  CUBLAS_FILL_MODE_UPPER = 1,
  CUBLAS_FILL_MODE_FULL = 2
} cublasFillMode_t;
typedef enum {
  CUBLAS_DIAG_NON_UNIT = 0,
  CUBLAS_DIAG_UNIT = 1
} cublasDiagType_t;
typedef enum {
  CUBLAS_SIDE_LEFT = 0,
  CUBLAS_SIDE_RIGHT = 1
} cublasSideMode_t;
typedef enum {
  CUBLAS_DEFAULT_MATH = 0,
  CUBLAS_TENSOR_OP_MATH = 1,
  CUBLAS_PEDANTIC_MATH = 2,
  CUBLAS_TF32_TENSOR_OP_MATH = 3,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} cublasMath_t;
typedef enum {
  CUBLAS_GEMM_DFALT = -1,
  CUBLAS_GEMM_DEFAULT = -1,
  CUBLAS_GEMM_ALGO0 = 0,
  CUBLAS_GEMM_ALGO1 = 1,
  CUBLAS_GEMM_ALGO2 = 2,
  CUBLAS_GEMM_ALGO3 = 3,
  CUBLAS_GEMM_ALGO4 = 4,
  CUBLAS_GEMM_ALGO5 = 5,
  CUBLAS_GEMM_ALGO6 = 6,
  CUBLAS_GEMM_ALGO7 = 7,
  CUBLAS_GEMM_ALGO8 = 8,
  CUBLAS_GEMM_ALGO9 = 9,
  CUBLAS_GEMM_ALGO10 = 10,
  CUBLAS_GEMM_ALGO11 = 11,
  CUBLAS_GEMM_ALGO12 = 12,
  CUBLAS_GEMM_ALGO13 = 13,
  CUBLAS_GEMM_ALGO14 = 14,
  CUBLAS_GEMM_ALGO15 = 15,
  CUBLAS_GEMM_ALGO16 = 16,
  CUBLAS_GEMM_ALGO17 = 17,
  CUBLAS_GEMM_ALGO18 = 18,
  CUBLAS_GEMM_ALGO19 = 19,
  CUBLAS_GEMM_ALGO20 = 20,
  CUBLAS_GEMM_ALGO21 = 21,
  CUBLAS_GEMM_ALGO22 = 22,
  CUBLAS_GEMM_ALGO23 = 23,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
  CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
  CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
  CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
  CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
  CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
  CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
  CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
  CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
  CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
  CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
  CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
  CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
  CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
  CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
  CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
  CUBLAS_GEMM_ALGO15_TENSOR_OP = 115
} cublasGemmAlgo_t;
typedef enum {
  CUBLAS_POINTER_MODE_HOST = 0,
  CUBLAS_POINTER_MODE_DEVICE = 1
} cublasPointerMode_t;
typedef enum {
  CUBLAS_ATOMICS_NOT_ALLOWED = 0,
  CUBLAS_ATOMICS_ALLOWED = 1
} cublasAtomicsMode_t;
typedef enum {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC = 65,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC = 69,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_64F_PEDANTIC = 71,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32I_PEDANTIC = 73,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77
} cublasComputeType_t;
typedef void (*cublasLogCallback)(const char *);
typedef struct cublasXtContext *cublasXtHandle_t;
typedef enum {
  CUBLASXT_PINNING_DISABLED = 0,
  CUBLASXT_PINNING_ENABLED = 1
} cublasXtPinnedMemMode_t;
typedef enum {
  CUBLASXT_GEMM = 0,
  CUBLASXT_SYRK = 1,
  CUBLASXT_HERK = 2,
  CUBLASXT_SYMM = 3,
  CUBLASXT_HEMM = 4,
  CUBLASXT_TRSM = 5,
  CUBLASXT_SYR2K = 6,
  CUBLASXT_HER2K = 7,
  CUBLASXT_SPMM = 8,
  CUBLASXT_SYRKX = 9,
  CUBLASXT_HERKX = 10,
  CUBLASXT_TRMM = 11,
  CUBLASXT_ROUTINE_MAX = 12
} cublasXtBlasOp_t;
typedef enum {
  CUBLASXT_FLOAT = 0,
  CUBLASXT_DOUBLE = 1,
  CUBLASXT_COMPLEX = 2,
  CUBLASXT_DOUBLECOMPLEX = 3
} cublasXtOpType_t;

// Handles
cublasStatus_t cublasCreate_v2(cublasHandle_t *_handle);
cublasStatus_t cublasDestroy_v2(cublasHandle_t _handle);
cublasStatus_t cublasSetStream_v2(cublasHandle_t _handle, cudaStream_t _stream);
cublasStatus_t cublasGetStream_v2(cublasHandle_t _handle, cudaStream_t *_stream);
cublasStatus_t cublasSetPointerMode_v2(cublasHandle_t _handle, cublasPointerMode_t _mode);
cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t _handle, cublasPointerMode_t *_mode);
cublasStatus_t cublasSetMathMode(cublasHandle_t _handle, cublasMath_t _mode);
cublasStatus_t cublasGetMathMode(cublasHandle_t _handle, cublasMath_t *_mode);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t _handle, cublasAtomicsMode_t _mode);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t _handle, cublasAtomicsMode_t *_mode);
cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t _handle, void *_workspace, size_t _bytes);
cublasStatus_t cublasGetVersion_v2(cublasHandle_t _handle, int *_version);
cublasStatus_t cublasGetProperty(libraryPropertyType _part, int *_value);
size_t cublasGetCudartVersion(void);
const char *cublasGetStatusName(cublasStatus_t _status);
const char *cublasGetStatusString(cublasStatus_t _status);
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t _handle, int _count);
cublasStatus_t cublasGetSmCountTarget(cublasHandle_t _handle, int *_count);
cublasStatus_t cublasLoggerConfigure(int _isOn, int _toOutput, int _toErrors, const char *_path);
cublasStatus_t cublasSetLoggerCallback(cublasLogCallback _callback);
cublasStatus_t cublasGetLoggerCallback(cublasLogCallback *_callback);

// Copies
cublasStatus_t cublasSetVector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
cublasStatus_t cublasSetVector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
cublasStatus_t cublasGetVector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
cublasStatus_t cublasGetVector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
cublasStatus_t cublasSetMatrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
cublasStatus_t cublasSetMatrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
cublasStatus_t cublasGetMatrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
cublasStatus_t cublasGetMatrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
cublasStatus_t cublasSetVectorAsync(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, cudaStream_t _stream);
cublasStatus_t cublasSetVectorAsync_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, cudaStream_t _stream);
cublasStatus_t cublasGetVectorAsync(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, cudaStream_t _stream);
cublasStatus_t cublasGetVectorAsync_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, cudaStream_t _stream);
cublasStatus_t cublasSetMatrixAsync(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, cudaStream_t _stream);
cublasStatus_t cublasSetMatrixAsync_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, cudaStream_t _stream);
cublasStatus_t cublasGetMatrixAsync(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, cudaStream_t _stream);
cublasStatus_t cublasGetMatrixAsync_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, cudaStream_t _stream);

// The interface without handles
cublasStatus_t cublasInit(void);
cublasStatus_t cublasShutdown(void);
cublasStatus_t cublasGetError(void);
cublasStatus_t cublasAlloc(int _count, int _size, void **_pointer);
cublasStatus_t cublasFree(void *_pointer);
cublasStatus_t cublasSetKernelStream(cudaStream_t _stream);
cublasHandle_t cublasGetLegacyHandle(void);
void cublasSetLegacyError(cublasStatus_t _status);

// Level 1
cublasStatus_t cublasIsamax_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, int *_result);
cublasStatus_t cublasIsamax_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIdamax_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, int *_result);
cublasStatus_t cublasIdamax_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIcamax_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, int *_result);
cublasStatus_t cublasIcamax_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIzamax_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, int *_result);
cublasStatus_t cublasIzamax_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIsamin_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, int *_result);
cublasStatus_t cublasIsamin_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIdamin_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, int *_result);
cublasStatus_t cublasIdamin_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIcamin_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, int *_result);
cublasStatus_t cublasIcamin_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIzamin_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, int *_result);
cublasStatus_t cublasIzamin_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, int64_t *_result);
cublasStatus_t cublasSasum_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, float *_result);
cublasStatus_t cublasSasum_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
cublasStatus_t cublasDasum_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, double *_result);
cublasStatus_t cublasDasum_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
cublasStatus_t cublasScasum_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, float *_result);
cublasStatus_t cublasScasum_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, float *_result);
cublasStatus_t cublasDzasum_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, double *_result);
cublasStatus_t cublasDzasum_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, double *_result);
cublasStatus_t cublasSnrm2_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, float *_result);
cublasStatus_t cublasSnrm2_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
cublasStatus_t cublasDnrm2_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, double *_result);
cublasStatus_t cublasDnrm2_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
cublasStatus_t cublasScnrm2_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, float *_result);
cublasStatus_t cublasScnrm2_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, float *_result);
cublasStatus_t cublasDznrm2_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, double *_result);
cublasStatus_t cublasDznrm2_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, double *_result);
cublasStatus_t cublasSdot_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, const float *_y, int _incy, float *_result);
cublasStatus_t cublasSdot_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_result);
cublasStatus_t cublasDdot_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, const double *_y, int _incy, double *_result);
cublasStatus_t cublasDdot_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_result);
cublasStatus_t cublasCdotu_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_result);
cublasStatus_t cublasCdotu_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_result);
cublasStatus_t cublasZdotu_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_result);
cublasStatus_t cublasZdotu_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_result);
cublasStatus_t cublasCdotc_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_result);
cublasStatus_t cublasCdotc_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_result);
cublasStatus_t cublasZdotc_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_result);
cublasStatus_t cublasZdotc_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_result);
cublasStatus_t cublasSaxpy_v2(cublasHandle_t _handle, int _n, const float *_alpha, const float *_x, int _incx, float *_y, int _incy);
cublasStatus_t cublasSaxpy_v2_64(cublasHandle_t _handle, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_y, int64_t _incy);
cublasStatus_t cublasDaxpy_v2(cublasHandle_t _handle, int _n, const double *_alpha, const double *_x, int _incx, double *_y, int _incy);
cublasStatus_t cublasDaxpy_v2_64(cublasHandle_t _handle, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_y, int64_t _incy);
cublasStatus_t cublasCaxpy_v2(cublasHandle_t _handle, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, cuComplex *_y, int _incy);
cublasStatus_t cublasCaxpy_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZaxpy_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZaxpy_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasScopy_v2(cublasHandle_t _handle, int _n, const float *_x, int _incx, float *_y, int _incy);
cublasStatus_t cublasScopy_v2_64(cublasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_y, int64_t _incy);
cublasStatus_t cublasDcopy_v2(cublasHandle_t _handle, int _n, const double *_x, int _incx, double *_y, int _incy);
cublasStatus_t cublasDcopy_v2_64(cublasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_y, int64_t _incy);
cublasStatus_t cublasCcopy_v2(cublasHandle_t _handle, int _n, const cuComplex *_x, int _incx, cuComplex *_y, int _incy);
cublasStatus_t cublasCcopy_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_x, int64_t _incx, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZcopy_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZcopy_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasSswap_v2(cublasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy);
cublasStatus_t cublasSswap_v2_64(cublasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy);
cublasStatus_t cublasDswap_v2(cublasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy);
cublasStatus_t cublasDswap_v2_64(cublasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy);
cublasStatus_t cublasCswap_v2(cublasHandle_t _handle, int _n, cuComplex *_x, int _incx, cuComplex *_y, int _incy);
cublasStatus_t cublasCswap_v2_64(cublasHandle_t _handle, int64_t _n, cuComplex *_x, int64_t _incx, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZswap_v2(cublasHandle_t _handle, int _n, cuDoubleComplex *_x, int _incx, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZswap_v2_64(cublasHandle_t _handle, int64_t _n, cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasSscal_v2(cublasHandle_t _handle, int _n, const float *_alpha, float *_x, int _incx);
cublasStatus_t cublasSscal_v2_64(cublasHandle_t _handle, int64_t _n, const float *_alpha, float *_x, int64_t _incx);
cublasStatus_t cublasDscal_v2(cublasHandle_t _handle, int _n, const double *_alpha, double *_x, int _incx);
cublasStatus_t cublasDscal_v2_64(cublasHandle_t _handle, int64_t _n, const double *_alpha, double *_x, int64_t _incx);
cublasStatus_t cublasCscal_v2(cublasHandle_t _handle, int _n, const cuComplex *_alpha, cuComplex *_x, int _incx);
cublasStatus_t cublasCscal_v2_64(cublasHandle_t _handle, int64_t _n, const cuComplex *_alpha, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZscal_v2(cublasHandle_t _handle, int _n, const cuDoubleComplex *_alpha, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZscal_v2_64(cublasHandle_t _handle, int64_t _n, const cuDoubleComplex *_alpha, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasCsscal_v2(cublasHandle_t _handle, int _n, const float *_alpha, cuComplex *_x, int _incx);
cublasStatus_t cublasCsscal_v2_64(cublasHandle_t _handle, int64_t _n, const float *_alpha, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZdscal_v2(cublasHandle_t _handle, int _n, const double *_alpha, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZdscal_v2_64(cublasHandle_t _handle, int64_t _n, const double *_alpha, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasSrot_v2(cublasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_cosine, const float *_sine);
cublasStatus_t cublasSrot_v2_64(cublasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_cosine, const float *_sine);
cublasStatus_t cublasDrot_v2(cublasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_cosine, const double *_sine);
cublasStatus_t cublasDrot_v2_64(cublasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_cosine, const double *_sine);
cublasStatus_t cublasCrot_v2(cublasHandle_t _handle, int _n, cuComplex *_x, int _incx, cuComplex *_y, int _incy, const float *_cosine, const cuComplex *_sine);
cublasStatus_t cublasCrot_v2_64(cublasHandle_t _handle, int64_t _n, cuComplex *_x, int64_t _incx, cuComplex *_y, int64_t _incy, const float *_cosine, const cuComplex *_sine);
cublasStatus_t cublasZrot_v2(cublasHandle_t _handle, int _n, cuDoubleComplex *_x, int _incx, cuDoubleComplex *_y, int _incy, const double *_cosine, const cuDoubleComplex *_sine);
cublasStatus_t cublasZrot_v2_64(cublasHandle_t _handle, int64_t _n, cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_y, int64_t _incy, const double *_cosine, const cuDoubleComplex *_sine);
cublasStatus_t cublasCsrot_v2(cublasHandle_t _handle, int _n, cuComplex *_x, int _incx, cuComplex *_y, int _incy, const float *_cosine, const float *_sine);
cublasStatus_t cublasCsrot_v2_64(cublasHandle_t _handle, int64_t _n, cuComplex *_x, int64_t _incx, cuComplex *_y, int64_t _incy, const float *_cosine, const float *_sine);
cublasStatus_t cublasZdrot_v2(cublasHandle_t _handle, int _n, cuDoubleComplex *_x, int _incx, cuDoubleComplex *_y, int _incy, const double *_cosine, const double *_sine);
cublasStatus_t cublasZdrot_v2_64(cublasHandle_t _handle, int64_t _n, cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_y, int64_t _incy, const double *_cosine, const double *_sine);
cublasStatus_t cublasSrotm_v2(cublasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_parameters);
cublasStatus_t cublasSrotm_v2_64(cublasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_parameters);
cublasStatus_t cublasDrotm_v2(cublasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_parameters);
cublasStatus_t cublasDrotm_v2_64(cublasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_parameters);
cublasStatus_t cublasSrotg_v2(cublasHandle_t _handle, float *_a, float *_b, float *_c, float *_s);
cublasStatus_t cublasDrotg_v2(cublasHandle_t _handle, double *_a, double *_b, double *_c, double *_s);
cublasStatus_t cublasCrotg_v2(cublasHandle_t _handle, cuComplex *_a, cuComplex *_b, float *_c, cuComplex *_s);
cublasStatus_t cublasZrotg_v2(cublasHandle_t _handle, cuDoubleComplex *_a, cuDoubleComplex *_b, double *_c, cuDoubleComplex *_s);
cublasStatus_t cublasSrotmg_v2(cublasHandle_t _handle, float *_d1, float *_d2, float *_x1, const float *_y1, float *_parameters);
cublasStatus_t cublasDrotmg_v2(cublasHandle_t _handle, double *_d1, double *_d2, double *_x1, const double *_y1, double *_parameters);

// Level 1, with types as arguments
cublasStatus_t cublasDotEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, const void *_y, cudaDataType _yType, int _incy, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasDotEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, const void *_y, cudaDataType _yType, int64_t _incy, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasDotcEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, const void *_y, cudaDataType _yType, int _incy, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasDotcEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, const void *_y, cudaDataType _yType, int64_t _incy, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasNrm2Ex(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasNrm2Ex_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasAxpyEx(cublasHandle_t _handle, int _n, const void *_alpha, cudaDataType _alphaType, const void *_x, cudaDataType _xType, int _incx, void *_y, cudaDataType _yType, int _incy, cudaDataType _executionType);
cublasStatus_t cublasAxpyEx_64(cublasHandle_t _handle, int64_t _n, const void *_alpha, cudaDataType _alphaType, const void *_x, cudaDataType _xType, int64_t _incx, void *_y, cudaDataType _yType, int64_t _incy, cudaDataType _executionType);
cublasStatus_t cublasScalEx(cublasHandle_t _handle, int _n, const void *_alpha, cudaDataType _alphaType, void *_x, cudaDataType _xType, int _incx, cudaDataType _executionType);
cublasStatus_t cublasScalEx_64(cublasHandle_t _handle, int64_t _n, const void *_alpha, cudaDataType _alphaType, void *_x, cudaDataType _xType, int64_t _incx, cudaDataType _executionType);
cublasStatus_t cublasRotEx(cublasHandle_t _handle, int _n, void *_x, cudaDataType _xType, int _incx, void *_y, cudaDataType _yType, int _incy, const void *_cosine, const void *_sine, cudaDataType _factorType, cudaDataType _executionType);
cublasStatus_t cublasRotEx_64(cublasHandle_t _handle, int64_t _n, void *_x, cudaDataType _xType, int64_t _incx, void *_y, cudaDataType _yType, int64_t _incy, const void *_cosine, const void *_sine, cudaDataType _factorType, cudaDataType _executionType);
cublasStatus_t cublasAsumEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasAsumEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, void *_result, cudaDataType _resultType, cudaDataType _executionType);
cublasStatus_t cublasIamaxEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, int *_result);
cublasStatus_t cublasIamaxEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, int64_t *_result);
cublasStatus_t cublasIaminEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, int *_result);
cublasStatus_t cublasIaminEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, int64_t *_result);
cublasStatus_t cublasCopyEx(cublasHandle_t _handle, int _n, const void *_x, cudaDataType _xType, int _incx, void *_y, cudaDataType _yType, int _incy);
cublasStatus_t cublasCopyEx_64(cublasHandle_t _handle, int64_t _n, const void *_x, cudaDataType _xType, int64_t _incx, void *_y, cudaDataType _yType, int64_t _incy);
cublasStatus_t cublasSwapEx(cublasHandle_t _handle, int _n, void *_x, cudaDataType _xType, int _incx, void *_y, cudaDataType _yType, int _incy);
cublasStatus_t cublasSwapEx_64(cublasHandle_t _handle, int64_t _n, void *_x, cudaDataType _xType, int64_t _incx, void *_y, cudaDataType _yType, int64_t _incy);
cublasStatus_t cublasRotmEx(cublasHandle_t _handle, int _n, void *_x, cudaDataType _xType, int _incx, void *_y, cudaDataType _yType, int _incy, const void *_parameters, cudaDataType _parameterType, cudaDataType _executionType);
cublasStatus_t cublasRotmEx_64(cublasHandle_t _handle, int64_t _n, void *_x, cudaDataType _xType, int64_t _incx, void *_y, cudaDataType _yType, int64_t _incy, const void *_parameters, cudaDataType _parameterType, cudaDataType _executionType);
cublasStatus_t cublasRotgEx(cublasHandle_t _handle, void *_a, void *_b, cudaDataType _abType, void *_c, void *_s, cudaDataType _csType, cudaDataType _executionType);
cublasStatus_t cublasRotmgEx(cublasHandle_t _handle, void *_d1, cudaDataType _d1Type, void *_d2, cudaDataType _d2Type, void *_x1, cudaDataType _x1Type, const void *_y1, cudaDataType _y1Type, void *_parameters, cudaDataType _parameterType, cudaDataType _executionType);

// Level 2
cublasStatus_t cublasSgemv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
cublasStatus_t cublasSgemv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
cublasStatus_t cublasDgemv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
cublasStatus_t cublasDgemv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
cublasStatus_t cublasCgemv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasCgemv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZgemv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZgemv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasSgemvBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, const float *const *_x, int _incx, const float *_beta, float *const *_y, int _incy, int _count);
cublasStatus_t cublasSgemvBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_x, int64_t _incx, const float *_beta, float *const *_y, int64_t _incy, int64_t _count);
cublasStatus_t cublasDgemvBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, const double *const *_x, int _incx, const double *_beta, double *const *_y, int _incy, int _count);
cublasStatus_t cublasDgemvBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_x, int64_t _incx, const double *_beta, double *const *_y, int64_t _incy, int64_t _count);
cublasStatus_t cublasCgemvBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuComplex *_alpha, const cuComplex *const *_a, int _lda, const cuComplex *const *_x, int _incx, const cuComplex *_beta, cuComplex *const *_y, int _incy, int _count);
cublasStatus_t cublasCgemvBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *const *_a, int64_t _lda, const cuComplex *const *_x, int64_t _incx, const cuComplex *_beta, cuComplex *const *_y, int64_t _incy, int64_t _count);
cublasStatus_t cublasZgemvBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int _lda, const cuDoubleComplex *const *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *const *_y, int _incy, int _count);
cublasStatus_t cublasZgemvBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int64_t _lda, const cuDoubleComplex *const *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *const *_y, int64_t _incy, int64_t _count);
cublasStatus_t cublasSgemvStridedBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, long long _strideA, const float *_x, int _incx, long long _strideX, const float *_beta, float *_y, int _incy, long long _strideY, int _count);
cublasStatus_t cublasSgemvStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, long long _strideA, const float *_x, int64_t _incx, long long _strideX, const float *_beta, float *_y, int64_t _incy, long long _strideY, int64_t _count);
cublasStatus_t cublasDgemvStridedBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, long long _strideA, const double *_x, int _incx, long long _strideX, const double *_beta, double *_y, int _incy, long long _strideY, int _count);
cublasStatus_t cublasDgemvStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, long long _strideA, const double *_x, int64_t _incx, long long _strideX, const double *_beta, double *_y, int64_t _incy, long long _strideY, int64_t _count);
cublasStatus_t cublasCgemvStridedBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, long long _strideA, const cuComplex *_x, int _incx, long long _strideX, const cuComplex *_beta, cuComplex *_y, int _incy, long long _strideY, int _count);
cublasStatus_t cublasCgemvStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, long long _strideA, const cuComplex *_x, int64_t _incx, long long _strideX, const cuComplex *_beta, cuComplex *_y, int64_t _incy, long long _strideY, int64_t _count);
cublasStatus_t cublasZgemvStridedBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, long long _strideA, const cuDoubleComplex *_x, int _incx, long long _strideX, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy, long long _strideY, int _count);
cublasStatus_t cublasZgemvStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, long long _strideA, const cuDoubleComplex *_x, int64_t _incx, long long _strideX, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy, long long _strideY, int64_t _count);
cublasStatus_t cublasSgbmv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _kl, int _ku, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
cublasStatus_t cublasSgbmv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
cublasStatus_t cublasDgbmv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _kl, int _ku, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
cublasStatus_t cublasDgbmv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
cublasStatus_t cublasCgbmv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _kl, int _ku, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasCgbmv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZgbmv_v2(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _kl, int _ku, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZgbmv_v2_64(cublasHandle_t _handle, cublasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasSsymv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
cublasStatus_t cublasSsymv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
cublasStatus_t cublasDsymv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
cublasStatus_t cublasDsymv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
cublasStatus_t cublasCsymv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasCsymv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZsymv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZsymv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasSsbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
cublasStatus_t cublasSsbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
cublasStatus_t cublasDsbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
cublasStatus_t cublasDsbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
cublasStatus_t cublasSspmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_a, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
cublasStatus_t cublasSspmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_a, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
cublasStatus_t cublasDspmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_a, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
cublasStatus_t cublasDspmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_a, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
cublasStatus_t cublasChemv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasChemv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZhemv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZhemv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasChbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasChbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZhbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZhbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasChpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_a, const cuComplex *_x, int _incx, const cuComplex *_beta, cuComplex *_y, int _incy);
cublasStatus_t cublasChpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, const cuComplex *_x, int64_t _incx, const cuComplex *_beta, cuComplex *_y, int64_t _incy);
cublasStatus_t cublasZhpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int _incy);
cublasStatus_t cublasZhpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_beta, cuDoubleComplex *_y, int64_t _incy);
cublasStatus_t cublasStrmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
cublasStatus_t cublasStrmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
cublasStatus_t cublasDtrmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
cublasStatus_t cublasDtrmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
cublasStatus_t cublasCtrmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuComplex *_a, int _lda, cuComplex *_x, int _incx);
cublasStatus_t cublasCtrmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuComplex *_a, int64_t _lda, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtrmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtrmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuDoubleComplex *_a, int64_t _lda, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasStbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
cublasStatus_t cublasStbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
cublasStatus_t cublasDtbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
cublasStatus_t cublasDtbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
cublasStatus_t cublasCtbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const cuComplex *_a, int _lda, cuComplex *_x, int _incx);
cublasStatus_t cublasCtbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const cuComplex *_a, int64_t _lda, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtbmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtbmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const cuDoubleComplex *_a, int64_t _lda, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasStpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const float *_a, float *_x, int _incx);
cublasStatus_t cublasStpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
cublasStatus_t cublasDtpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const double *_a, double *_x, int _incx);
cublasStatus_t cublasDtpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
cublasStatus_t cublasCtpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuComplex *_a, cuComplex *_x, int _incx);
cublasStatus_t cublasCtpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuComplex *_a, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtpmv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuDoubleComplex *_a, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtpmv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuDoubleComplex *_a, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasStrsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
cublasStatus_t cublasStrsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
cublasStatus_t cublasDtrsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
cublasStatus_t cublasDtrsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
cublasStatus_t cublasCtrsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuComplex *_a, int _lda, cuComplex *_x, int _incx);
cublasStatus_t cublasCtrsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuComplex *_a, int64_t _lda, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtrsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtrsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuDoubleComplex *_a, int64_t _lda, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasStbsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
cublasStatus_t cublasStbsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
cublasStatus_t cublasDtbsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
cublasStatus_t cublasDtbsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
cublasStatus_t cublasCtbsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const cuComplex *_a, int _lda, cuComplex *_x, int _incx);
cublasStatus_t cublasCtbsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const cuComplex *_a, int64_t _lda, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtbsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, int _k, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtbsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, int64_t _k, const cuDoubleComplex *_a, int64_t _lda, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasStpsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const float *_a, float *_x, int _incx);
cublasStatus_t cublasStpsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
cublasStatus_t cublasDtpsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const double *_a, double *_x, int _incx);
cublasStatus_t cublasDtpsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
cublasStatus_t cublasCtpsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuComplex *_a, cuComplex *_x, int _incx);
cublasStatus_t cublasCtpsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuComplex *_a, cuComplex *_x, int64_t _incx);
cublasStatus_t cublasZtpsv_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _n, const cuDoubleComplex *_a, cuDoubleComplex *_x, int _incx);
cublasStatus_t cublasZtpsv_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _n, const cuDoubleComplex *_a, cuDoubleComplex *_x, int64_t _incx);
cublasStatus_t cublasSger_v2(cublasHandle_t _handle, int _m, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
cublasStatus_t cublasSger_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
cublasStatus_t cublasDger_v2(cublasHandle_t _handle, int _m, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
cublasStatus_t cublasDger_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
cublasStatus_t cublasCgeru_v2(cublasHandle_t _handle, int _m, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_a, int _lda);
cublasStatus_t cublasCgeru_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZgeru_v2(cublasHandle_t _handle, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZgeru_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasCgerc_v2(cublasHandle_t _handle, int _m, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_a, int _lda);
cublasStatus_t cublasCgerc_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZgerc_v2(cublasHandle_t _handle, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZgerc_v2_64(cublasHandle_t _handle, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasSsyr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a, int _lda);
cublasStatus_t cublasSsyr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a, int64_t _lda);
cublasStatus_t cublasDsyr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a, int _lda);
cublasStatus_t cublasDsyr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a, int64_t _lda);
cublasStatus_t cublasCsyr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, cuComplex *_a, int _lda);
cublasStatus_t cublasCsyr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZsyr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZsyr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasSsyr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
cublasStatus_t cublasSsyr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
cublasStatus_t cublasDsyr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
cublasStatus_t cublasDsyr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
cublasStatus_t cublasCsyr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_a, int _lda);
cublasStatus_t cublasCsyr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZsyr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZsyr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasSspr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a);
cublasStatus_t cublasSspr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a);
cublasStatus_t cublasDspr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a);
cublasStatus_t cublasDspr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a);
cublasStatus_t cublasSspr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a);
cublasStatus_t cublasSspr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a);
cublasStatus_t cublasDspr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a);
cublasStatus_t cublasDspr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a);
cublasStatus_t cublasCher_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const cuComplex *_x, int _incx, cuComplex *_a, int _lda);
cublasStatus_t cublasCher_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const cuComplex *_x, int64_t _incx, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZher_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZher_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasCher2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_a, int _lda);
cublasStatus_t cublasCher2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_a, int64_t _lda);
cublasStatus_t cublasZher2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasZher2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_a, int64_t _lda);
cublasStatus_t cublasChpr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_alpha, const cuComplex *_x, int _incx, cuComplex *_a);
cublasStatus_t cublasChpr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const float *_alpha, const cuComplex *_x, int64_t _incx, cuComplex *_a);
cublasStatus_t cublasZhpr_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_alpha, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_a);
cublasStatus_t cublasZhpr_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const double *_alpha, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_a);
cublasStatus_t cublasChpr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_alpha, const cuComplex *_x, int _incx, const cuComplex *_y, int _incy, cuComplex *_a);
cublasStatus_t cublasChpr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuComplex *_alpha, const cuComplex *_x, int64_t _incx, const cuComplex *_y, int64_t _incy, cuComplex *_a);
cublasStatus_t cublasZhpr2_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int _incx, const cuDoubleComplex *_y, int _incy, cuDoubleComplex *_a);
cublasStatus_t cublasZhpr2_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_x, int64_t _incx, const cuDoubleComplex *_y, int64_t _incy, cuDoubleComplex *_a);
cublasStatus_t cublasStpttr(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_packed, float *_a, int _lda);
cublasStatus_t cublasDtpttr(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_packed, double *_a, int _lda);
cublasStatus_t cublasCtpttr(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_packed, cuComplex *_a, int _lda);
cublasStatus_t cublasZtpttr(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_packed, cuDoubleComplex *_a, int _lda);
cublasStatus_t cublasStrttp(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, float *_packed);
cublasStatus_t cublasDtrttp(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, double *_packed);
cublasStatus_t cublasCtrttp(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, cuComplex *_packed);
cublasStatus_t cublasZtrttp(cublasHandle_t _handle, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_packed);

// Products
cublasStatus_t cublasSgemm_v2(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cublasStatus_t cublasSgemm_v2_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
cublasStatus_t cublasDgemm_v2(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cublasStatus_t cublasDgemm_v2_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
cublasStatus_t cublasCgemm_v2(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCgemm_v2_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZgemm_v2(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZgemm_v2_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasHgemm(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *_a, int _lda, const __HIPPARCOS_BLAS_HALF *_b, int _ldb, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *_c, int _ldc);
cublasStatus_t cublasHgemm_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *_a, int64_t _lda, const __HIPPARCOS_BLAS_HALF *_b, int64_t _ldb, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *_c, int64_t _ldc);
cublasStatus_t cublasHgemmBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *const *_a, int _lda, const __HIPPARCOS_BLAS_HALF *const *_b, int _ldb, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *const *_c, int _ldc, int _count);
cublasStatus_t cublasHgemmBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *const *_a, int64_t _lda, const __HIPPARCOS_BLAS_HALF *const *_b, int64_t _ldb, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasSgemmBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *const *_a, int _lda, const float *const *_b, int _ldb, const float *_beta, float *const *_c, int _ldc, int _count);
cublasStatus_t cublasSgemmBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_b, int64_t _ldb, const float *_beta, float *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasDgemmBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *const *_a, int _lda, const double *const *_b, int _ldb, const double *_beta, double *const *_c, int _ldc, int _count);
cublasStatus_t cublasDgemmBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_b, int64_t _ldb, const double *_beta, double *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasCgemmBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *const *_a, int _lda, const cuComplex *const *_b, int _ldb, const cuComplex *_beta, cuComplex *const *_c, int _ldc, int _count);
cublasStatus_t cublasCgemmBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *const *_a, int64_t _lda, const cuComplex *const *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasZgemmBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int _lda, const cuDoubleComplex *const *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *const *_c, int _ldc, int _count);
cublasStatus_t cublasZgemmBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int64_t _lda, const cuDoubleComplex *const *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *_a, int _lda, long long _strideA, const __HIPPARCOS_BLAS_HALF *_b, int _ldb, long long _strideB, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasHgemmStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const __HIPPARCOS_BLAS_HALF *_alpha, const __HIPPARCOS_BLAS_HALF *_a, int64_t _lda, long long _strideA, const __HIPPARCOS_BLAS_HALF *_b, int64_t _ldb, long long _strideB, const __HIPPARCOS_BLAS_HALF *_beta, __HIPPARCOS_BLAS_HALF *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, long long _strideA, const float *_b, int _ldb, long long _strideB, const float *_beta, float *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasSgemmStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, long long _strideA, const float *_b, int64_t _ldb, long long _strideB, const float *_beta, float *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasDgemmStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, long long _strideA, const double *_b, int _ldb, long long _strideB, const double *_beta, double *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasDgemmStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, long long _strideA, const double *_b, int64_t _ldb, long long _strideB, const double *_beta, double *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasCgemmStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, long long _strideA, const cuComplex *_b, int _ldb, long long _strideB, const cuComplex *_beta, cuComplex *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasCgemmStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, long long _strideA, const cuComplex *_b, int64_t _ldb, long long _strideB, const cuComplex *_beta, cuComplex *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasZgemmStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, long long _strideA, const cuDoubleComplex *_b, int _ldb, long long _strideB, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasZgemmStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, long long _strideA, const cuDoubleComplex *_b, int64_t _ldb, long long _strideB, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasGemmEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, cudaDataType _aType, int _lda, const void *_b, cudaDataType _bType, int _ldb, const void *_beta, void *_c, cudaDataType _cType, int _ldc, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasGemmEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const void *_b, cudaDataType _bType, int64_t _ldb, const void *_beta, void *_c, cudaDataType _cType, int64_t _ldc, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *const *_a, cudaDataType _aType, int _lda, const void *const *_b, cudaDataType _bType, int _ldb, const void *_beta, void *const *_c, cudaDataType _cType, int _ldc, int _count, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasGemmBatchedEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *const *_a, cudaDataType _aType, int64_t _lda, const void *const *_b, cudaDataType _bType, int64_t _ldb, const void *_beta, void *const *_c, cudaDataType _cType, int64_t _ldc, int64_t _count, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, cudaDataType _aType, int _lda, long long _strideA, const void *_b, cudaDataType _bType, int _ldb, long long _strideB, const void *_beta, void *_c, cudaDataType _cType, int _ldc, long long _strideC, int _count, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasGemmStridedBatchedEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, long long _strideA, const void *_b, cudaDataType _bType, int64_t _ldb, long long _strideB, const void *_beta, void *_c, cudaDataType _cType, int64_t _ldc, long long _strideC, int64_t _count, cublasComputeType_t _compute, cublasGemmAlgo_t _algorithm);
cublasStatus_t cublasCgemm3m(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCgemm3m_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZgemm3m(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZgemm3m_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasCgemm3mBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *const *_a, int _lda, const cuComplex *const *_b, int _ldb, const cuComplex *_beta, cuComplex *const *_c, int _ldc, int _count);
cublasStatus_t cublasCgemm3mBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *const *_a, int64_t _lda, const cuComplex *const *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *const *_c, int64_t _ldc, int64_t _count);
cublasStatus_t cublasCgemm3mStridedBatched(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, long long _strideA, const cuComplex *_b, int _ldb, long long _strideB, const cuComplex *_beta, cuComplex *_c, int _ldc, long long _strideC, int _count);
cublasStatus_t cublasCgemm3mStridedBatched_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, long long _strideA, const cuComplex *_b, int64_t _ldb, long long _strideB, const cuComplex *_beta, cuComplex *_c, int64_t _ldc, long long _strideC, int64_t _count);
cublasStatus_t cublasSgemmEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const void *_a, cudaDataType _aType, int _lda, const void *_b, cudaDataType _bType, int _ldb, const float *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasSgemmEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const void *_b, cudaDataType _bType, int64_t _ldb, const float *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasCgemmEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int _lda, const void *_b, cudaDataType _bType, int _ldb, const cuComplex *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCgemmEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const void *_b, cudaDataType _bType, int64_t _ldb, const cuComplex *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasCgemm3mEx(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, int _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int _lda, const void *_b, cudaDataType _bType, int _ldb, const cuComplex *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCgemm3mEx_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const void *_b, cudaDataType _bType, int64_t _ldb, const cuComplex *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasSgemmGroupedBatched(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int *_m, const int *_n, const int *_k, const float *_alpha, const float *const *_a, const int *_lda, const float *const *_b, const int *_ldb, const float *_beta, float *const *_c, const int *_ldc, int _groups, const int *_counts);
cublasStatus_t cublasSgemmGroupedBatched_64(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int64_t *_m, const int64_t *_n, const int64_t *_k, const float *_alpha, const float *const *_a, const int64_t *_lda, const float *const *_b, const int64_t *_ldb, const float *_beta, float *const *_c, const int64_t *_ldc, int64_t _groups, const int64_t *_counts);
cublasStatus_t cublasDgemmGroupedBatched(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int *_m, const int *_n, const int *_k, const double *_alpha, const double *const *_a, const int *_lda, const double *const *_b, const int *_ldb, const double *_beta, double *const *_c, const int *_ldc, int _groups, const int *_counts);
cublasStatus_t cublasDgemmGroupedBatched_64(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int64_t *_m, const int64_t *_n, const int64_t *_k, const double *_alpha, const double *const *_a, const int64_t *_lda, const double *const *_b, const int64_t *_ldb, const double *_beta, double *const *_c, const int64_t *_ldc, int64_t _groups, const int64_t *_counts);
cublasStatus_t cublasGemmGroupedBatchedEx(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int *_m, const int *_n, const int *_k, const void *_alpha, const void *const *_a, cudaDataType _aType, const int *_lda, const void *const *_b, cudaDataType _bType, const int *_ldb, const void *_beta, void *const *_c, cudaDataType _cType, const int *_ldc, int _groups, const int *_counts, cublasComputeType_t _compute);
cublasStatus_t cublasGemmGroupedBatchedEx_64(cublasHandle_t _handle, const cublasOperation_t *_transa, const cublasOperation_t *_transb, const int64_t *_m, const int64_t *_n, const int64_t *_k, const void *_alpha, const void *const *_a, cudaDataType _aType, const int64_t *_lda, const void *const *_b, cudaDataType _bType, const int64_t *_ldb, const void *_beta, void *const *_c, cudaDataType _cType, const int64_t *_ldc, int64_t _groups, const int64_t *_counts, cublasComputeType_t _compute);

// Level 3
cublasStatus_t cublasSsymm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cublasStatus_t cublasSsymm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
cublasStatus_t cublasDsymm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cublasStatus_t cublasDsymm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
cublasStatus_t cublasCsymm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCsymm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZsymm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZsymm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasChemm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasChemm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZhemm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZhemm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasSsyrk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_beta, float *_c, int _ldc);
cublasStatus_t cublasSsyrk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, float *_c, int64_t _ldc);
cublasStatus_t cublasDsyrk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_beta, double *_c, int _ldc);
cublasStatus_t cublasDsyrk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, double *_c, int64_t _ldc);
cublasStatus_t cublasCsyrk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCsyrk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZsyrk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZsyrk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasSsyr2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cublasStatus_t cublasSsyr2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
cublasStatus_t cublasDsyr2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cublasStatus_t cublasDsyr2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
cublasStatus_t cublasCsyr2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCsyr2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZsyr2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZsyr2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasSsyrkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cublasStatus_t cublasSsyrkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
cublasStatus_t cublasDsyrkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cublasStatus_t cublasDsyrkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
cublasStatus_t cublasCsyrkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCsyrkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const cuComplex *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZsyrkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZsyrkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasCherk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const cuComplex *_a, int _lda, const float *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCherk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const cuComplex *_a, int64_t _lda, const float *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZherk_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const double *_alpha, const cuDoubleComplex *_a, int _lda, const double *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZherk_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const cuDoubleComplex *_a, int64_t _lda, const double *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasCher2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const float *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCher2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const float *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZher2k_v2(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const double *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZher2k_v2_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const double *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasCherkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const float *_beta, cuComplex *_c, int _ldc);
cublasStatus_t cublasCherkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, const float *_beta, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZherkx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const double *_beta, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZherkx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, const double *_beta, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasStrmm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, float *_c, int _ldc);
cublasStatus_t cublasStrmm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
cublasStatus_t cublasDtrmm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, double *_c, int _ldc);
cublasStatus_t cublasDtrmm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
cublasStatus_t cublasCtrmm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, cuComplex *_c, int _ldc);
cublasStatus_t cublasCtrmm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_b, int64_t _ldb, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZtrmm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZtrmm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_b, int64_t _ldb, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasStrsm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, float *_b, int _ldb);
cublasStatus_t cublasStrsm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, float *_b, int64_t _ldb);
cublasStatus_t cublasDtrsm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, double *_b, int _ldb);
cublasStatus_t cublasDtrsm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, double *_b, int64_t _ldb);
cublasStatus_t cublasCtrsm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, cuComplex *_b, int _ldb);
cublasStatus_t cublasCtrsm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, cuComplex *_b, int64_t _ldb);
cublasStatus_t cublasZtrsm_v2(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb);
cublasStatus_t cublasZtrsm_v2_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, cuDoubleComplex *_b, int64_t _ldb);
cublasStatus_t cublasStrsmBatched(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, float *const *_b, int _ldb, int _count);
cublasStatus_t cublasStrsmBatched_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, float *const *_b, int64_t _ldb, int64_t _count);
cublasStatus_t cublasDtrsmBatched(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, double *const *_b, int _ldb, int _count);
cublasStatus_t cublasDtrsmBatched_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, double *const *_b, int64_t _ldb, int64_t _count);
cublasStatus_t cublasCtrsmBatched(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuComplex *_alpha, const cuComplex *const *_a, int _lda, cuComplex *const *_b, int _ldb, int _count);
cublasStatus_t cublasCtrsmBatched_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *const *_a, int64_t _lda, cuComplex *const *_b, int64_t _ldb, int64_t _count);
cublasStatus_t cublasZtrsmBatched(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int _lda, cuDoubleComplex *const *_b, int _ldb, int _count);
cublasStatus_t cublasZtrsmBatched_64(cublasHandle_t _handle, cublasSideMode_t _side, cublasFillMode_t _uplo, cublasOperation_t _trans, cublasDiagType_t _diag, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *const *_a, int64_t _lda, cuDoubleComplex *const *_b, int64_t _ldb, int64_t _count);
cublasStatus_t cublasSgeam(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_beta, const float *_b, int _ldb, float *_c, int _ldc);
cublasStatus_t cublasSgeam_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
cublasStatus_t cublasDgeam(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_beta, const double *_b, int _ldb, double *_c, int _ldc);
cublasStatus_t cublasDgeam_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
cublasStatus_t cublasCgeam(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, const cuComplex *_alpha, const cuComplex *_a, int _lda, const cuComplex *_beta, const cuComplex *_b, int _ldb, cuComplex *_c, int _ldc);
cublasStatus_t cublasCgeam_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, const cuComplex *_alpha, const cuComplex *_a, int64_t _lda, const cuComplex *_beta, const cuComplex *_b, int64_t _ldb, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZgeam(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int _m, int _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_beta, const cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZgeam_64(cublasHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, int64_t _m, int64_t _n, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_beta, const cuDoubleComplex *_b, int64_t _ldb, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasSdgmm(cublasHandle_t _handle, cublasSideMode_t _side, int _m, int _n, const float *_a, int _lda, const float *_x, int _incx, float *_c, int _ldc);
cublasStatus_t cublasSdgmm_64(cublasHandle_t _handle, cublasSideMode_t _side, int64_t _m, int64_t _n, const float *_a, int64_t _lda, const float *_x, int64_t _incx, float *_c, int64_t _ldc);
cublasStatus_t cublasDdgmm(cublasHandle_t _handle, cublasSideMode_t _side, int _m, int _n, const double *_a, int _lda, const double *_x, int _incx, double *_c, int _ldc);
cublasStatus_t cublasDdgmm_64(cublasHandle_t _handle, cublasSideMode_t _side, int64_t _m, int64_t _n, const double *_a, int64_t _lda, const double *_x, int64_t _incx, double *_c, int64_t _ldc);
cublasStatus_t cublasCdgmm(cublasHandle_t _handle, cublasSideMode_t _side, int _m, int _n, const cuComplex *_a, int _lda, const cuComplex *_x, int _incx, cuComplex *_c, int _ldc);
cublasStatus_t cublasCdgmm_64(cublasHandle_t _handle, cublasSideMode_t _side, int64_t _m, int64_t _n, const cuComplex *_a, int64_t _lda, const cuComplex *_x, int64_t _incx, cuComplex *_c, int64_t _ldc);
cublasStatus_t cublasZdgmm(cublasHandle_t _handle, cublasSideMode_t _side, int _m, int _n, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_x, int _incx, cuDoubleComplex *_c, int _ldc);
cublasStatus_t cublasZdgmm_64(cublasHandle_t _handle, cublasSideMode_t _side, int64_t _m, int64_t _n, const cuDoubleComplex *_a, int64_t _lda, const cuDoubleComplex *_x, int64_t _incx, cuDoubleComplex *_c, int64_t _ldc);
cublasStatus_t cublasCsyrkEx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int _lda, const cuComplex *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCsyrkEx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const cuComplex *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasCsyrk3mEx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int _lda, const cuComplex *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCsyrk3mEx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const cuComplex *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const cuComplex *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasCherkEx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const void *_a, cudaDataType _aType, int _lda, const float *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCherkEx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const float *_beta, void *_c, cudaDataType _cType, int64_t _ldc);
cublasStatus_t cublasCherk3mEx(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int _n, int _k, const float *_alpha, const void *_a, cudaDataType _aType, int _lda, const float *_beta, void *_c, cudaDataType _cType, int _ldc);
cublasStatus_t cublasCherk3mEx_64(cublasHandle_t _handle, cublasFillMode_t _uplo, cublasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const void *_a, cudaDataType _aType, int64_t _lda, const float *_beta, void *_c, cudaDataType _cType, int64_t _ldc);

// Factorisations of many matrices
cublasStatus_t cublasSgetrfBatched(cublasHandle_t _handle, int _n, float *const *_a, int _lda, int *_pivots, int *_info, int _count);
cublasStatus_t cublasDgetrfBatched(cublasHandle_t _handle, int _n, double *const *_a, int _lda, int *_pivots, int *_info, int _count);
cublasStatus_t cublasCgetrfBatched(cublasHandle_t _handle, int _n, cuComplex *const *_a, int _lda, int *_pivots, int *_info, int _count);
cublasStatus_t cublasZgetrfBatched(cublasHandle_t _handle, int _n, cuDoubleComplex *const *_a, int _lda, int *_pivots, int *_info, int _count);
cublasStatus_t cublasSgeqrfBatched(cublasHandle_t _handle, int _m, int _n, float *const *_a, int _lda, float *const *_taus, int *_info, int _count);
cublasStatus_t cublasDgeqrfBatched(cublasHandle_t _handle, int _m, int _n, double *const *_a, int _lda, double *const *_taus, int *_info, int _count);
cublasStatus_t cublasCgeqrfBatched(cublasHandle_t _handle, int _m, int _n, cuComplex *const *_a, int _lda, cuComplex *const *_taus, int *_info, int _count);
cublasStatus_t cublasZgeqrfBatched(cublasHandle_t _handle, int _m, int _n, cuDoubleComplex *const *_a, int _lda, cuDoubleComplex *const *_taus, int *_info, int _count);
cublasStatus_t cublasSgelsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _nrhs, float *const *_a, int _lda, float *const *_c, int _ldc, int *_info, int *_singular, int _count);
cublasStatus_t cublasDgelsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _nrhs, double *const *_a, int _lda, double *const *_c, int _ldc, int *_info, int *_singular, int _count);
cublasStatus_t cublasCgelsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _nrhs, cuComplex *const *_a, int _lda, cuComplex *const *_c, int _ldc, int *_info, int *_singular, int _count);
cublasStatus_t cublasZgelsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _m, int _n, int _nrhs, cuDoubleComplex *const *_a, int _lda, cuDoubleComplex *const *_c, int _ldc, int *_info, int *_singular, int _count);
cublasStatus_t cublasSgetrsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const float *const *_a, int _lda, const int *_pivots, float *const *_b, int _ldb, int *_info, int _count);
cublasStatus_t cublasDgetrsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const double *const *_a, int _lda, const int *_pivots, double *const *_b, int _ldb, int *_info, int _count);
cublasStatus_t cublasCgetrsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const cuComplex *const *_a, int _lda, const int *_pivots, cuComplex *const *_b, int _ldb, int *_info, int _count);
cublasStatus_t cublasZgetrsBatched(cublasHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const cuDoubleComplex *const *_a, int _lda, const int *_pivots, cuDoubleComplex *const *_b, int _ldb, int *_info, int _count);
cublasStatus_t cublasSgetriBatched(cublasHandle_t _handle, int _n, const float *const *_a, int _lda, const int *_pivots, float *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasDgetriBatched(cublasHandle_t _handle, int _n, const double *const *_a, int _lda, const int *_pivots, double *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasCgetriBatched(cublasHandle_t _handle, int _n, const cuComplex *const *_a, int _lda, const int *_pivots, cuComplex *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasZgetriBatched(cublasHandle_t _handle, int _n, const cuDoubleComplex *const *_a, int _lda, const int *_pivots, cuDoubleComplex *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasSmatinvBatched(cublasHandle_t _handle, int _n, const float *const *_a, int _lda, float *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasDmatinvBatched(cublasHandle_t _handle, int _n, const double *const *_a, int _lda, double *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasCmatinvBatched(cublasHandle_t _handle, int _n, const cuComplex *const *_a, int _lda, cuComplex *const *_c, int _ldc, int *_info, int _count);
cublasStatus_t cublasZmatinvBatched(cublasHandle_t _handle, int _n, const cuDoubleComplex *const *_a, int _lda, cuDoubleComplex *const *_c, int _ldc, int *_info, int _count);

// Matrices on the host
cublasStatus_t cublasXtCreate(cublasXtHandle_t *_handle);
cublasStatus_t cublasXtDestroy(cublasXtHandle_t _handle);
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t _handle, int _count, int *_devices);
cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t _handle, int _side);
cublasStatus_t cublasXtSgemm(cublasXtHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, size_t _m, size_t _n, size_t _k, const float *_alpha, const float *_a, size_t _lda, const float *_b, size_t _ldb, const float *_beta, float *_c, size_t _ldc);
cublasStatus_t cublasXtDgemm(cublasXtHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, size_t _m, size_t _n, size_t _k, const double *_alpha, const double *_a, size_t _lda, const double *_b, size_t _ldb, const double *_beta, double *_c, size_t _ldc);
cublasStatus_t cublasXtCgemm(cublasXtHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, size_t _m, size_t _n, size_t _k, const cuComplex *_alpha, const cuComplex *_a, size_t _lda, const cuComplex *_b, size_t _ldb, const cuComplex *_beta, cuComplex *_c, size_t _ldc);
cublasStatus_t cublasXtZgemm(cublasXtHandle_t _handle, cublasOperation_t _transa, cublasOperation_t _transb, size_t _m, size_t _n, size_t _k, const cuDoubleComplex *_alpha, const cuDoubleComplex *_a, size_t _lda, const cuDoubleComplex *_b, size_t _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, size_t _ldc);

// Not built
cublasStatus_t cublasHSHgemvBatched(cublasHandle_t, cublasOperation_t, int, int, const float *, const __HIPPARCOS_BLAS_HALF *const *, int, const __HIPPARCOS_BLAS_HALF *const *, int, const float *, __HIPPARCOS_BLAS_HALF *const *, int, int);
cublasStatus_t cublasHSHgemvBatched_64(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const float *, const __HIPPARCOS_BLAS_HALF *const *, int64_t, const __HIPPARCOS_BLAS_HALF *const *, int64_t, const float *, __HIPPARCOS_BLAS_HALF *const *, int64_t, int64_t);
cublasStatus_t cublasHSSgemvBatched(cublasHandle_t, cublasOperation_t, int, int, const float *, const __HIPPARCOS_BLAS_HALF *const *, int, const __HIPPARCOS_BLAS_HALF *const *, int, const float *, float *const *, int, int);
cublasStatus_t cublasHSSgemvBatched_64(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const float *, const __HIPPARCOS_BLAS_HALF *const *, int64_t, const __HIPPARCOS_BLAS_HALF *const *, int64_t, const float *, float *const *, int64_t, int64_t);
cublasStatus_t cublasHSHgemvStridedBatched(cublasHandle_t, cublasOperation_t, int, int, const float *, const __HIPPARCOS_BLAS_HALF *, int, long long, const __HIPPARCOS_BLAS_HALF *, int, long long, const float *, __HIPPARCOS_BLAS_HALF *, int, long long, int);
cublasStatus_t cublasHSHgemvStridedBatched_64(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const float *, const __HIPPARCOS_BLAS_HALF *, int64_t, long long, const __HIPPARCOS_BLAS_HALF *, int64_t, long long, const float *, __HIPPARCOS_BLAS_HALF *, int64_t, long long, int64_t);
cublasStatus_t cublasHSSgemvStridedBatched(cublasHandle_t, cublasOperation_t, int, int, const float *, const __HIPPARCOS_BLAS_HALF *, int, long long, const __HIPPARCOS_BLAS_HALF *, int, long long, const float *, float *, int, long long, int);
cublasStatus_t cublasHSSgemvStridedBatched_64(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const float *, const __HIPPARCOS_BLAS_HALF *, int64_t, long long, const __HIPPARCOS_BLAS_HALF *, int64_t, long long, const float *, float *, int64_t, long long, int64_t);
cublasStatus_t cublasUint8gemmBias(cublasHandle_t, cublasOperation_t, cublasOperation_t, cublasOperation_t, int, int, int, const unsigned char *, int, int, const unsigned char *, int, int, unsigned char *, int, int, int, int);
cublasStatus_t cublasXtGetNumBoards(int, int *, int *);
cublasStatus_t cublasXtMaxBoards(int *);
cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t, int *);
cublasStatus_t cublasXtGetPinningMemMode(cublasXtHandle_t, cublasXtPinnedMemMode_t *);
cublasStatus_t cublasXtSetPinningMemMode(cublasXtHandle_t, cublasXtPinnedMemMode_t);
cublasStatus_t cublasXtSetCpuRoutine(cublasXtHandle_t, cublasXtBlasOp_t, cublasXtOpType_t, void *);
cublasStatus_t cublasXtSetCpuRatio(cublasXtHandle_t, cublasXtBlasOp_t, cublasXtOpType_t, float);
cublasStatus_t cublasXtSsyrk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const float *, const float *, size_t, const float *, float *, size_t);
cublasStatus_t cublasXtDsyrk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const double *, const double *, size_t, const double *, double *, size_t);
cublasStatus_t cublasXtCsyrk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZsyrk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtCherk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const float *, const cuComplex *, size_t, const float *, cuComplex *, size_t);
cublasStatus_t cublasXtZherk(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const double *, const cuDoubleComplex *, size_t, const double *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtSsyr2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const float *, const float *, size_t, const float *, size_t, const float *, float *, size_t);
cublasStatus_t cublasXtDsyr2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const double *, const double *, size_t, const double *, size_t, const double *, double *, size_t);
cublasStatus_t cublasXtCsyr2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZsyr2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtSsyrkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const float *, const float *, size_t, const float *, size_t, const float *, float *, size_t);
cublasStatus_t cublasXtDsyrkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const double *, const double *, size_t, const double *, size_t, const double *, double *, size_t);
cublasStatus_t cublasXtCsyrkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZsyrkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtCherkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const float *, cuComplex *, size_t);
cublasStatus_t cublasXtZherkx(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const double *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtCher2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const float *, cuComplex *, size_t);
cublasStatus_t cublasXtZher2k(cublasXtHandle_t, cublasFillMode_t, cublasOperation_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const double *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtStrsm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const float *, const float *, size_t, float *, size_t);
cublasStatus_t cublasXtDtrsm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const double *, const double *, size_t, double *, size_t);
cublasStatus_t cublasXtCtrsm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, cuComplex *, size_t);
cublasStatus_t cublasXtZtrsm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtSsymm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const float *, const float *, size_t, const float *, size_t, const float *, float *, size_t);
cublasStatus_t cublasXtDsymm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const double *, const double *, size_t, const double *, size_t, const double *, double *, size_t);
cublasStatus_t cublasXtCsymm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZsymm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtChemm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZhemm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtSspmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const float *, const float *, const float *, size_t, const float *, float *, size_t);
cublasStatus_t cublasXtDspmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const double *, const double *, const double *, size_t, const double *, double *, size_t);
cublasStatus_t cublasXtCspmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuComplex *, const cuComplex *, const cuComplex *, size_t, const cuComplex *, cuComplex *, size_t);
cublasStatus_t cublasXtZspmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, cuDoubleComplex *, size_t);
cublasStatus_t cublasXtStrmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const float *, const float *, size_t, const float *, size_t, float *, size_t);
cublasStatus_t cublasXtDtrmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const double *, const double *, size_t, const double *, size_t, double *, size_t);
cublasStatus_t cublasXtCtrmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const cuComplex *, const cuComplex *, size_t, const cuComplex *, size_t, cuComplex *, size_t);
cublasStatus_t cublasXtZtrmm(cublasXtHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, size_t, size_t, const cuDoubleComplex *, const cuDoubleComplex *, size_t, const cuDoubleComplex *, size_t, cuDoubleComplex *, size_t);

__HIPPARCOS_END_C
