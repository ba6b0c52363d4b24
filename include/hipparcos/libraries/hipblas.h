// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef void *hipblasHandle_t;
typedef enum {
  HIPBLAS_STATUS_SUCCESS = 0,
  HIPBLAS_STATUS_NOT_INITIALIZED = 1,
  HIPBLAS_STATUS_ALLOC_FAILED = 2,
  HIPBLAS_STATUS_INVALID_VALUE = 3,
  HIPBLAS_STATUS_MAPPING_ERROR = 4,
  HIPBLAS_STATUS_EXECUTION_FAILED = 5,
  HIPBLAS_STATUS_INTERNAL_ERROR = 6,
  HIPBLAS_STATUS_NOT_SUPPORTED = 7,
  HIPBLAS_STATUS_ARCH_MISMATCH = 8,
  HIPBLAS_STATUS_HANDLE_IS_NULLPTR = 9,
  HIPBLAS_STATUS_INVALID_ENUM = 10,
  HIPBLAS_STATUS_UNKNOWN = 11
} hipblasStatus_t;
typedef enum {
  HIPBLAS_OP_N = 111,
  HIPBLAS_OP_T = 112,
  HIPBLAS_OP_C = 113
} hipblasOperation_t;
typedef enum {
  HIPBLAS_FILL_MODE_UPPER = 121,
  HIPBLAS_FILL_MODE_LOWER = 122,
  HIPBLAS_FILL_MODE_FULL = 123
} hipblasFillMode_t;
typedef enum {
  HIPBLAS_DIAG_NON_UNIT = 131,
  HIPBLAS_DIAG_UNIT = 132
} hipblasDiagType_t;
typedef enum {
  HIPBLAS_SIDE_LEFT = 141,
  HIPBLAS_SIDE_RIGHT = 142,
  HIPBLAS_SIDE_BOTH = 143
} hipblasSideMode_t;
typedef enum {
  HIPBLAS_DEFAULT_MATH = 0,
  HIPBLAS_XF32_XDL_MATH = 1,
  HIPBLAS_PEDANTIC_MATH = 2,
  HIPBLAS_TF32_TENSOR_OP_MATH = 3,
  HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
  HIPBLAS_TENSOR_OP_MATH = 5
} hipblasMath_t;
typedef enum {
  HIPBLAS_GEMM_DEFAULT = 160
} hipblasGemmAlgo_t;
typedef enum {
  HIPBLAS_POINTER_MODE_HOST = 0,
  HIPBLAS_POINTER_MODE_DEVICE = 1
} hipblasPointerMode_t;
typedef enum {
  HIPBLAS_ATOMICS_NOT_ALLOWED = 0,
  HIPBLAS_ATOMICS_ALLOWED = 1
} hipblasAtomicsMode_t;
typedef enum {
  HIPBLAS_COMPUTE_16F = 0,
  HIPBLAS_COMPUTE_16F_PEDANTIC = 1,
  HIPBLAS_COMPUTE_32F = 2,
  HIPBLAS_COMPUTE_32F_PEDANTIC = 3,
  HIPBLAS_COMPUTE_32F_FAST_16F = 4,
  HIPBLAS_COMPUTE_32F_FAST_16BF = 5,
  HIPBLAS_COMPUTE_32F_FAST_TF32 = 6,
  HIPBLAS_COMPUTE_64F = 7,
  HIPBLAS_COMPUTE_64F_PEDANTIC = 8,
  HIPBLAS_COMPUTE_32I = 9,
  HIPBLAS_COMPUTE_32I_PEDANTIC = 10,
  HIPBLAS_COMPUTE_LAST_ = 255
} hipblasComputeType_t;

// Handles
hipblasStatus_t hipblasCreate(hipblasHandle_t *_handle);
hipblasStatus_t hipblasDestroy(hipblasHandle_t _handle);
const char *hipblasStatusToString(hipblasStatus_t _status);
hipblasStatus_t hipblasSetStream(hipblasHandle_t _handle, hipStream_t _stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t _handle, hipStream_t *_stream);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t _handle, hipblasPointerMode_t _mode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t _handle, hipblasPointerMode_t *_mode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t _handle, hipblasMath_t _mode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t _handle, hipblasMath_t *_mode);
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t _handle, hipblasAtomicsMode_t _mode);
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t _handle, hipblasAtomicsMode_t *_mode);
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t _handle, void *_workspace, size_t _bytes);

// Copies
hipblasStatus_t hipblasSetVector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
hipblasStatus_t hipblasSetVector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
hipblasStatus_t hipblasGetVector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
hipblasStatus_t hipblasGetVector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
hipblasStatus_t hipblasSetMatrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
hipblasStatus_t hipblasSetMatrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
hipblasStatus_t hipblasGetMatrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
hipblasStatus_t hipblasGetMatrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
hipblasStatus_t hipblasSetVectorAsync(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, hipStream_t _stream);
hipblasStatus_t hipblasSetVectorAsync_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, hipStream_t _stream);
hipblasStatus_t hipblasGetVectorAsync(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, hipStream_t _stream);
hipblasStatus_t hipblasGetVectorAsync_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, hipStream_t _stream);
hipblasStatus_t hipblasSetMatrixAsync(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, hipStream_t _stream);
hipblasStatus_t hipblasSetMatrixAsync_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, hipStream_t _stream);
hipblasStatus_t hipblasGetMatrixAsync(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, hipStream_t _stream);
hipblasStatus_t hipblasGetMatrixAsync_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, hipStream_t _stream);

