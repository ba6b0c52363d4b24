// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef void *hipsolverHandle_t;
typedef void *hipsolverDnParams_t;
typedef void *hipsolverSyevjInfo_t;
typedef void *hipsolverGesvdjInfo_t;
typedef hipsolverHandle_t hipsolverDnHandle_t;
typedef enum {
  HIPSOLVER_STATUS_SUCCESS = 0,
  HIPSOLVER_STATUS_NOT_INITIALIZED = 1,
  HIPSOLVER_STATUS_ALLOC_FAILED = 2,
  HIPSOLVER_STATUS_INVALID_VALUE = 3,
  HIPSOLVER_STATUS_MAPPING_ERROR = 4,
  HIPSOLVER_STATUS_EXECUTION_FAILED = 5,
  HIPSOLVER_STATUS_INTERNAL_ERROR = 6,
  HIPSOLVER_STATUS_NOT_SUPPORTED = 7,
  HIPSOLVER_STATUS_ARCH_MISMATCH = 8,
  HIPSOLVER_STATUS_HANDLE_IS_NULLPTR = 9,
  HIPSOLVER_STATUS_INVALID_ENUM = 10,
  HIPSOLVER_STATUS_UNKNOWN = 11,
  HIPSOLVER_STATUS_ZERO_PIVOT = 12,
  HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 13
} hipsolverStatus_t;
typedef enum {
  HIPSOLVER_EIG_MODE_NOVECTOR = 201,
  HIPSOLVER_EIG_MODE_VECTOR = 202
} hipsolverEigMode_t;
typedef enum {
  HIPSOLVER_EIG_TYPE_1 = 211,
  HIPSOLVER_EIG_TYPE_2 = 212,
  HIPSOLVER_EIG_TYPE_3 = 213
} hipsolverEigType_t;
typedef enum {
  HIPSOLVER_EIG_RANGE_ALL = 221,
  HIPSOLVER_EIG_RANGE_V = 222,
  HIPSOLVER_EIG_RANGE_I = 223
} hipsolverEigRange_t;
typedef enum {
  HIPSOLVER_DETERMINISTIC_RESULTS = 241,
  HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 242
} hipsolverDeterministicMode_t;
typedef enum {
  HIPSOLVER_ALG_0 = 231,
  HIPSOLVER_ALG_1 = 232
} hipsolverAlgMode_t;
typedef enum {
  HIPSOLVERDN_GETRF = 0
} hipsolverDnFunction_t;
typedef void *hipsolverRfHandle_t;
typedef enum {
  HIPSOLVERRF_FACTORIZATION_ALG0 = 0,
  HIPSOLVERRF_FACTORIZATION_ALG1 = 1,
  HIPSOLVERRF_FACTORIZATION_ALG2 = 2
} hipsolverRfFactorization_t;
typedef enum {
  HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
  HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
  HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3
} hipsolverRfTriangularSolve_t;
typedef enum {
  HIPSOLVERRF_MATRIX_FORMAT_CSR = 0,
  HIPSOLVERRF_MATRIX_FORMAT_CSC = 1
} hipsolverRfMatrixFormat_t;
typedef enum {
  HIPSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
  HIPSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
  HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
  HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3
} hipsolverRfUnitDiagonal_t;
typedef enum {
  HIPSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
  HIPSOLVERRF_NUMERIC_BOOST_USED = 1
} hipsolverRfNumericBoostReport_t;
typedef enum {
  HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
  HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1
} hipsolverRfResetValuesFastMode_t;
typedef void *hipsolverSpHandle_t;

// Handles
hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t *_handle);
hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t _handle);
hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t _handle, hipStream_t _stream);
hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t _handle, hipStream_t *_stream);
hipsolverStatus_t hipsolverDnSetDeterministicMode(hipsolverHandle_t _handle, hipsolverDeterministicMode_t _mode);
hipsolverStatus_t hipsolverDnGetDeterministicMode(hipsolverHandle_t _handle, hipsolverDeterministicMode_t *_mode);
hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *_options);
hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t _options);
hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t _options, hipsolverDnFunction_t _function, hipsolverAlgMode_t _variant);
hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t *_options);
hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t _options, double _tolerance);
hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t _options, int _value);
hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t _options, int _value);
hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t *_options);
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t _options, double _tolerance);
hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t _options, int _value);
hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t _options, int _value);
hipsolverStatus_t hipsolverCreate(hipsolverHandle_t *_handle);
hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t _handle);
hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t _handle, hipStream_t _stream);
hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t _handle, hipStream_t *_stream);

