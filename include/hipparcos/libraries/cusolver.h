// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverSpContext *cusolverSpHandle_t;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef struct syevjInfo *syevjInfo_t;
typedef struct gesvdjInfo *gesvdjInfo_t;
typedef int cusolver_int_t;
typedef struct csrqrInfo *csrqrInfo_t;
typedef enum {
  CUSOLVER_STATUS_SUCCESS = 0,
  CUSOLVER_STATUS_NOT_INITIALIZED = 1,
  CUSOLVER_STATUS_ALLOC_FAILED = 2,
  CUSOLVER_STATUS_INVALID_VALUE = 3,
  CUSOLVER_STATUS_ARCH_MISMATCH = 4,
  CUSOLVER_STATUS_MAPPING_ERROR = 5,
  CUSOLVER_STATUS_EXECUTION_FAILED = 6,
  CUSOLVER_STATUS_INTERNAL_ERROR = 7,
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSOLVER_STATUS_NOT_SUPPORTED = 9,
  CUSOLVER_STATUS_ZERO_PIVOT = 10,
  CUSOLVER_STATUS_INVALID_LICENSE = 11,
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16,
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21,
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22,
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23,
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26,
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30,
  CUSOLVER_STATUS_INVALID_WORKSPACE = 31
} cusolverStatus_t;
typedef enum {
  CUSOLVER_EIG_MODE_NOVECTOR = 0,
  CUSOLVER_EIG_MODE_VECTOR = 1
} cusolverEigMode_t;
typedef enum {
  CUSOLVER_EIG_TYPE_1 = 1,
  CUSOLVER_EIG_TYPE_2 = 2,
  CUSOLVER_EIG_TYPE_3 = 3
} cusolverEigType_t;
typedef enum {
  CUSOLVER_EIG_RANGE_ALL = 1001,
  CUSOLVER_EIG_RANGE_I = 1002,
  CUSOLVER_EIG_RANGE_V = 1003
} cusolverEigRange_t;
typedef enum {
  CUSOLVER_DETERMINISTIC_RESULTS = 1,
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2
} cusolverDeterministicMode_t;
typedef enum {
  CUSOLVER_ALG_0 = 0,
  CUSOLVER_ALG_1 = 1,
  CUSOLVER_ALG_2 = 2
} cusolverAlgMode_t;
typedef enum {
  CUSOLVERDN_GETRF = 0,
  CUSOLVERDN_POTRF = 1
} cusolverDnFunction_t;

// Handles
cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t *_handle);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t _handle);
cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t _handle, cudaStream_t _stream);
cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t _handle, cudaStream_t *_stream);
cusolverStatus_t cusolverDnSetDeterministicMode(cusolverDnHandle_t _handle, cusolverDeterministicMode_t _mode);
cusolverStatus_t cusolverDnGetDeterministicMode(cusolverDnHandle_t _handle, cusolverDeterministicMode_t *_mode);
cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t *_options);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t _options);
cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t _options, cusolverDnFunction_t _function, cusolverAlgMode_t _variant);
cusolverStatus_t cusolverDnCreateSyevjInfo(syevjInfo_t *_options);
cusolverStatus_t cusolverDnDestroySyevjInfo(syevjInfo_t _options);
cusolverStatus_t cusolverDnXsyevjSetTolerance(syevjInfo_t _options, double _tolerance);
cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(syevjInfo_t _options, int _value);
cusolverStatus_t cusolverDnXsyevjSetSortEig(syevjInfo_t _options, int _value);
cusolverStatus_t cusolverDnCreateGesvdjInfo(gesvdjInfo_t *_options);
cusolverStatus_t cusolverDnDestroyGesvdjInfo(gesvdjInfo_t _options);
cusolverStatus_t cusolverDnXgesvdjSetTolerance(gesvdjInfo_t _options, double _tolerance);
cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t _options, int _value);
cusolverStatus_t cusolverDnXgesvdjSetSortEig(gesvdjInfo_t _options, int _value);
cusolverStatus_t cusolverGetVersion(int *_version);
cusolverStatus_t cusolverGetProperty(libraryPropertyType _part, int *_value);
cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t *_handle);
cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t _handle);
cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t _handle, cudaStream_t _stream);
cusolverStatus_t cusolverSpGetStream(cusolverSpHandle_t _handle, cudaStream_t *_stream);