// Level 1
hipblasStatus_t hipblasIsamax(hipblasHandle_t _handle, int _n, const float *_x, int _incx, int *_result);
hipblasStatus_t hipblasIsamax_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIdamax(hipblasHandle_t _handle, int _n, const double *_x, int _incx, int *_result);
hipblasStatus_t hipblasIdamax_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIcamax(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, int *_result);
hipblasStatus_t hipblasIcamax_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIzamax(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, int *_result);
hipblasStatus_t hipblasIzamax_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIsamin(hipblasHandle_t _handle, int _n, const float *_x, int _incx, int *_result);
hipblasStatus_t hipblasIsamin_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIdamin(hipblasHandle_t _handle, int _n, const double *_x, int _incx, int *_result);
hipblasStatus_t hipblasIdamin_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIcamin(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, int *_result);
hipblasStatus_t hipblasIcamin_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasIzamin(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, int *_result);
hipblasStatus_t hipblasIzamin_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, int64_t *_result);
hipblasStatus_t hipblasSasum(hipblasHandle_t _handle, int _n, const float *_x, int _incx, float *_result);
hipblasStatus_t hipblasSasum_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
hipblasStatus_t hipblasDasum(hipblasHandle_t _handle, int _n, const double *_x, int _incx, double *_result);
hipblasStatus_t hipblasDasum_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
hipblasStatus_t hipblasScasum(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, float *_result);
hipblasStatus_t hipblasScasum_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, float *_result);
hipblasStatus_t hipblasDzasum(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, double *_result);
hipblasStatus_t hipblasDzasum_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, double *_result);
hipblasStatus_t hipblasSnrm2(hipblasHandle_t _handle, int _n, const float *_x, int _incx, float *_result);
hipblasStatus_t hipblasSnrm2_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
hipblasStatus_t hipblasDnrm2(hipblasHandle_t _handle, int _n, const double *_x, int _incx, double *_result);
hipblasStatus_t hipblasDnrm2_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
hipblasStatus_t hipblasScnrm2(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, float *_result);
hipblasStatus_t hipblasScnrm2_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, float *_result);
hipblasStatus_t hipblasDznrm2(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, double *_result);
hipblasStatus_t hipblasDznrm2_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, double *_result);
hipblasStatus_t hipblasSdot(hipblasHandle_t _handle, int _n, const float *_x, int _incx, const float *_y, int _incy, float *_result);
hipblasStatus_t hipblasSdot_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_result);
hipblasStatus_t hipblasDdot(hipblasHandle_t _handle, int _n, const double *_x, int _incx, const double *_y, int _incy, double *_result);
hipblasStatus_t hipblasDdot_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_result);
hipblasStatus_t hipblasCdotu(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_result);
hipblasStatus_t hipblasCdotu_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_result);
hipblasStatus_t hipblasZdotu(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_result);
hipblasStatus_t hipblasZdotu_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_result);
hipblasStatus_t hipblasCdotc(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_result);
hipblasStatus_t hipblasCdotc_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_result);
hipblasStatus_t hipblasZdotc(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_result);
hipblasStatus_t hipblasZdotc_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_result);
hipblasStatus_t hipblasSaxpy(hipblasHandle_t _handle, int _n, const float *_alpha, const float *_x, int _incx, float *_y, int _incy);
hipblasStatus_t hipblasSaxpy_64(hipblasHandle_t _handle, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_y, int64_t _incy);
hipblasStatus_t hipblasDaxpy(hipblasHandle_t _handle, int _n, const double *_alpha, const double *_x, int _incx, double *_y, int _incy);
hipblasStatus_t hipblasDaxpy_64(hipblasHandle_t _handle, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_y, int64_t _incy);
hipblasStatus_t hipblasCaxpy(hipblasHandle_t _handle, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCaxpy_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZaxpy(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZaxpy_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasScopy(hipblasHandle_t _handle, int _n, const float *_x, int _incx, float *_y, int _incy);
hipblasStatus_t hipblasScopy_64(hipblasHandle_t _handle, int64_t _n, const float *_x, int64_t _incx, float *_y, int64_t _incy);
hipblasStatus_t hipblasDcopy(hipblasHandle_t _handle, int _n, const double *_x, int _incx, double *_y, int _incy);
hipblasStatus_t hipblasDcopy_64(hipblasHandle_t _handle, int64_t _n, const double *_x, int64_t _incx, double *_y, int64_t _incy);
hipblasStatus_t hipblasCcopy(hipblasHandle_t _handle, int _n, const hipComplex *_x, int _incx, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCcopy_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_x, int64_t _incx, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZcopy(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZcopy_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasSswap(hipblasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy);
hipblasStatus_t hipblasSswap_64(hipblasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy);
hipblasStatus_t hipblasDswap(hipblasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy);
hipblasStatus_t hipblasDswap_64(hipblasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy);
hipblasStatus_t hipblasCswap(hipblasHandle_t _handle, int _n, hipComplex *_x, int _incx, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCswap_64(hipblasHandle_t _handle, int64_t _n, hipComplex *_x, int64_t _incx, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZswap(hipblasHandle_t _handle, int _n, hipDoubleComplex *_x, int _incx, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZswap_64(hipblasHandle_t _handle, int64_t _n, hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasSscal(hipblasHandle_t _handle, int _n, const float *_alpha, float *_x, int _incx);
hipblasStatus_t hipblasSscal_64(hipblasHandle_t _handle, int64_t _n, const float *_alpha, float *_x, int64_t _incx);
hipblasStatus_t hipblasDscal(hipblasHandle_t _handle, int _n, const double *_alpha, double *_x, int _incx);
hipblasStatus_t hipblasDscal_64(hipblasHandle_t _handle, int64_t _n, const double *_alpha, double *_x, int64_t _incx);
hipblasStatus_t hipblasCscal(hipblasHandle_t _handle, int _n, const hipComplex *_alpha, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCscal_64(hipblasHandle_t _handle, int64_t _n, const hipComplex *_alpha, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZscal(hipblasHandle_t _handle, int _n, const hipDoubleComplex *_alpha, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZscal_64(hipblasHandle_t _handle, int64_t _n, const hipDoubleComplex *_alpha, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasCsscal(hipblasHandle_t _handle, int _n, const float *_alpha, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCsscal_64(hipblasHandle_t _handle, int64_t _n, const float *_alpha, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZdscal(hipblasHandle_t _handle, int _n, const double *_alpha, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZdscal_64(hipblasHandle_t _handle, int64_t _n, const double *_alpha, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasSrot(hipblasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_cosine, const float *_sine);
hipblasStatus_t hipblasSrot_64(hipblasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_cosine, const float *_sine);
hipblasStatus_t hipblasDrot(hipblasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_cosine, const double *_sine);
hipblasStatus_t hipblasDrot_64(hipblasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_cosine, const double *_sine);
hipblasStatus_t hipblasCrot(hipblasHandle_t _handle, int _n, hipComplex *_x, int _incx, hipComplex *_y, int _incy, const float *_cosine, const hipComplex *_sine);
hipblasStatus_t hipblasCrot_64(hipblasHandle_t _handle, int64_t _n, hipComplex *_x, int64_t _incx, hipComplex *_y, int64_t _incy, const float *_cosine, const hipComplex *_sine);
hipblasStatus_t hipblasZrot(hipblasHandle_t _handle, int _n, hipDoubleComplex *_x, int _incx, hipDoubleComplex *_y, int _incy, const double *_cosine, const hipDoubleComplex *_sine);
hipblasStatus_t hipblasZrot_64(hipblasHandle_t _handle, int64_t _n, hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_y, int64_t _incy, const double *_cosine, const hipDoubleComplex *_sine);
hipblasStatus_t hipblasCsrot(hipblasHandle_t _handle, int _n, hipComplex *_x, int _incx, hipComplex *_y, int _incy, const float *_cosine, const float *_sine);
hipblasStatus_t hipblasCsrot_64(hipblasHandle_t _handle, int64_t _n, hipComplex *_x, int64_t _incx, hipComplex *_y, int64_t _incy, const float *_cosine, const float *_sine);
hipblasStatus_t hipblasZdrot(hipblasHandle_t _handle, int _n, hipDoubleComplex *_x, int _incx, hipDoubleComplex *_y, int _incy, const double *_cosine, const double *_sine);
hipblasStatus_t hipblasZdrot_64(hipblasHandle_t _handle, int64_t _n, hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_y, int64_t _incy, const double *_cosine, const double *_sine);
hipblasStatus_t hipblasSrotm(hipblasHandle_t _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_parameters);
hipblasStatus_t hipblasSrotm_64(hipblasHandle_t _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_parameters);
hipblasStatus_t hipblasDrotm(hipblasHandle_t _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_parameters);
hipblasStatus_t hipblasDrotm_64(hipblasHandle_t _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_parameters);
hipblasStatus_t hipblasSrotg(hipblasHandle_t _handle, float *_a, float *_b, float *_c, float *_s);
hipblasStatus_t hipblasDrotg(hipblasHandle_t _handle, double *_a, double *_b, double *_c, double *_s);
hipblasStatus_t hipblasCrotg(hipblasHandle_t _handle, hipComplex *_a, hipComplex *_b, float *_c, hipComplex *_s);
hipblasStatus_t hipblasZrotg(hipblasHandle_t _handle, hipDoubleComplex *_a, hipDoubleComplex *_b, double *_c, hipDoubleComplex *_s);
hipblasStatus_t hipblasSrotmg(hipblasHandle_t _handle, float *_d1, float *_d2, float *_x1, const float *_y1, float *_parameters);
hipblasStatus_t hipblasDrotmg(hipblasHandle_t _handle, double *_d1, double *_d2, double *_x1, const double *_y1, double *_parameters);
hipblasStatus_t hipblasHdot(hipblasHandle_t _handle, int _n, const hipblasHalf *_x, int _incx, const hipblasHalf *_y, int _incy, hipblasHalf *_result);
hipblasStatus_t hipblasHdot_64(hipblasHandle_t _handle, int64_t _n, const hipblasHalf *_x, int64_t _incx, const hipblasHalf *_y, int64_t _incy, hipblasHalf *_result);
hipblasStatus_t hipblasHaxpy(hipblasHandle_t _handle, int _n, const hipblasHalf *_alpha, const hipblasHalf *_x, int _incx, hipblasHalf *_y, int _incy);
hipblasStatus_t hipblasHaxpy_64(hipblasHandle_t _handle, int64_t _n, const hipblasHalf *_alpha, const hipblasHalf *_x, int64_t _incx, hipblasHalf *_y, int64_t _incy);

// Level 1, with types as arguments
hipblasStatus_t hipblasDotEx(hipblasHandle_t _handle, int _n, const void *_x, hipDataType _xType, int _incx, const void *_y, hipDataType _yType, int _incy, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasDotEx_64(hipblasHandle_t _handle, int64_t _n, const void *_x, hipDataType _xType, int64_t _incx, const void *_y, hipDataType _yType, int64_t _incy, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasDotcEx(hipblasHandle_t _handle, int _n, const void *_x, hipDataType _xType, int _incx, const void *_y, hipDataType _yType, int _incy, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasDotcEx_64(hipblasHandle_t _handle, int64_t _n, const void *_x, hipDataType _xType, int64_t _incx, const void *_y, hipDataType _yType, int64_t _incy, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasNrm2Ex(hipblasHandle_t _handle, int _n, const void *_x, hipDataType _xType, int _incx, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasNrm2Ex_64(hipblasHandle_t _handle, int64_t _n, const void *_x, hipDataType _xType, int64_t _incx, void *_result, hipDataType _resultType, hipDataType _executionType);
hipblasStatus_t hipblasAxpyEx(hipblasHandle_t _handle, int _n, const void *_alpha, hipDataType _alphaType, const void *_x, hipDataType _xType, int _incx, void *_y, hipDataType _yType, int _incy, hipDataType _executionType);
hipblasStatus_t hipblasAxpyEx_64(hipblasHandle_t _handle, int64_t _n, const void *_alpha, hipDataType _alphaType, const void *_x, hipDataType _xType, int64_t _incx, void *_y, hipDataType _yType, int64_t _incy, hipDataType _executionType);
hipblasStatus_t hipblasScalEx(hipblasHandle_t _handle, int _n, const void *_alpha, hipDataType _alphaType, void *_x, hipDataType _xType, int _incx, hipDataType _executionType);
hipblasStatus_t hipblasScalEx_64(hipblasHandle_t _handle, int64_t _n, const void *_alpha, hipDataType _alphaType, void *_x, hipDataType _xType, int64_t _incx, hipDataType _executionType);
hipblasStatus_t hipblasRotEx(hipblasHandle_t _handle, int _n, void *_x, hipDataType _xType, int _incx, void *_y, hipDataType _yType, int _incy, const void *_cosine, const void *_sine, hipDataType _factorType, hipDataType _executionType);
hipblasStatus_t hipblasRotEx_64(hipblasHandle_t _handle, int64_t _n, void *_x, hipDataType _xType, int64_t _incx, void *_y, hipDataType _yType, int64_t _incy, const void *_cosine, const void *_sine, hipDataType _factorType, hipDataType _executionType);

// Level 2
hipblasStatus_t hipblasSgemv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
hipblasStatus_t hipblasSgemv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
hipblasStatus_t hipblasDgemv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
hipblasStatus_t hipblasDgemv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
hipblasStatus_t hipblasCgemv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCgemv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZgemv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZgemv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasSgemvBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, const float *const *_x, int _incx, const float *_beta, float *const *_y, int _incy, int _count);
hipblasStatus_t hipblasSgemvBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_x, int64_t _incx, const float *_beta, float *const *_y, int64_t _incy, int64_t _count);
hipblasStatus_t hipblasDgemvBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, const double *const *_x, int _incx, const double *_beta, double *const *_y, int _incy, int _count);
hipblasStatus_t hipblasDgemvBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_x, int64_t _incx, const double *_beta, double *const *_y, int64_t _incy, int64_t _count);
hipblasStatus_t hipblasCgemvBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipComplex *_alpha, const hipComplex *const *_a, int _lda, const hipComplex *const *_x, int _incx, const hipComplex *_beta, hipComplex *const *_y, int _incy, int _count);
hipblasStatus_t hipblasCgemvBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *const *_a, int64_t _lda, const hipComplex *const *_x, int64_t _incx, const hipComplex *_beta, hipComplex *const *_y, int64_t _incy, int64_t _count);
hipblasStatus_t hipblasZgemvBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int _lda, const hipDoubleComplex *const *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *const *_y, int _incy, int _count);
hipblasStatus_t hipblasZgemvBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int64_t _lda, const hipDoubleComplex *const *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *const *_y, int64_t _incy, int64_t _count);
hipblasStatus_t hipblasSgemvStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, hipblasStride _strideA, const float *_x, int _incx, hipblasStride _strideX, const float *_beta, float *_y, int _incy, hipblasStride _strideY, int _count);
hipblasStatus_t hipblasSgemvStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, hipblasStride _strideA, const float *_x, int64_t _incx, hipblasStride _strideX, const float *_beta, float *_y, int64_t _incy, hipblasStride _strideY, int64_t _count);
hipblasStatus_t hipblasDgemvStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, hipblasStride _strideA, const double *_x, int _incx, hipblasStride _strideX, const double *_beta, double *_y, int _incy, hipblasStride _strideY, int _count);
hipblasStatus_t hipblasDgemvStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, hipblasStride _strideA, const double *_x, int64_t _incx, hipblasStride _strideX, const double *_beta, double *_y, int64_t _incy, hipblasStride _strideY, int64_t _count);
hipblasStatus_t hipblasCgemvStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, hipblasStride _strideA, const hipComplex *_x, int _incx, hipblasStride _strideX, const hipComplex *_beta, hipComplex *_y, int _incy, hipblasStride _strideY, int _count);
hipblasStatus_t hipblasCgemvStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, hipblasStride _strideA, const hipComplex *_x, int64_t _incx, hipblasStride _strideX, const hipComplex *_beta, hipComplex *_y, int64_t _incy, hipblasStride _strideY, int64_t _count);
hipblasStatus_t hipblasZgemvStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, hipblasStride _strideA, const hipDoubleComplex *_x, int _incx, hipblasStride _strideX, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy, hipblasStride _strideY, int _count);
hipblasStatus_t hipblasZgemvStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, hipblasStride _strideA, const hipDoubleComplex *_x, int64_t _incx, hipblasStride _strideX, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy, hipblasStride _strideY, int64_t _count);
hipblasStatus_t hipblasSgbmv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _kl, int _ku, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
hipblasStatus_t hipblasSgbmv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
hipblasStatus_t hipblasDgbmv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _kl, int _ku, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
hipblasStatus_t hipblasDgbmv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
hipblasStatus_t hipblasCgbmv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _kl, int _ku, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCgbmv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZgbmv(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _kl, int _ku, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZgbmv_64(hipblasHandle_t _handle, hipblasOperation_t _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasSsymv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
hipblasStatus_t hipblasSsymv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
hipblasStatus_t hipblasDsymv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
hipblasStatus_t hipblasDsymv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
hipblasStatus_t hipblasCsymv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasCsymv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZsymv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZsymv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasSsbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
hipblasStatus_t hipblasSsbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
hipblasStatus_t hipblasDsbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
hipblasStatus_t hipblasDsbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
hipblasStatus_t hipblasSspmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_a, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
hipblasStatus_t hipblasSspmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_a, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
hipblasStatus_t hipblasDspmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_a, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
hipblasStatus_t hipblasDspmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_a, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
hipblasStatus_t hipblasChemv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasChemv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZhemv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZhemv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasChbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasChbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZhbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZhbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasChpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_a, const hipComplex *_x, int _incx, const hipComplex *_beta, hipComplex *_y, int _incy);
hipblasStatus_t hipblasChpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, const hipComplex *_x, int64_t _incx, const hipComplex *_beta, hipComplex *_y, int64_t _incy);
hipblasStatus_t hipblasZhpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int _incy);
hipblasStatus_t hipblasZhpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_beta, hipDoubleComplex *_y, int64_t _incy);
hipblasStatus_t hipblasStrmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
hipblasStatus_t hipblasStrmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtrmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
hipblasStatus_t hipblasDtrmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtrmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipComplex *_a, int _lda, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtrmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipComplex *_a, int64_t _lda, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtrmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtrmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipDoubleComplex *_a, int64_t _lda, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasStbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
hipblasStatus_t hipblasStbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
hipblasStatus_t hipblasDtbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const hipComplex *_a, int _lda, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const hipComplex *_a, int64_t _lda, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtbmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtbmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const hipDoubleComplex *_a, int64_t _lda, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasStpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const float *_a, float *_x, int _incx);
hipblasStatus_t hipblasStpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const double *_a, double *_x, int _incx);
hipblasStatus_t hipblasDtpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipComplex *_a, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipComplex *_a, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtpmv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipDoubleComplex *_a, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtpmv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipDoubleComplex *_a, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasStrsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
hipblasStatus_t hipblasStrsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtrsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
hipblasStatus_t hipblasDtrsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtrsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipComplex *_a, int _lda, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtrsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipComplex *_a, int64_t _lda, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtrsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtrsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipDoubleComplex *_a, int64_t _lda, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasStbsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
hipblasStatus_t hipblasStbsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtbsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
hipblasStatus_t hipblasDtbsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtbsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const hipComplex *_a, int _lda, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtbsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const hipComplex *_a, int64_t _lda, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtbsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, int _k, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtbsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, int64_t _k, const hipDoubleComplex *_a, int64_t _lda, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasStpsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const float *_a, float *_x, int _incx);
hipblasStatus_t hipblasStpsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
hipblasStatus_t hipblasDtpsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const double *_a, double *_x, int _incx);
hipblasStatus_t hipblasDtpsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
hipblasStatus_t hipblasCtpsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipComplex *_a, hipComplex *_x, int _incx);
hipblasStatus_t hipblasCtpsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipComplex *_a, hipComplex *_x, int64_t _incx);
hipblasStatus_t hipblasZtpsv(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _n, const hipDoubleComplex *_a, hipDoubleComplex *_x, int _incx);
hipblasStatus_t hipblasZtpsv_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _n, const hipDoubleComplex *_a, hipDoubleComplex *_x, int64_t _incx);
hipblasStatus_t hipblasSger(hipblasHandle_t _handle, int _m, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
hipblasStatus_t hipblasSger_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
hipblasStatus_t hipblasDger(hipblasHandle_t _handle, int _m, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
hipblasStatus_t hipblasDger_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
hipblasStatus_t hipblasCgeru(hipblasHandle_t _handle, int _m, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCgeru_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZgeru(hipblasHandle_t _handle, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZgeru_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasCgerc(hipblasHandle_t _handle, int _m, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCgerc_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZgerc(hipblasHandle_t _handle, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZgerc_64(hipblasHandle_t _handle, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasSsyr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a, int _lda);
hipblasStatus_t hipblasSsyr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a, int64_t _lda);
hipblasStatus_t hipblasDsyr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a, int _lda);
hipblasStatus_t hipblasDsyr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a, int64_t _lda);
hipblasStatus_t hipblasCsyr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCsyr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZsyr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZsyr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasSsyr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
hipblasStatus_t hipblasSsyr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
hipblasStatus_t hipblasDsyr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
hipblasStatus_t hipblasDsyr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
hipblasStatus_t hipblasCsyr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCsyr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZsyr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZsyr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasSspr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a);
hipblasStatus_t hipblasSspr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a);
hipblasStatus_t hipblasDspr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a);
hipblasStatus_t hipblasDspr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a);
hipblasStatus_t hipblasSspr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a);
hipblasStatus_t hipblasSspr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a);
hipblasStatus_t hipblasDspr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a);
hipblasStatus_t hipblasDspr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a);
hipblasStatus_t hipblasCher(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const hipComplex *_x, int _incx, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCher_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const hipComplex *_x, int64_t _incx, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZher(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZher_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasCher2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_a, int _lda);
hipblasStatus_t hipblasCher2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_a, int64_t _lda);
hipblasStatus_t hipblasZher2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_a, int _lda);
hipblasStatus_t hipblasZher2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_a, int64_t _lda);
hipblasStatus_t hipblasChpr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const float *_alpha, const hipComplex *_x, int _incx, hipComplex *_a);
hipblasStatus_t hipblasChpr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const float *_alpha, const hipComplex *_x, int64_t _incx, hipComplex *_a);
hipblasStatus_t hipblasZhpr(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const double *_alpha, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_a);
hipblasStatus_t hipblasZhpr_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const double *_alpha, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_a);
hipblasStatus_t hipblasChpr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipComplex *_alpha, const hipComplex *_x, int _incx, const hipComplex *_y, int _incy, hipComplex *_a);
hipblasStatus_t hipblasChpr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipComplex *_alpha, const hipComplex *_x, int64_t _incx, const hipComplex *_y, int64_t _incy, hipComplex *_a);
hipblasStatus_t hipblasZhpr2(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int _incx, const hipDoubleComplex *_y, int _incy, hipDoubleComplex *_a);
hipblasStatus_t hipblasZhpr2_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, int64_t _incx, const hipDoubleComplex *_y, int64_t _incy, hipDoubleComplex *_a);