// Factorisations
hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_work, int *_pivots, int *_info);
hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_work, int *_pivots, int *_info);
hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, hipComplex *_work, int *_pivots, int *_info);
hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int *_pivots, int *_info);
hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, const float *_a, int _lda, const int *_pivots, float *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, const double *_a, int _lda, const int *_pivots, double *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, const hipComplex *_a, int _lda, const int *_pivots, hipComplex *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, const hipDoubleComplex *_a, int _lda, const int *_pivots, hipDoubleComplex *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, const float *_a, int _lda, float *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, const double *_a, int _lda, double *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, const hipComplex *_a, int _lda, hipComplex *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, const hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, int *_info);
hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float **_a, int _lda, int *_info, int _count);
hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double **_a, int _lda, int *_info, int _count);
hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex **_a, int _lda, int *_info, int _count);
hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex **_a, int _lda, int *_info, int _count);
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, float **_a, int _lda, float **_b, int _ldb, int *_info, int _count);
hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, double **_a, int _lda, double **_b, int _ldb, int *_info, int _count);
hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipComplex **_a, int _lda, hipComplex **_b, int _ldb, int *_info, int _count);
hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipDoubleComplex **_a, int _lda, hipDoubleComplex **_b, int _ldb, int *_info, int _count);
hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_taus, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_taus, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, hipComplex *_taus, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, int *_size);
hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, int *_size);
hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, const hipComplex *_a, int _lda, const hipComplex *_taus, int *_size);
hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_taus, int *_size);
hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t _handle, int _m, int _n, int _k, float *_a, int _lda, const float *_taus, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t _handle, int _m, int _n, int _k, double *_a, int _lda, const double *_taus, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t _handle, int _m, int _n, int _k, hipComplex *_a, int _lda, const hipComplex *_taus, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t _handle, int _m, int _n, int _k, hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_taus, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, const float *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, const double *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const hipComplex *_a, int _lda, const hipComplex *_taus, const hipComplex *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_taus, const hipDoubleComplex *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, float *_c, int _ldc, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, double *_c, int _ldc, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const hipComplex *_a, int _lda, const hipComplex *_taus, hipComplex *_c, int _ldc, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_taus, hipDoubleComplex *_c, int _ldc, hipDoubleComplex *_work, int _workSize, int *_info);

// Eigenvalues and singular values
hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnSsyevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnDsyevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnCheevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnZheevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const float *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_b, int _ldb, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_b, int _ldb, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const float *_values, int *_size);
hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const double *_values, int *_size);
hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_b, int _ldb, const float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_b, int _ldb, const double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const hipComplex *_b, int _ldb, const float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const hipDoubleComplex *_b, int _ldb, const double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnSsygvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnDsygvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnChegvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnZhegvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, float *_realWork, int *_info);
hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, double *_realWork, int *_info);
hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, float *_realWork, int *_info);
hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, double *_realWork, int *_info);
hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const hipComplex *_a, int _lda, const float *_values, const hipComplex *_u, int _ldu, const hipComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, const hipDoubleComplex *_u, int _ldu, const hipDoubleComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnSgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnDgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnCgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnZgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const hipComplex *_a, int _lda, const float *_values, const hipComplex *_u, int _ldu, const hipComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, const hipDoubleComplex *_u, int _ldu, const hipDoubleComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);

// Linear systems
hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t _handle, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t _handle, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);