// Factorisations
cusolverStatus_t cusolverDnSgetrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnDgetrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnCgetrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, cuComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnZgetrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, cuDoubleComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, float *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, double *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, cuComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, cuDoubleComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnSgetrf(cusolverDnHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_work, int *_pivots, int *_info);
cusolverStatus_t cusolverDnDgetrf(cusolverDnHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_work, int *_pivots, int *_info);
cusolverStatus_t cusolverDnCgetrf(cusolverDnHandle_t _handle, int _m, int _n, cuComplex *_a, int _lda, cuComplex *_work, int *_pivots, int *_info);
cusolverStatus_t cusolverDnZgetrf(cusolverDnHandle_t _handle, int _m, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_work, int *_pivots, int *_info);
cusolverStatus_t cusolverDnSgetrs(cusolverDnHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const float *_a, int _lda, const int *_pivots, float *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnDgetrs(cusolverDnHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const double *_a, int _lda, const int *_pivots, double *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnCgetrs(cusolverDnHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const cuComplex *_a, int _lda, const int *_pivots, cuComplex *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnZgetrs(cusolverDnHandle_t _handle, cublasOperation_t _trans, int _n, int _nrhs, const cuDoubleComplex *_a, int _lda, const int *_pivots, cuDoubleComplex *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnSpotrf_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnDpotrf_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnCpotrf_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnZpotrf_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnSpotri_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, float *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnDpotri_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, double *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnCpotri_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnZpotri_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, int *_size);
cusolverStatus_t cusolverDnSpotrf(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDpotrf(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCpotrf(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZpotrf(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSpotrs(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, const float *_a, int _lda, float *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnDpotrs(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, const double *_a, int _lda, double *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnCpotrs(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, const cuComplex *_a, int _lda, cuComplex *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnZpotrs(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, const cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, int *_info);
cusolverStatus_t cusolverDnSpotri(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDpotri(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCpotri(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZpotri(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSpotrfBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, float **_a, int _lda, int *_info, int _count);
cusolverStatus_t cusolverDnDpotrfBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, double **_a, int _lda, int *_info, int _count);
cusolverStatus_t cusolverDnCpotrfBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuComplex **_a, int _lda, int *_info, int _count);
cusolverStatus_t cusolverDnZpotrfBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, cuDoubleComplex **_a, int _lda, int *_info, int _count);
cusolverStatus_t cusolverDnSpotrsBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, float **_a, int _lda, float **_b, int _ldb, int *_info, int _count);
cusolverStatus_t cusolverDnDpotrsBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, double **_a, int _lda, double **_b, int _ldb, int *_info, int _count);
cusolverStatus_t cusolverDnCpotrsBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, cuComplex **_a, int _lda, cuComplex **_b, int _ldb, int *_info, int _count);
cusolverStatus_t cusolverDnZpotrsBatched(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, int _n, int _nrhs, cuDoubleComplex **_a, int _lda, cuDoubleComplex **_b, int _ldb, int *_info, int _count);
cusolverStatus_t cusolverDnSgeqrf(cusolverDnHandle_t _handle, int _m, int _n, float *_a, int _lda, float *_taus, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDgeqrf(cusolverDnHandle_t _handle, int _m, int _n, double *_a, int _lda, double *_taus, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCgeqrf(cusolverDnHandle_t _handle, int _m, int _n, cuComplex *_a, int _lda, cuComplex *_taus, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZgeqrf(cusolverDnHandle_t _handle, int _m, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_taus, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, int *_size);
cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, int *_size);
cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _k, const cuComplex *_a, int _lda, const cuComplex *_taus, int *_size);
cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _k, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_taus, int *_size);
cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t _handle, int _m, int _n, int _k, float *_a, int _lda, const float *_taus, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t _handle, int _m, int _n, int _k, double *_a, int _lda, const double *_taus, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t _handle, int _m, int _n, int _k, cuComplex *_a, int _lda, const cuComplex *_taus, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t _handle, int _m, int _n, int _k, cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_taus, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, const float *_c, int _ldc, int *_size);
cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, const double *_c, int _ldc, int *_size);
cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const cuComplex *_a, int _lda, const cuComplex *_taus, const cuComplex *_c, int _ldc, int *_size);
cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_taus, const cuDoubleComplex *_c, int _ldc, int *_size);
cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const float *_a, int _lda, const float *_taus, float *_c, int _ldc, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const double *_a, int _lda, const double *_taus, double *_c, int _ldc, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const cuComplex *_a, int _lda, const cuComplex *_taus, cuComplex *_c, int _ldc, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t _handle, cublasSideMode_t _side, cublasOperation_t _trans, int _m, int _n, int _k, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_taus, cuDoubleComplex *_c, int _ldc, cuDoubleComplex *_work, int _workSize, int *_info);

// Eigenvalues and singular values
cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size);
cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size);
cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, const float *_values, int *_size);
cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, const double *_values, int *_size);
cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, const float *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, const double *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_values, int *_size, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_values, int *_size, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, const float *_values, int *_size, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, const double *_values, int *_size, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_values, float *_work, int _workSize, int *_info, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_values, double *_work, int _workSize, int *_info, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_work, int _workSize, int *_info, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_work, int _workSize, int *_info, syevjInfo_t _options, int _count);
cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_b, int _ldb, const float *_values, int *_size);
cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_b, int _ldb, const double *_values, int *_size);
cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const float *_values, int *_size);
cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const double *_values, int *_size);
cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, float *_values, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, double *_values, cuDoubleComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, const float *_b, int _ldb, const float *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, const double *_b, int _ldb, const double *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, const cuComplex *_b, int _ldb, const float *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, const cuDoubleComplex *_b, int _ldb, const double *_values, int *_size, syevjInfo_t _options);
cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float *_b, int _ldb, float *_values, float *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double *_b, int _ldb, double *_values, double *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, float *_values, cuComplex *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t _handle, cusolverEigType_t _pencil, cusolverEigMode_t _job, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, double *_values, cuDoubleComplex *_work, int _workSize, int *_info, syevjInfo_t _options);
cusolverStatus_t cusolverDnSgesvd_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int *_size);
cusolverStatus_t cusolverDnDgesvd_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int *_size);
cusolverStatus_t cusolverDnCgesvd_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int *_size);
cusolverStatus_t cusolverDnZgesvd_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int *_size);
cusolverStatus_t cusolverDnSgesvd(cusolverDnHandle_t _handle, signed char _left, signed char _right, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, float *_realWork, int *_info);
cusolverStatus_t cusolverDnDgesvd(cusolverDnHandle_t _handle, signed char _left, signed char _right, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, double *_realWork, int *_info);
cusolverStatus_t cusolverDnCgesvd(cusolverDnHandle_t _handle, signed char _left, signed char _right, int _m, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_u, int _ldu, cuComplex *_v, int _ldv, cuComplex *_work, int _workSize, float *_realWork, int *_info);
cusolverStatus_t cusolverDnZgesvd(cusolverDnHandle_t _handle, signed char _left, signed char _right, int _m, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_u, int _ldu, cuDoubleComplex *_v, int _ldv, cuDoubleComplex *_work, int _workSize, double *_realWork, int *_info);
cusolverStatus_t cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, const cuComplex *_a, int _lda, const float *_values, const cuComplex *_u, int _ldu, const cuComplex *_v, int _ldv, int *_size, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, const cuDoubleComplex *_a, int _lda, const double *_values, const cuDoubleComplex *_u, int _ldu, const cuDoubleComplex *_v, int _ldv, int *_size, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnSgesvdj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnDgesvdj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnCgesvdj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_u, int _ldu, cuComplex *_v, int _ldv, cuComplex *_work, int _workSize, int *_info, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnZgesvdj(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _isEconomic, int _m, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_u, int _ldu, cuDoubleComplex *_v, int _ldv, cuDoubleComplex *_work, int _workSize, int *_info, gesvdjInfo_t _options);
cusolverStatus_t cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, const float *_a, int _lda, const float *_values, const float *_u, int _ldu, const float *_v, int _ldv, int *_size, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, const double *_a, int _lda, const double *_values, const double *_u, int _ldu, const double *_v, int _ldv, int *_size, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, const cuComplex *_a, int _lda, const float *_values, const cuComplex *_u, int _ldu, const cuComplex *_v, int _ldv, int *_size, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, const cuDoubleComplex *_a, int _lda, const double *_values, const cuDoubleComplex *_u, int _ldu, const cuDoubleComplex *_v, int _ldv, int *_size, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnSgesvdjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, float *_a, int _lda, float *_values, float *_u, int _ldu, float *_v, int _ldv, float *_work, int _workSize, int *_info, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnDgesvdjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, double *_a, int _lda, double *_values, double *_u, int _ldu, double *_v, int _ldv, double *_work, int _workSize, int *_info, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnCgesvdjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, cuComplex *_a, int _lda, float *_values, cuComplex *_u, int _ldu, cuComplex *_v, int _ldv, cuComplex *_work, int _workSize, int *_info, gesvdjInfo_t _options, int _count);
cusolverStatus_t cusolverDnZgesvdjBatched(cusolverDnHandle_t _handle, cusolverEigMode_t _job, int _m, int _n, cuDoubleComplex *_a, int _lda, double *_values, cuDoubleComplex *_u, int _ldu, cuDoubleComplex *_v, int _ldv, cuDoubleComplex *_work, int _workSize, int *_info, gesvdjInfo_t _options, int _count);