// Products
hipblasStatus_t hipblasSgemm(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipblasStatus_t hipblasSgemm_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipblasStatus_t hipblasDgemm_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCgemm(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCgemm_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZgemm(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZgemm_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasHgemm(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipblasHalf *_alpha, const hipblasHalf *_a, int _lda, const hipblasHalf *_b, int _ldb, const hipblasHalf *_beta, hipblasHalf *_c, int _ldc);
hipblasStatus_t hipblasHgemm_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipblasHalf *_alpha, const hipblasHalf *_a, int64_t _lda, const hipblasHalf *_b, int64_t _ldb, const hipblasHalf *_beta, hipblasHalf *_c, int64_t _ldc);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipblasHalf *_alpha, const hipblasHalf *const *_a, int _lda, const hipblasHalf *const *_b, int _ldb, const hipblasHalf *_beta, hipblasHalf *const *_c, int _ldc, int _count);
hipblasStatus_t hipblasHgemmBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipblasHalf *_alpha, const hipblasHalf *const *_a, int64_t _lda, const hipblasHalf *const *_b, int64_t _ldb, const hipblasHalf *_beta, hipblasHalf *const *_c, int64_t _ldc, int64_t _count);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *const *_a, int _lda, const float *const *_b, int _ldb, const float *_beta, float *const *_c, int _ldc, int _count);
hipblasStatus_t hipblasSgemmBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_b, int64_t _ldb, const float *_beta, float *const *_c, int64_t _ldc, int64_t _count);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *const *_a, int _lda, const double *const *_b, int _ldb, const double *_beta, double *const *_c, int _ldc, int _count);
hipblasStatus_t hipblasDgemmBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_b, int64_t _ldb, const double *_beta, double *const *_c, int64_t _ldc, int64_t _count);
hipblasStatus_t hipblasCgemmBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipComplex *_alpha, const hipComplex *const *_a, int _lda, const hipComplex *const *_b, int _ldb, const hipComplex *_beta, hipComplex *const *_c, int _ldc, int _count);
hipblasStatus_t hipblasCgemmBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *const *_a, int64_t _lda, const hipComplex *const *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *const *_c, int64_t _ldc, int64_t _count);
hipblasStatus_t hipblasZgemmBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int _lda, const hipDoubleComplex *const *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *const *_c, int _ldc, int _count);
hipblasStatus_t hipblasZgemmBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int64_t _lda, const hipDoubleComplex *const *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *const *_c, int64_t _ldc, int64_t _count);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipblasHalf *_alpha, const hipblasHalf *_a, int _lda, hipblasStride _strideA, const hipblasHalf *_b, int _ldb, hipblasStride _strideB, const hipblasHalf *_beta, hipblasHalf *_c, int _ldc, hipblasStride _strideC, int _count);
hipblasStatus_t hipblasHgemmStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipblasHalf *_alpha, const hipblasHalf *_a, int64_t _lda, hipblasStride _strideA, const hipblasHalf *_b, int64_t _ldb, hipblasStride _strideB, const hipblasHalf *_beta, hipblasHalf *_c, int64_t _ldc, hipblasStride _strideC, int64_t _count);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, hipblasStride _strideA, const float *_b, int _ldb, hipblasStride _strideB, const float *_beta, float *_c, int _ldc, hipblasStride _strideC, int _count);
hipblasStatus_t hipblasSgemmStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, hipblasStride _strideA, const float *_b, int64_t _ldb, hipblasStride _strideB, const float *_beta, float *_c, int64_t _ldc, hipblasStride _strideC, int64_t _count);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, hipblasStride _strideA, const double *_b, int _ldb, hipblasStride _strideB, const double *_beta, double *_c, int _ldc, hipblasStride _strideC, int _count);
hipblasStatus_t hipblasDgemmStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, hipblasStride _strideA, const double *_b, int64_t _ldb, hipblasStride _strideB, const double *_beta, double *_c, int64_t _ldc, hipblasStride _strideC, int64_t _count);
hipblasStatus_t hipblasCgemmStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, hipblasStride _strideA, const hipComplex *_b, int _ldb, hipblasStride _strideB, const hipComplex *_beta, hipComplex *_c, int _ldc, hipblasStride _strideC, int _count);
hipblasStatus_t hipblasCgemmStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, hipblasStride _strideA, const hipComplex *_b, int64_t _ldb, hipblasStride _strideB, const hipComplex *_beta, hipComplex *_c, int64_t _ldc, hipblasStride _strideC, int64_t _count);
hipblasStatus_t hipblasZgemmStridedBatched(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, hipblasStride _strideA, const hipDoubleComplex *_b, int _ldb, hipblasStride _strideB, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc, hipblasStride _strideC, int _count);
hipblasStatus_t hipblasZgemmStridedBatched_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, hipblasStride _strideA, const hipDoubleComplex *_b, int64_t _ldb, hipblasStride _strideB, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc, hipblasStride _strideC, int64_t _count);
hipblasStatus_t hipblasGemmEx(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, hipDataType _aType, int _lda, const void *_b, hipDataType _bType, int _ldb, const void *_beta, void *_c, hipDataType _cType, int _ldc, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);
hipblasStatus_t hipblasGemmEx_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, hipDataType _aType, int64_t _lda, const void *_b, hipDataType _bType, int64_t _ldb, const void *_beta, void *_c, hipDataType _cType, int64_t _ldc, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *const *_a, hipDataType _aType, int _lda, const void *const *_b, hipDataType _bType, int _ldb, const void *_beta, void *const *_c, hipDataType _cType, int _ldc, int _count, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);
hipblasStatus_t hipblasGemmBatchedEx_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *const *_a, hipDataType _aType, int64_t _lda, const void *const *_b, hipDataType _bType, int64_t _ldb, const void *_beta, void *const *_c, hipDataType _cType, int64_t _ldc, int64_t _count, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);
hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, hipDataType _aType, int _lda, hipblasStride _strideA, const void *_b, hipDataType _bType, int _ldb, hipblasStride _strideB, const void *_beta, void *_c, hipDataType _cType, int _ldc, hipblasStride _strideC, int _count, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);
hipblasStatus_t hipblasGemmStridedBatchedEx_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, hipDataType _aType, int64_t _lda, hipblasStride _strideA, const void *_b, hipDataType _bType, int64_t _ldb, hipblasStride _strideB, const void *_beta, void *_c, hipDataType _cType, int64_t _ldc, hipblasStride _strideC, int64_t _count, hipblasComputeType_t _compute, hipblasGemmAlgo_t _algorithm);