// With types as arguments, and sizes of 64 bits
hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverHandle_t _handle, hipsolverDnParams_t _options, int64_t _m, int64_t _n, hipDataType _aType, const void *_a, int64_t _lda, hipDataType _compute, size_t *_onDevice, size_t *_onHost);
hipsolverStatus_t hipsolverDnXgetrf(hipsolverHandle_t _handle, hipsolverDnParams_t _options, int64_t _m, int64_t _n, hipDataType _aType, void *_a, int64_t _lda, int64_t *_pivots, hipDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
hipsolverStatus_t hipsolverDnXgetrs(hipsolverHandle_t _handle, hipsolverDnParams_t _options, hipblasOperation_t _trans, int64_t _n, int64_t _nrhs, hipDataType _aType, const void *_a, int64_t _lda, const int64_t *_pivots, hipDataType _bType, void *_b, int64_t _ldb, int *_info);
hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverHandle_t _handle, hipsolverDnParams_t _options, hipblasFillMode_t _uplo, int64_t _n, hipDataType _aType, const void *_a, int64_t _lda, hipDataType _compute, size_t *_onDevice, size_t *_onHost);
hipsolverStatus_t hipsolverDnXpotrf(hipsolverHandle_t _handle, hipsolverDnParams_t _options, hipblasFillMode_t _uplo, int64_t _n, hipDataType _aType, void *_a, int64_t _lda, hipDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
hipsolverStatus_t hipsolverDnXpotrs(hipsolverHandle_t _handle, hipsolverDnParams_t _options, hipblasFillMode_t _uplo, int64_t _n, int64_t _nrhs, hipDataType _aType, const void *_a, int64_t _lda, hipDataType _bType, void *_b, int64_t _ldb, int *_info);
hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverHandle_t _handle, hipsolverDnParams_t _options, int64_t _m, int64_t _n, hipDataType _aType, const void *_a, int64_t _lda, hipDataType _tauType, const void *_taus, hipDataType _compute, size_t *_onDevice, size_t *_onHost);
hipsolverStatus_t hipsolverDnXgeqrf(hipsolverHandle_t _handle, hipsolverDnParams_t _options, int64_t _m, int64_t _n, hipDataType _aType, void *_a, int64_t _lda, hipDataType _tauType, void *_taus, hipDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);