// With types as arguments, and sizes of 64 bits
cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, int64_t _m, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _compute, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t _handle, cusolverDnParams_t _options, int64_t _m, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, int64_t *_pivots, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cublasOperation_t _trans, int64_t _n, int64_t _nrhs, cudaDataType _aType, const void *_a, int64_t _lda, const int64_t *_pivots, cudaDataType _bType, void *_b, int64_t _ldb, int *_info);
cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _compute, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cublasFillMode_t _uplo, int64_t _n, int64_t _nrhs, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _bType, void *_b, int64_t _ldb, int *_info);
cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, int64_t _m, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _tauType, const void *_taus, cudaDataType _compute, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t _handle, cusolverDnParams_t _options, int64_t _m, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, cudaDataType _tauType, void *_taus, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
cusolverStatus_t cusolverDnXtrtri_bufferSize(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, cublasDiagType_t _diag, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXtrtri(cusolverDnHandle_t _handle, cublasFillMode_t _uplo, cublasDiagType_t _diag, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
cusolverStatus_t cusolverDnXsyevd_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cusolverEigMode_t _job, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _valueType, const void *_values, cudaDataType _compute, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXsyevd(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cusolverEigMode_t _job, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, cudaDataType _valueType, void *_values, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);
cusolverStatus_t cusolverDnXsyevBatched_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cusolverEigMode_t _job, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _valueType, const void *_values, cudaDataType _compute, size_t *_onDevice, size_t *_onHost, int64_t _count);
cusolverStatus_t cusolverDnXsyevBatched(cusolverDnHandle_t _handle, cusolverDnParams_t _options, cusolverEigMode_t _job, cublasFillMode_t _uplo, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, cudaDataType _valueType, void *_values, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info, int64_t _count);
cusolverStatus_t cusolverDnXgesvd_bufferSize(cusolverDnHandle_t _handle, cusolverDnParams_t _options, signed char _left, signed char _right, int64_t _m, int64_t _n, cudaDataType _aType, const void *_a, int64_t _lda, cudaDataType _valueType, const void *_values, cudaDataType _uType, const void *_u, int64_t _ldu, cudaDataType _vType, const void *_v, int64_t _ldv, cudaDataType _compute, size_t *_onDevice, size_t *_onHost);
cusolverStatus_t cusolverDnXgesvd(cusolverDnHandle_t _handle, cusolverDnParams_t _options, signed char _left, signed char _right, int64_t _m, int64_t _n, cudaDataType _aType, void *_a, int64_t _lda, cudaDataType _valueType, void *_values, cudaDataType _uType, void *_u, int64_t _ldu, cudaDataType _vType, void *_v, int64_t _ldv, cudaDataType _compute, void *_onDevice, size_t _deviceBytes, void *_onHost, size_t _hostBytes, int *_info);

// Not built
cusolverStatus_t cusolverDnSlauum_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, int *);
cusolverStatus_t cusolverDnDlauum_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, int *);
cusolverStatus_t cusolverDnClauum_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZlauum_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSlauum(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, float *, int, int *);
cusolverStatus_t cusolverDnDlauum(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, double *, int, int *);
cusolverStatus_t cusolverDnClauum(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZlauum(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSlaswp(cusolverDnHandle_t, int, float *, int, int, int, const int *, int);
cusolverStatus_t cusolverDnDlaswp(cusolverDnHandle_t, int, double *, int, int, int, const int *, int);
cusolverStatus_t cusolverDnClaswp(cusolverDnHandle_t, int, cuComplex *, int, int, int, const int *, int);
cusolverStatus_t cusolverDnZlaswp(cusolverDnHandle_t, int, cuDoubleComplex *, int, int, int, const int *, int);
cusolverStatus_t cusolverDnSsytrf_bufferSize(cusolverDnHandle_t, int, float *, int, int *);
cusolverStatus_t cusolverDnDsytrf_bufferSize(cusolverDnHandle_t, int, double *, int, int *);
cusolverStatus_t cusolverDnCsytrf_bufferSize(cusolverDnHandle_t, int, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZsytrf_bufferSize(cusolverDnHandle_t, int, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSsytrf(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, int *, float *, int, int *);
cusolverStatus_t cusolverDnDsytrf(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, int *, double *, int, int *);
cusolverStatus_t cusolverDnCsytrf(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, int *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZsytrf(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, int *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnXsytrs_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int64_t, int64_t, cudaDataType, const void *, int64_t, const int64_t *, cudaDataType, void *, int64_t, size_t *, size_t *);
cusolverStatus_t cusolverDnXsytrs(cusolverDnHandle_t, cublasFillMode_t, int64_t, int64_t, cudaDataType, const void *, int64_t, const int64_t *, cudaDataType, void *, int64_t, void *, size_t, void *, size_t, int *);
cusolverStatus_t cusolverDnSsytri_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, const int *, int *);
cusolverStatus_t cusolverDnDsytri_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, const int *, int *);
cusolverStatus_t cusolverDnCsytri_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, const int *, int *);
cusolverStatus_t cusolverDnZsytri_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, const int *, int *);
cusolverStatus_t cusolverDnSsytri(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, const int *, float *, int, int *);
cusolverStatus_t cusolverDnDsytri(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, const int *, double *, int, int *);
cusolverStatus_t cusolverDnCsytri(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, const int *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZsytri(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, const int *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSgebrd_bufferSize(cusolverDnHandle_t, int, int, int *);
cusolverStatus_t cusolverDnDgebrd_bufferSize(cusolverDnHandle_t, int, int, int *);
cusolverStatus_t cusolverDnCgebrd_bufferSize(cusolverDnHandle_t, int, int, int *);
cusolverStatus_t cusolverDnZgebrd_bufferSize(cusolverDnHandle_t, int, int, int *);
cusolverStatus_t cusolverDnSgebrd(cusolverDnHandle_t, int, int, float *, int, float *, float *, float *, float *, float *, int, int *);
cusolverStatus_t cusolverDnDgebrd(cusolverDnHandle_t, int, int, double *, int, double *, double *, double *, double *, double *, int, int *);
cusolverStatus_t cusolverDnCgebrd(cusolverDnHandle_t, int, int, cuComplex *, int, float *, float *, cuComplex *, cuComplex *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZgebrd(cusolverDnHandle_t, int, int, cuDoubleComplex *, int, double *, double *, cuDoubleComplex *, cuDoubleComplex *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSorgbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int, const float *, int, const float *, int *);
cusolverStatus_t cusolverDnDorgbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int, const double *, int, const double *, int *);
cusolverStatus_t cusolverDnCungbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int, const cuComplex *, int, const cuComplex *, int *);
cusolverStatus_t cusolverDnZungbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int, const cuDoubleComplex *, int, const cuDoubleComplex *, int *);
cusolverStatus_t cusolverDnSorgbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, float *, int, const float *, float *, int, int *);
cusolverStatus_t cusolverDnDorgbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, double *, int, const double *, double *, int, int *);
cusolverStatus_t cusolverDnCungbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuComplex *, int, const cuComplex *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZungbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuDoubleComplex *, int, const cuDoubleComplex *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSsytrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const float *, int, const float *, const float *, const float *, int *);
cusolverStatus_t cusolverDnDsytrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const double *, int, const double *, const double *, const double *, int *);
cusolverStatus_t cusolverDnChetrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex *, int, const float *, const float *, const cuComplex *, int *);
cusolverStatus_t cusolverDnZhetrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuDoubleComplex *, int, const double *, const double *, const cuDoubleComplex *, int *);
cusolverStatus_t cusolverDnSsytrd(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, float *, float *, float *, float *, int, int *);
cusolverStatus_t cusolverDnDsytrd(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, double *, double *, double *, double *, int, int *);
cusolverStatus_t cusolverDnChetrd(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, float *, float *, cuComplex *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZhetrd(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, double *, double *, cuDoubleComplex *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSorgtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const float *, int, const float *, int *);
cusolverStatus_t cusolverDnDorgtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const double *, int, const double *, int *);
cusolverStatus_t cusolverDnCungtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex *, int, const cuComplex *, int *);
cusolverStatus_t cusolverDnZungtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuDoubleComplex *, int, const cuDoubleComplex *, int *);
cusolverStatus_t cusolverDnSorgtr(cusolverDnHandle_t, cublasFillMode_t, int, float *, int, const float *, float *, int, int *);
cusolverStatus_t cusolverDnDorgtr(cusolverDnHandle_t, cublasFillMode_t, int, double *, int, const double *, double *, int, int *);
cusolverStatus_t cusolverDnCungtr(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex *, int, const cuComplex *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZungtr(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex *, int, const cuDoubleComplex *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSormtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, const float *, int, const float *, const float *, int, int *);
cusolverStatus_t cusolverDnDormtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, const double *, int, const double *, const double *, int, int *);
cusolverStatus_t cusolverDnCunmtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, const cuComplex *, int, const cuComplex *, const cuComplex *, int, int *);
cusolverStatus_t cusolverDnZunmtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, const cuDoubleComplex *, int, const cuDoubleComplex *, const cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSormtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, float *, int, float *, float *, int, float *, int, int *);
cusolverStatus_t cusolverDnDormtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, double *, int, double *, double *, int, double *, int, int *);
cusolverStatus_t cusolverDnCunmtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, cuComplex *, int, cuComplex *, cuComplex *, int, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZunmtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, cuDoubleComplex *, int, cuDoubleComplex *, cuDoubleComplex *, int, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const float *, int, float, float, int, int, int *, const float *, int *);
cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const double *, int, double, double, int, int, int *, const double *, int *);
cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const cuComplex *, int, float, float, int, int, int *, const float *, int *);
cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const cuDoubleComplex *, int, double, double, int, int, int *, const double *, int *);
cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, float *, int, float, float, int, int, int *, float *, float *, int, int *);
cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, double *, int, double, double, int, int, int *, double *, double *, int, int *);
cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, cuComplex *, int, float, float, int, int, int *, float *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, cuDoubleComplex *, int, double, double, int, int, int *, double *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const float *, int, const float *, int, float, float, int, int, int *, const float *, int *);
cusolverStatus_t cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const double *, int, const double *, int, double, double, int, int, int *, const double *, int *);
cusolverStatus_t cusolverDnChegvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const cuComplex *, int, const cuComplex *, int, float, float, int, int, int *, const float *, int *);
cusolverStatus_t cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, const cuDoubleComplex *, int, const cuDoubleComplex *, int, double, double, int, int, int *, const double *, int *);
cusolverStatus_t cusolverDnSsygvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, float *, int, float *, int, float, float, int, int, int *, float *, float *, int, int *);
cusolverStatus_t cusolverDnDsygvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, double *, int, double *, int, double, double, int, int, int *, double *, double *, int, int *);
cusolverStatus_t cusolverDnChegvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, cuComplex *, int, cuComplex *, int, float, float, int, int, int *, float *, cuComplex *, int, int *);
cusolverStatus_t cusolverDnZhegvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, cuDoubleComplex *, int, cuDoubleComplex *, int, double, double, int, int, int *, double *, cuDoubleComplex *, int, int *);
cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t, syevjInfo_t, double *);
cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t, syevjInfo_t, int *);
cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t, gesvdjInfo_t, double *);
cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t, gesvdjInfo_t, int *);
cusolverStatus_t cusolverDnSgesvdaStridedBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const float *, int, long long, const float *, long long, const float *, int, long long, const float *, int, long long, int *, int);
cusolverStatus_t cusolverDnDgesvdaStridedBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const double *, int, long long, const double *, long long, const double *, int, long long, const double *, int, long long, int *, int);
cusolverStatus_t cusolverDnCgesvdaStridedBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuComplex *, int, long long, const float *, long long, const cuComplex *, int, long long, const cuComplex *, int, long long, int *, int);
cusolverStatus_t cusolverDnZgesvdaStridedBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuDoubleComplex *, int, long long, const double *, long long, const cuDoubleComplex *, int, long long, const cuDoubleComplex *, int, long long, int *, int);
cusolverStatus_t cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const float *, int, long long, float *, long long, float *, int, long long, float *, int, long long, float *, int, int *, double *, int);
cusolverStatus_t cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const double *, int, long long, double *, long long, double *, int, long long, double *, int, long long, double *, int, int *, double *, int);
cusolverStatus_t cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuComplex *, int, long long, float *, long long, cuComplex *, int, long long, cuComplex *, int, long long, cuComplex *, int, int *, double *, int);
cusolverStatus_t cusolverDnZgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuDoubleComplex *, int, long long, double *, long long, cuDoubleComplex *, int, long long, cuDoubleComplex *, int, long long, cuDoubleComplex *, int, int *, double *, int);
cusolverStatus_t cusolverDnXsyevdx_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int64_t, cudaDataType, const void *, int64_t, void *, void *, int64_t, int64_t, int64_t *, cudaDataType, const void *, cudaDataType, size_t *, size_t *);
cusolverStatus_t cusolverDnXsyevdx(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int64_t, cudaDataType, void *, int64_t, void *, void *, int64_t, int64_t, int64_t *, cudaDataType, void *, cudaDataType, void *, size_t, void *, size_t, int *);
cusolverStatus_t cusolverDnXgeev_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigMode_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, const void *, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *, size_t *);
cusolverStatus_t cusolverDnXgeev(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigMode_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, void *, size_t, int *);
cusolverStatus_t cusolverDnXgesvdp_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, int, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, const void *, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *, size_t *);
cusolverStatus_t cusolverDnXgesvdp(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, int, int64_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, void *, size_t, int *, double *);
cusolverStatus_t cusolverDnXgesvdr_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, int64_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, const void *, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *, size_t *);
cusolverStatus_t cusolverDnXgesvdr(cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, int64_t, int64_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, void *, size_t, int *);
cusolverStatus_t cusolverSpXcsrissymHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, const int *, int *);
cusolverStatus_t cusolverSpScsrlsvluHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int, float *, int *);
cusolverStatus_t cusolverSpDcsrlsvluHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int, double *, int *);
cusolverStatus_t cusolverSpCcsrlsvluHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int, cuComplex *, int *);
cusolverStatus_t cusolverSpZcsrlsvluHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int, cuDoubleComplex *, int *);
cusolverStatus_t cusolverSpScsrlsvqr(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int, float *, int *);
cusolverStatus_t cusolverSpDcsrlsvqr(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int, double *, int *);
cusolverStatus_t cusolverSpCcsrlsvqr(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int, cuComplex *, int *);
cusolverStatus_t cusolverSpZcsrlsvqr(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int, cuDoubleComplex *, int *);
cusolverStatus_t cusolverSpScsrlsvqrHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int, float *, int *);
cusolverStatus_t cusolverSpDcsrlsvqrHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int, double *, int *);
cusolverStatus_t cusolverSpCcsrlsvqrHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int, cuComplex *, int *);
cusolverStatus_t cusolverSpZcsrlsvqrHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int, cuDoubleComplex *, int *);
cusolverStatus_t cusolverSpScsrlsvcholHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int, float *, int *);
cusolverStatus_t cusolverSpDcsrlsvcholHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int, double *, int *);
cusolverStatus_t cusolverSpCcsrlsvcholHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int, cuComplex *, int *);
cusolverStatus_t cusolverSpZcsrlsvcholHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int, cuDoubleComplex *, int *);
cusolverStatus_t cusolverSpScsrlsvchol(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int, float *, int *);
cusolverStatus_t cusolverSpDcsrlsvchol(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int, double *, int *);
cusolverStatus_t cusolverSpCcsrlsvchol(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int, cuComplex *, int *);
cusolverStatus_t cusolverSpZcsrlsvchol(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int, cuDoubleComplex *, int *);
cusolverStatus_t cusolverSpScsrlsqvqrHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float, int *, float *, int *, float *);
cusolverStatus_t cusolverSpDcsrlsqvqrHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double, int *, double *, int *, double *);
cusolverStatus_t cusolverSpCcsrlsqvqrHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, float, int *, cuComplex *, int *, float *);
cusolverStatus_t cusolverSpZcsrlsqvqrHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, double, int *, cuDoubleComplex *, int *, double *);
cusolverStatus_t cusolverSpScsreigvsiHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, const float *, int, float, float *, float *);
cusolverStatus_t cusolverSpDcsreigvsiHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, double, const double *, int, double, double *, double *);
cusolverStatus_t cusolverSpCcsreigvsiHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cuComplex, const cuComplex *, int, float, cuComplex *, cuComplex *);
cusolverStatus_t cusolverSpZcsreigvsiHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cuDoubleComplex, const cuDoubleComplex *, int, double, cuDoubleComplex *, cuDoubleComplex *);
cusolverStatus_t cusolverSpScsreigvsi(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, const float *, int, float, float *, float *);
cusolverStatus_t cusolverSpDcsreigvsi(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, double, const double *, int, double, double *, double *);
cusolverStatus_t cusolverSpCcsreigvsi(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cuComplex, const cuComplex *, int, float, cuComplex *, cuComplex *);
cusolverStatus_t cusolverSpZcsreigvsi(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cuDoubleComplex, const cuDoubleComplex *, int, double, cuDoubleComplex *, cuDoubleComplex *);
cusolverStatus_t cusolverSpScsreigsHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, cuComplex, cuComplex, int *);
cusolverStatus_t cusolverSpDcsreigsHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, cuDoubleComplex, cuDoubleComplex, int *);
cusolverStatus_t cusolverSpCcsreigsHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cuComplex, cuComplex, int *);
cusolverStatus_t cusolverSpZcsreigsHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cuDoubleComplex, cuDoubleComplex, int *);
cusolverStatus_t cusolverSpXcsrsymrcmHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, int *);
cusolverStatus_t cusolverSpXcsrsymmdqHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, int *);
cusolverStatus_t cusolverSpXcsrsymamdHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, int *);
cusolverStatus_t cusolverSpXcsrmetisndHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, const int64_t *, int *);
cusolverStatus_t cusolverSpScsrzfdHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int *, int *);
cusolverStatus_t cusolverSpDcsrzfdHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int *, int *);
cusolverStatus_t cusolverSpCcsrzfdHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int *, int *);
cusolverStatus_t cusolverSpZcsrzfdHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int *, int *);
cusolverStatus_t cusolverSpXcsrperm_bufferSizeHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const int *, const int *, const int *, const int *, size_t *);
cusolverStatus_t cusolverSpXcsrpermHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, int *, int *, const int *, const int *, int *, void *);
cusolverStatus_t cusolverSpCreateCsrqrInfo(csrqrInfo_t *);
cusolverStatus_t cusolverSpDestroyCsrqrInfo(csrqrInfo_t);
cusolverStatus_t cusolverSpXcsrqrAnalysisBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const int *, const int *, csrqrInfo_t);
cusolverStatus_t cusolverSpScsrqrBufferInfoBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrqrBufferInfoBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrqrBufferInfoBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrqrBufferInfoBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrqrsvBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, float *, int, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpDcsrqrsvBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, double *, int, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpCcsrqrsvBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const cuComplex *, cuComplex *, int, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpZcsrqrsvBatched(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const cuDoubleComplex *, cuDoubleComplex *, int, csrqrInfo_t, void *);

__HIPPARCOS_END_C