// Level 3
hipblasStatus_t hipblasSsymm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipblasStatus_t hipblasSsymm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDsymm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipblasStatus_t hipblasDsymm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCsymm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCsymm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZsymm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZsymm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasChemm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasChemm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZhemm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZhemm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasSsyrk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_beta, float *_c, int _ldc);
hipblasStatus_t hipblasSsyrk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDsyrk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_beta, double *_c, int _ldc);
hipblasStatus_t hipblasDsyrk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCsyrk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCsyrk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZsyrk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZsyrk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasSsyr2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipblasStatus_t hipblasSsyr2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDsyr2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipblasStatus_t hipblasDsyr2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCsyr2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCsyr2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZsyr2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZsyr2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasSsyrkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipblasStatus_t hipblasSsyrkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDsyrkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipblasStatus_t hipblasDsyrkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCsyrkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCsyrkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const hipComplex *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZsyrkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZsyrkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasCherk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const float *_alpha, const hipComplex *_a, int _lda, const float *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCherk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const float *_alpha, const hipComplex *_a, int64_t _lda, const float *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZherk(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const double *_alpha, const hipDoubleComplex *_a, int _lda, const double *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZherk_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const double *_alpha, const hipDoubleComplex *_a, int64_t _lda, const double *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasCher2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const float *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCher2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const float *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZher2k(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const double *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZher2k_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const double *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasCherkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const float *_beta, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCherkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, const float *_beta, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZherkx(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int _n, int _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const double *_beta, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZherkx_64(hipblasHandle_t _handle, hipblasFillMode_t _uplo, hipblasOperation_t _trans, int64_t _n, int64_t _k, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, const double *_beta, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasStrmm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, float *_c, int _ldc);
hipblasStatus_t hipblasStrmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDtrmm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, double *_c, int _ldc);
hipblasStatus_t hipblasDtrmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCtrmm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCtrmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_b, int64_t _ldb, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZtrmm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZtrmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_b, int64_t _ldb, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasStrsm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, float *_b, int _ldb);
hipblasStatus_t hipblasStrsm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, float *_b, int64_t _ldb);
hipblasStatus_t hipblasDtrsm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, double *_b, int _ldb);
hipblasStatus_t hipblasDtrsm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, double *_b, int64_t _ldb);
hipblasStatus_t hipblasCtrsm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, hipComplex *_b, int _ldb);
hipblasStatus_t hipblasCtrsm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, hipComplex *_b, int64_t _ldb);
hipblasStatus_t hipblasZtrsm(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb);
hipblasStatus_t hipblasZtrsm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, hipDoubleComplex *_b, int64_t _ldb);
hipblasStatus_t hipblasStrsmBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, float *const *_b, int _ldb, int _count);
hipblasStatus_t hipblasStrsmBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, float *const *_b, int64_t _ldb, int64_t _count);
hipblasStatus_t hipblasDtrsmBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, double *const *_b, int _ldb, int _count);
hipblasStatus_t hipblasDtrsmBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, double *const *_b, int64_t _ldb, int64_t _count);
hipblasStatus_t hipblasCtrsmBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipComplex *_alpha, const hipComplex *const *_a, int _lda, hipComplex *const *_b, int _ldb, int _count);
hipblasStatus_t hipblasCtrsmBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *const *_a, int64_t _lda, hipComplex *const *_b, int64_t _ldb, int64_t _count);
hipblasStatus_t hipblasZtrsmBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int _lda, hipDoubleComplex *const *_b, int _ldb, int _count);
hipblasStatus_t hipblasZtrsmBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *const *_a, int64_t _lda, hipDoubleComplex *const *_b, int64_t _ldb, int64_t _count);
hipblasStatus_t hipblasSgeam(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_beta, const float *_b, int _ldb, float *_c, int _ldc);
hipblasStatus_t hipblasSgeam_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_beta, const double *_b, int _ldb, double *_c, int _ldc);
hipblasStatus_t hipblasDgeam_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCgeam(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, const hipComplex *_beta, const hipComplex *_b, int _ldb, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCgeam_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, const hipComplex *_beta, const hipComplex *_b, int64_t _ldb, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZgeam(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_beta, const hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZgeam_64(hipblasHandle_t _handle, hipblasOperation_t _transa, hipblasOperation_t _transb, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_beta, const hipDoubleComplex *_b, int64_t _ldb, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasSdgmm(hipblasHandle_t _handle, hipblasSideMode_t _side, int _m, int _n, const float *_a, int _lda, const float *_x, int _incx, float *_c, int _ldc);
hipblasStatus_t hipblasSdgmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, int64_t _m, int64_t _n, const float *_a, int64_t _lda, const float *_x, int64_t _incx, float *_c, int64_t _ldc);
hipblasStatus_t hipblasDdgmm(hipblasHandle_t _handle, hipblasSideMode_t _side, int _m, int _n, const double *_a, int _lda, const double *_x, int _incx, double *_c, int _ldc);
hipblasStatus_t hipblasDdgmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, int64_t _m, int64_t _n, const double *_a, int64_t _lda, const double *_x, int64_t _incx, double *_c, int64_t _ldc);
hipblasStatus_t hipblasCdgmm(hipblasHandle_t _handle, hipblasSideMode_t _side, int _m, int _n, const hipComplex *_a, int _lda, const hipComplex *_x, int _incx, hipComplex *_c, int _ldc);
hipblasStatus_t hipblasCdgmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, int64_t _m, int64_t _n, const hipComplex *_a, int64_t _lda, const hipComplex *_x, int64_t _incx, hipComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasZdgmm(hipblasHandle_t _handle, hipblasSideMode_t _side, int _m, int _n, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_x, int _incx, hipDoubleComplex *_c, int _ldc);
hipblasStatus_t hipblasZdgmm_64(hipblasHandle_t _handle, hipblasSideMode_t _side, int64_t _m, int64_t _n, const hipDoubleComplex *_a, int64_t _lda, const hipDoubleComplex *_x, int64_t _incx, hipDoubleComplex *_c, int64_t _ldc);
hipblasStatus_t hipblasStrsmStridedBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, hipblasStride _strideA, float *_b, int _ldb, hipblasStride _strideB, int _count);
hipblasStatus_t hipblasStrsmStridedBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, hipblasStride _strideA, float *_b, int64_t _ldb, hipblasStride _strideB, int64_t _count);
hipblasStatus_t hipblasDtrsmStridedBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, hipblasStride _strideA, double *_b, int _ldb, hipblasStride _strideB, int _count);
hipblasStatus_t hipblasDtrsmStridedBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, hipblasStride _strideA, double *_b, int64_t _ldb, hipblasStride _strideB, int64_t _count);
hipblasStatus_t hipblasCtrsmStridedBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipComplex *_alpha, const hipComplex *_a, int _lda, hipblasStride _strideA, hipComplex *_b, int _ldb, hipblasStride _strideB, int _count);
hipblasStatus_t hipblasCtrsmStridedBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipComplex *_alpha, const hipComplex *_a, int64_t _lda, hipblasStride _strideA, hipComplex *_b, int64_t _ldb, hipblasStride _strideB, int64_t _count);
hipblasStatus_t hipblasZtrsmStridedBatched(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int _m, int _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int _lda, hipblasStride _strideA, hipDoubleComplex *_b, int _ldb, hipblasStride _strideB, int _count);
hipblasStatus_t hipblasZtrsmStridedBatched_64(hipblasHandle_t _handle, hipblasSideMode_t _side, hipblasFillMode_t _uplo, hipblasOperation_t _trans, hipblasDiagType_t _diag, int64_t _m, int64_t _n, const hipDoubleComplex *_alpha, const hipDoubleComplex *_a, int64_t _lda, hipblasStride _strideA, hipDoubleComplex *_b, int64_t _ldb, hipblasStride _strideB, int64_t _count);