// hipSOLVER's own forms
hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_work, int _workSize, int *_pivots, int *_info);
hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_work, int _workSize, int *_pivots, int *_info);
hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, hipComplex *_work, int _workSize, int *_pivots, int *_info);
hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_pivots, int *_info);
hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t _handle, hipblasOperation_t _trans, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, int *_size);
hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_taus, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_taus, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t _handle, int _m, int _n, hipComplex *_a, int _lda, hipComplex *_taus, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t _handle, int _m, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size);
hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size);
hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, const float *_values, int *_size);
hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, int *_size);
hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, int *_size);
hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, float *_realWork, int *_info);
hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, double *_realWork, int *_info);
hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, float *_realWork, int *_info);
hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t _handle, signed char _left, signed char _right, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, double *_realWork, int *_info);
hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t _handle, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t _handle, int _n, int _nrhs, hipComplex *_a, int _lda, int *_pivots, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t _handle, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, int *_pivots, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, size_t *_bytes);
hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, hipComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t _handle, int _m, int _n, int _nrhs, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, hipDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
hipsolverStatus_t hipsolverCreateSyevjInfo(hipsolverSyevjInfo_t *_options);
hipsolverStatus_t hipsolverDestroySyevjInfo(hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverXsyevjSetTolerance(hipsolverSyevjInfo_t _options, double _tolerance);
hipsolverStatus_t hipsolverXsyevjSetMaxSweeps(hipsolverSyevjInfo_t _options, int _value);
hipsolverStatus_t hipsolverXsyevjSetSortEig(hipsolverSyevjInfo_t _options, int _value);
hipsolverStatus_t hipsolverCreateGesvdjInfo(hipsolverGesvdjInfo_t *_options);
hipsolverStatus_t hipsolverDestroyGesvdjInfo(hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverXgesvdjSetTolerance(hipsolverGesvdjInfo_t _options, double _tolerance);
hipsolverStatus_t hipsolverXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t _options, int _value);
hipsolverStatus_t hipsolverXgesvdjSetSortEig(hipsolverGesvdjInfo_t _options, int _value);
hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, float *_a, int _lda, float *_taus, int *_size);
hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, double *_a, int _lda, double *_taus, int *_size);
hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, hipComplex *_a, int _lda, hipComplex *_taus, int *_size);
hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t _handle, int _m, int _n, int _k, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, int *_size);
hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t _handle, int _m, int _n, int _k, float *_a, int _lda, float *_taus, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t _handle, int _m, int _n, int _k, double *_a, int _lda, double *_taus, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t _handle, int _m, int _n, int _k, hipComplex *_a, int _lda, hipComplex *_taus, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t _handle, int _m, int _n, int _k, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, float *_a, int _lda, float *_taus, float *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, double *_a, int _lda, double *_taus, double *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, hipComplex *_a, int _lda, hipComplex *_taus, hipComplex *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, hipDoubleComplex *_c, int _ldc, int *_size);
hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, float *_a, int _lda, float *_taus, float *_c, int _ldc, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, double *_a, int _lda, double *_taus, double *_c, int _ldc, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, hipComplex *_a, int _lda, hipComplex *_taus, hipComplex *_c, int _ldc, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t _handle, hipblasSideMode_t _side, hipblasOperation_t _trans, int _m, int _n, int _k, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_taus, hipDoubleComplex *_c, int _ldc, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, int *_size);
hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float **_a, int _lda, int *_size, int _count);
hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double **_a, int _lda, int *_size, int _count);
hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex **_a, int _lda, int *_size, int _count);
hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex **_a, int _lda, int *_size, int _count);
hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, float **_a, int _lda, float *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, double **_a, int _lda, double *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipComplex **_a, int _lda, hipComplex *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, hipDoubleComplex **_a, int _lda, hipDoubleComplex *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverSpotrsBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, float **_a, int _lda, float **_b, int _ldb, int *_size, int _count);
hipsolverStatus_t hipsolverDpotrsBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, double **_a, int _lda, double **_b, int _ldb, int *_size, int _count);
hipsolverStatus_t hipsolverCpotrsBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipComplex **_a, int _lda, hipComplex **_b, int _ldb, int *_size, int _count);
hipsolverStatus_t hipsolverZpotrsBatched_bufferSize(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipDoubleComplex **_a, int _lda, hipDoubleComplex **_b, int _ldb, int *_size, int _count);
hipsolverStatus_t hipsolverSpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, float **_a, int _lda, float **_b, int _ldb, float *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverDpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, double **_a, int _lda, double **_b, int _ldb, double *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverCpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipComplex **_a, int _lda, hipComplex **_b, int _ldb, hipComplex *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverZpotrsBatched(hipsolverHandle_t _handle, hipblasFillMode_t _uplo, int _n, int _nrhs, hipDoubleComplex **_a, int _lda, hipDoubleComplex **_b, int _ldb, hipDoubleComplex *_work, int _workSize, int *_info, int _count);
hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverCheevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverZheevjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, int *_size, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options, int _count);
hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const hipComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, const hipDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t _handle, hipsolverEigMode_t _job, hipsolverEigRange_t _range, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, int *_size);
hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, int *_size);
hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, int *_size);
hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, int *_size);
hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, hipComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, hipDoubleComplex *_work, int _workSize, int *_info);
hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, int *_size, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipComplex *_a, int _lda, hipComplex *_b, int _ldb, float *_values, hipComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t _handle, hipsolverEigType_t _pencil, hipsolverEigMode_t _job, hipblasFillMode_t _uplo, int _n, hipDoubleComplex *_a, int _lda, hipDoubleComplex *_b, int _ldb, double *_values, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverSyevjInfo_t _options);
hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const hipComplex *_a, int _lda, const float *_values, const hipComplex *_u, int _ldu, const hipComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, const hipDoubleComplex *_u, int _ldu, const hipDoubleComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _isEconomic, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options);
hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const hipComplex *_a, int _lda, const float *_values, const hipComplex *_u, int _ldu, const hipComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, const hipDoubleComplex *_a, int _lda, const double *_values, const hipDoubleComplex *_u, int _ldu, const hipDoubleComplex *_v, int _ldv, int *_size, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, hipComplex *_a, int _lda, float *_values, hipComplex *_u, int _ldu, hipComplex *_v, int _ldv, hipComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);
hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t _handle, hipsolverEigMode_t _job, int _m, int _n, hipDoubleComplex *_a, int _lda, double *_values, hipDoubleComplex *_u, int _ldu, hipDoubleComplex *_v, int _ldv, hipDoubleComplex *_work, int _workSize, int *_info, hipsolverGesvdjInfo_t _options, int _count);