// Factorisations of many matrices
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t _handle, int _n, float *const *_a, int _lda, int *_pivots, int *_info, int _count);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t _handle, int _n, double *const *_a, int _lda, int *_pivots, int *_info, int _count);
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t _handle, int _n, hipComplex *const *_a, int _lda, int *_pivots, int *_info, int _count);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t _handle, int _n, hipDoubleComplex *const *_a, int _lda, int *_pivots, int *_info, int _count);
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t _handle, int _m, int _n, float *const *_a, int _lda, float *const *_taus, int *_info, int _count);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t _handle, int _m, int _n, double *const *_a, int _lda, double *const *_taus, int *_info, int _count);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t _handle, int _m, int _n, hipComplex *const *_a, int _lda, hipComplex *const *_taus, int *_info, int _count);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t _handle, int _m, int _n, hipDoubleComplex *const *_a, int _lda, hipDoubleComplex *const *_taus, int *_info, int _count);
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _nrhs, float *const *_a, int _lda, float *const *_c, int _ldc, int *_info, int *_singular, int _count);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _nrhs, double *const *_a, int _lda, double *const *_c, int _ldc, int *_info, int *_singular, int _count);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _nrhs, hipComplex *const *_a, int _lda, hipComplex *const *_c, int _ldc, int *_info, int *_singular, int _count);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _m, int _n, int _nrhs, hipDoubleComplex *const *_a, int _lda, hipDoubleComplex *const *_c, int _ldc, int *_info, int *_singular, int _count);
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, float *const *_a, int _lda, const int *_pivots, float *const *_b, int _ldb, int *_info, int _count);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, double *const *_a, int _lda, const int *_pivots, double *const *_b, int _ldb, int *_info, int _count);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipComplex *const *_a, int _lda, const int *_pivots, hipComplex *const *_b, int _ldb, int *_info, int _count);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipDoubleComplex *const *_a, int _lda, const int *_pivots, hipDoubleComplex *const *_b, int _ldb, int *_info, int _count);
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t _handle, int _n, float *const *_a, int _lda, int *_pivots, float *const *_c, int _ldc, int *_info, int _count);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t _handle, int _n, double *const *_a, int _lda, int *_pivots, double *const *_c, int _ldc, int *_info, int _count);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t _handle, int _n, hipComplex *const *_a, int _lda, int *_pivots, hipComplex *const *_c, int _ldc, int *_info, int _count);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t _handle, int _n, hipDoubleComplex *const *_a, int _lda, int *_pivots, hipDoubleComplex *const *_c, int _ldc, int *_info, int _count);

__HIPPARCOS_END_C