// Not built
hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverDnHandle_t, hipsolverGesvdjInfo_t, double *);
hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverDnHandle_t, hipsolverGesvdjInfo_t, int *);
hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverDnHandle_t, hipsolverSyevjInfo_t, double *);
hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverDnHandle_t, hipsolverSyevjInfo_t, int *);
hipsolverStatus_t hipsolverDnSorgbr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, int, int, int, const float *, int, const float *, int *);
hipsolverStatus_t hipsolverDnDorgbr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, int, int, int, const double *, int, const double *, int *);
hipsolverStatus_t hipsolverDnCungbr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, int, int, int, const hipComplex *, int, const hipComplex *, int *);
hipsolverStatus_t hipsolverDnZungbr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, int, int, int, const hipDoubleComplex *, int, const hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverDnSorgbr(hipsolverHandle_t, hipblasSideMode_t, int, int, int, float *, int, const float *, float *, int, int *);
hipsolverStatus_t hipsolverDnDorgbr(hipsolverHandle_t, hipblasSideMode_t, int, int, int, double *, int, const double *, double *, int, int *);
hipsolverStatus_t hipsolverDnCungbr(hipsolverHandle_t, hipblasSideMode_t, int, int, int, hipComplex *, int, const hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZungbr(hipsolverHandle_t, hipblasSideMode_t, int, int, int, hipDoubleComplex *, int, const hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSorgtr_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const float *, int, const float *, int *);
hipsolverStatus_t hipsolverDnDorgtr_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const double *, int, const double *, int *);
hipsolverStatus_t hipsolverDnCungtr_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const hipComplex *, int, const hipComplex *, int *);
hipsolverStatus_t hipsolverDnZungtr_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const hipDoubleComplex *, int, const hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverDnSorgtr(hipsolverHandle_t, hipblasFillMode_t, int, float *, int, const float *, float *, int, int *);
hipsolverStatus_t hipsolverDnDorgtr(hipsolverHandle_t, hipblasFillMode_t, int, double *, int, const double *, double *, int, int *);
hipsolverStatus_t hipsolverDnCungtr(hipsolverHandle_t, hipblasFillMode_t, int, hipComplex *, int, const hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZungtr(hipsolverHandle_t, hipblasFillMode_t, int, hipDoubleComplex *, int, const hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSormtr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, const float *, int, const float *, const float *, int, int *);
hipsolverStatus_t hipsolverDnDormtr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, const double *, int, const double *, const double *, int, int *);
hipsolverStatus_t hipsolverDnCunmtr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, const hipComplex *, int, const hipComplex *, const hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZunmtr_bufferSize(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, const hipDoubleComplex *, int, const hipDoubleComplex *, const hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSormtr(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, float *, int, float *, float *, int, float *, int, int *);
hipsolverStatus_t hipsolverDnDormtr(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, double *, int, double *, double *, int, double *, int, int *);
hipsolverStatus_t hipsolverDnCunmtr(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, hipComplex *, int, hipComplex *, hipComplex *, int, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZunmtr(hipsolverHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, int, int, hipDoubleComplex *, int, hipDoubleComplex *, hipDoubleComplex *, int, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverDnDgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverDnCgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverDnZgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverDnSgebrd(hipsolverHandle_t, int, int, float *, int, float *, float *, float *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDnDgebrd(hipsolverHandle_t, int, int, double *, int, double *, double *, double *, double *, double *, int, int *);
hipsolverStatus_t hipsolverDnCgebrd(hipsolverHandle_t, int, int, hipComplex *, int, float *, float *, hipComplex *, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZgebrd(hipsolverHandle_t, int, int, hipDoubleComplex *, int, double *, double *, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched_bufferSize(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const float *, int, long long, const float *, long long, const float *, int, long long, const float *, int, long long, int *, int);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched_bufferSize(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const double *, int, long long, const double *, long long, const double *, int, long long, const double *, int, long long, int *, int);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched_bufferSize(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const hipComplex *, int, long long, const float *, long long, const hipComplex *, int, long long, const hipComplex *, int, long long, int *, int);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched_bufferSize(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const hipDoubleComplex *, int, long long, const double *, long long, const hipDoubleComplex *, int, long long, const hipDoubleComplex *, int, long long, int *, int);
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const float *, int, long long, float *, long long, float *, int, long long, float *, int, long long, float *, int, int *, double *, int);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const double *, int, long long, double *, long long, double *, int, long long, double *, int, long long, double *, int, int *, double *, int);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const hipComplex *, int, long long, float *, long long, hipComplex *, int, long long, hipComplex *, int, long long, hipComplex *, int, int *, double *, int);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched(hipsolverHandle_t, hipsolverEigMode_t, int, int, int, const hipDoubleComplex *, int, long long, double *, long long, hipDoubleComplex *, int, long long, hipDoubleComplex *, int, long long, hipDoubleComplex *, int, int *, double *, int);
hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const float *, int, const float *, int, float, float, int, int, int *, const float *, int *);
hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const double *, int, const double *, int, double, double, int, int, int *, const double *, int *);
hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const hipComplex *, int, const hipComplex *, int, float, float, int, int, int *, const float *, int *);
hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const hipDoubleComplex *, int, const hipDoubleComplex *, int, double, double, int, int, int *, const double *, int *);
hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, float *, int, float *, int, float, float, int, int, int *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, double *, int, double *, int, double, double, int, int, int *, double *, double *, int, int *);
hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, hipComplex *, int, hipComplex *, int, float, float, int, int, int *, float *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, hipDoubleComplex *, int, hipDoubleComplex *, int, double, double, int, int, int *, double *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSsytrd_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const float *, int, const float *, const float *, const float *, int *);
hipsolverStatus_t hipsolverDnDsytrd_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const double *, int, const double *, const double *, const double *, int *);
hipsolverStatus_t hipsolverDnChetrd_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const hipComplex *, int, const float *, const float *, const hipComplex *, int *);
hipsolverStatus_t hipsolverDnZhetrd_bufferSize(hipsolverHandle_t, hipblasFillMode_t, int, const hipDoubleComplex *, int, const double *, const double *, const hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverDnSsytrd(hipsolverHandle_t, hipblasFillMode_t, int, float *, int, float *, float *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDnDsytrd(hipsolverHandle_t, hipblasFillMode_t, int, double *, int, double *, double *, double *, double *, int, int *);
hipsolverStatus_t hipsolverDnChetrd(hipsolverHandle_t, hipblasFillMode_t, int, hipComplex *, int, float *, float *, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZhetrd(hipsolverHandle_t, hipblasFillMode_t, int, hipDoubleComplex *, int, double *, double *, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSsytrf_bufferSize(hipsolverHandle_t, int, float *, int, int *);
hipsolverStatus_t hipsolverDnDsytrf_bufferSize(hipsolverHandle_t, int, double *, int, int *);
hipsolverStatus_t hipsolverDnCsytrf_bufferSize(hipsolverHandle_t, int, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZsytrf_bufferSize(hipsolverHandle_t, int, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverDnSsytrf(hipsolverHandle_t, hipblasFillMode_t, int, float *, int, int *, float *, int, int *);
hipsolverStatus_t hipsolverDnDsytrf(hipsolverHandle_t, hipblasFillMode_t, int, double *, int, int *, double *, int, int *);
hipsolverStatus_t hipsolverDnCsytrf(hipsolverHandle_t, hipblasFillMode_t, int, hipComplex *, int, int *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverDnZsytrf(hipsolverHandle_t, hipblasFillMode_t, int, hipDoubleComplex *, int, int *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverXgesvdjGetResidual(hipsolverHandle_t, hipsolverGesvdjInfo_t, double *);
hipsolverStatus_t hipsolverXgesvdjGetSweeps(hipsolverHandle_t, hipsolverGesvdjInfo_t, int *);
hipsolverStatus_t hipsolverXsyevjGetResidual(hipsolverHandle_t, hipsolverSyevjInfo_t, double *);
hipsolverStatus_t hipsolverXsyevjGetSweeps(hipsolverHandle_t, hipsolverSyevjInfo_t, int *);
hipsolverStatus_t hipsolverSorgbr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, float *, int, float *, int *);
hipsolverStatus_t hipsolverDorgbr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, double *, int, double *, int *);
hipsolverStatus_t hipsolverCungbr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, hipComplex *, int, hipComplex *, int *);
hipsolverStatus_t hipsolverZungbr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, hipDoubleComplex *, int, hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverSorgbr(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, float *, int, float *, float *, int, int *);
hipsolverStatus_t hipsolverDorgbr(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, double *, int, double *, double *, int, int *);
hipsolverStatus_t hipsolverCungbr(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, hipComplex *, int, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZungbr(hipsolverHandle_t, hipsolverSideMode_t, int, int, int, hipDoubleComplex *, int, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSorgtr_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, float *, int, float *, int *);
hipsolverStatus_t hipsolverDorgtr_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, double *, int, double *, int *);
hipsolverStatus_t hipsolverCungtr_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, hipComplex *, int, hipComplex *, int *);
hipsolverStatus_t hipsolverZungtr_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, hipDoubleComplex *, int, hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverSorgtr(hipsolverHandle_t, hipsolverFillMode_t, int, float *, int, float *, float *, int, int *);
hipsolverStatus_t hipsolverDorgtr(hipsolverHandle_t, hipsolverFillMode_t, int, double *, int, double *, double *, int, int *);
hipsolverStatus_t hipsolverCungtr(hipsolverHandle_t, hipsolverFillMode_t, int, hipComplex *, int, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZungtr(hipsolverHandle_t, hipsolverFillMode_t, int, hipDoubleComplex *, int, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSormtr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, float *, int, float *, float *, int, int *);
hipsolverStatus_t hipsolverDormtr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, double *, int, double *, double *, int, int *);
hipsolverStatus_t hipsolverCunmtr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, hipComplex *, int, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZunmtr_bufferSize(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, hipDoubleComplex *, int, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSormtr(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, float *, int, float *, float *, int, float *, int, int *);
hipsolverStatus_t hipsolverDormtr(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, double *, int, double *, double *, int, double *, int, int *);
hipsolverStatus_t hipsolverCunmtr(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, hipComplex *, int, hipComplex *, hipComplex *, int, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZunmtr(hipsolverHandle_t, hipsolverSideMode_t, hipsolverFillMode_t, hipsolverOperation_t, int, int, hipDoubleComplex *, int, hipDoubleComplex *, hipDoubleComplex *, int, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverDgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverCgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverZgebrd_bufferSize(hipsolverHandle_t, int, int, int *);
hipsolverStatus_t hipsolverSgebrd(hipsolverHandle_t, int, int, float *, int, float *, float *, float *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDgebrd(hipsolverHandle_t, int, int, double *, int, double *, double *, double *, double *, double *, int, int *);
hipsolverStatus_t hipsolverCgebrd(hipsolverHandle_t, int, int, hipComplex *, int, float *, float *, hipComplex *, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZgebrd(hipsolverHandle_t, int, int, hipDoubleComplex *, int, double *, double *, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const float *, int, const float *, int, float, float, int, int, int *, const float *, int *);
hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const double *, int, const double *, int, double, double, int, int, int *, const double *, int *);
hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const hipComplex *, int, const hipComplex *, int, float, float, int, int, int *, const float *, int *);
hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, const hipDoubleComplex *, int, const hipDoubleComplex *, int, double, double, int, int, int *, const double *, int *);
hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, float *, int, float *, int, float, float, int, int, int *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, double *, int, double *, int, double, double, int, int, int *, double *, double *, int, int *);
hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, hipComplex *, int, hipComplex *, int, float, float, int, int, int *, float *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t, hipsolverEigType_t, hipsolverEigMode_t, hipsolverEigRange_t, hipblasFillMode_t, int, hipDoubleComplex *, int, hipDoubleComplex *, int, double, double, int, int, int *, double *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSsytrd_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, float *, int, float *, float *, float *, int *);
hipsolverStatus_t hipsolverDsytrd_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, double *, int, double *, double *, double *, int *);
hipsolverStatus_t hipsolverChetrd_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, hipComplex *, int, float *, float *, hipComplex *, int *);
hipsolverStatus_t hipsolverZhetrd_bufferSize(hipsolverHandle_t, hipsolverFillMode_t, int, hipDoubleComplex *, int, double *, double *, hipDoubleComplex *, int *);
hipsolverStatus_t hipsolverSsytrd(hipsolverHandle_t, hipsolverFillMode_t, int, float *, int, float *, float *, float *, float *, int, int *);
hipsolverStatus_t hipsolverDsytrd(hipsolverHandle_t, hipsolverFillMode_t, int, double *, int, double *, double *, double *, double *, int, int *);
hipsolverStatus_t hipsolverChetrd(hipsolverHandle_t, hipsolverFillMode_t, int, hipComplex *, int, float *, float *, hipComplex *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZhetrd(hipsolverHandle_t, hipsolverFillMode_t, int, hipDoubleComplex *, int, double *, double *, hipDoubleComplex *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSsytrf_bufferSize(hipsolverHandle_t, int, float *, int, int *);
hipsolverStatus_t hipsolverDsytrf_bufferSize(hipsolverHandle_t, int, double *, int, int *);
hipsolverStatus_t hipsolverCsytrf_bufferSize(hipsolverHandle_t, int, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZsytrf_bufferSize(hipsolverHandle_t, int, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSsytrf(hipsolverHandle_t, hipsolverFillMode_t, int, float *, int, int *, float *, int, int *);
hipsolverStatus_t hipsolverDsytrf(hipsolverHandle_t, hipsolverFillMode_t, int, double *, int, int *, double *, int, int *);
hipsolverStatus_t hipsolverCsytrf(hipsolverHandle_t, hipsolverFillMode_t, int, hipComplex *, int, int *, hipComplex *, int, int *);
hipsolverStatus_t hipsolverZsytrf(hipsolverHandle_t, hipsolverFillMode_t, int, hipDoubleComplex *, int, int *, hipDoubleComplex *, int, int *);
hipsolverStatus_t hipsolverSetDeterministicMode(hipsolverHandle_t, hipsolverDeterministicMode_t);
hipsolverStatus_t hipsolverGetDeterministicMode(hipsolverHandle_t, hipsolverDeterministicMode_t *);
hipsolverStatus_t hipsolverRfCreate(hipsolverRfHandle_t *);
hipsolverStatus_t hipsolverRfDestroy(hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfAnalyze(hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfRefactor(hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfBatchAnalyze(hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfBatchRefactor(hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfSetupDevice(int, int, int *, int *, double *, int, int *, int *, double *, int, int *, int *, double *, int *, int *, hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfSetupHost(int, int, int *, int *, double *, int, int *, int *, double *, int, int *, int *, double *, int *, int *, hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfAccessBundledFactorsDevice(hipsolverRfHandle_t, int *, int **, int **, double **);
hipsolverStatus_t hipsolverRfExtractBundledFactorsHost(hipsolverRfHandle_t, int *, int **, int **, double **);
hipsolverStatus_t hipsolverRfExtractSplitFactorsHost(hipsolverRfHandle_t, int *, int **, int **, double **, int *, int **, int **, double **);
hipsolverStatus_t hipsolverRfGet_Algs(hipsolverRfHandle_t, hipsolverRfFactorization_t *, hipsolverRfTriangularSolve_t *);
hipsolverStatus_t hipsolverRfGetMatrixFormat(hipsolverRfHandle_t, hipsolverRfMatrixFormat_t *, hipsolverRfUnitDiagonal_t *);
hipsolverStatus_t hipsolverRfGetNumericBoostReport(hipsolverRfHandle_t, hipsolverRfNumericBoostReport_t *);
hipsolverStatus_t hipsolverRfGetNumericProperties(hipsolverRfHandle_t, double *, double *);
hipsolverStatus_t hipsolverRfGetResetValuesFastMode(hipsolverRfHandle_t, hipsolverRfResetValuesFastMode_t *);
hipsolverStatus_t hipsolverRfResetValues(int, int, int *, int *, double *, int *, int *, hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfSetAlgs(hipsolverRfHandle_t, hipsolverRfFactorization_t, hipsolverRfTriangularSolve_t);
hipsolverStatus_t hipsolverRfSetMatrixFormat(hipsolverRfHandle_t, hipsolverRfMatrixFormat_t, hipsolverRfUnitDiagonal_t);
hipsolverStatus_t hipsolverRfSetNumericProperties(hipsolverRfHandle_t, double, double);
hipsolverStatus_t hipsolverRfSetResetValuesFastMode(hipsolverRfHandle_t, hipsolverRfResetValuesFastMode_t);
hipsolverStatus_t hipsolverRfSolve(hipsolverRfHandle_t, int *, int *, int, double *, int, double *, int);
hipsolverStatus_t hipsolverRfBatchSetupHost(int, int, int, int *, int *, double **, int, int *, int *, double *, int, int *, int *, double *, int *, int *, hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfBatchResetValues(int, int, int, int *, int *, double **, int *, int *, hipsolverRfHandle_t);
hipsolverStatus_t hipsolverRfBatchSolve(hipsolverRfHandle_t, int *, int *, int, double *, int, double **, int);
hipsolverStatus_t hipsolverRfBatchZeroPivot(hipsolverRfHandle_t, int *);
hipsolverStatus_t hipsolverSpCreate(hipsolverSpHandle_t *);
hipsolverStatus_t hipsolverSpDestroy(hipsolverSpHandle_t);
hipsolverStatus_t hipsolverSpSetStream(hipsolverSpHandle_t, hipStream_t);
hipsolverStatus_t hipsolverSpScsrlsvchol(hipsolverSpHandle_t, int, int, void *, const float *, const int *, const int *, const float *, float, int, float *, int *);
hipsolverStatus_t hipsolverSpDcsrlsvchol(hipsolverSpHandle_t, int, int, void *, const double *, const int *, const int *, const double *, double, int, double *, int *);
hipsolverStatus_t hipsolverSpScsrlsvcholHost(hipsolverSpHandle_t, int, int, void *, const float *, const int *, const int *, const float *, float, int, float *, int *);
hipsolverStatus_t hipsolverSpDcsrlsvcholHost(hipsolverSpHandle_t, int, int, void *, const double *, const int *, const int *, const double *, double, int, double *, int *);

__HIPPARCOS_END_C
