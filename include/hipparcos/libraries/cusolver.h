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
typedef struct cusolverDnIRSParams *cusolverDnIRSParams_t;
typedef enum {
  CUSOLVER_IRS_REFINE_NOT_SET = 1100,
  CUSOLVER_IRS_REFINE_NONE = 1101,
  CUSOLVER_IRS_REFINE_CLASSICAL = 1102,
  CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103,
  CUSOLVER_IRS_REFINE_GMRES = 1104,
  CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105,
  CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106,
  CUSOLVER_PREC_DD = 1150,
  CUSOLVER_PREC_SS = 1151,
  CUSOLVER_PREC_SHT = 1152
} cusolverIRSRefinement_t;
typedef enum {
  CUSOLVER_R_8I = 1201,
  CUSOLVER_R_8U = 1202,
  CUSOLVER_R_64F = 1203,
  CUSOLVER_R_32F = 1204,
  CUSOLVER_R_16F = 1205,
  CUSOLVER_R_16BF = 1206,
  CUSOLVER_R_TF32 = 1207,
  CUSOLVER_R_AP = 1208,
  CUSOLVER_C_8I = 1211,
  CUSOLVER_C_8U = 1212,
  CUSOLVER_C_64F = 1213,
  CUSOLVER_C_32F = 1214,
  CUSOLVER_C_16F = 1215,
  CUSOLVER_C_16BF = 1216,
  CUSOLVER_C_TF32 = 1217,
  CUSOLVER_C_AP = 1218
} cusolverPrecType_t;
typedef struct cusolverDnIRSInfos *cusolverDnIRSInfos_t;
typedef enum {
  CUBLAS_DIRECT_FORWARD = 0,
  CUBLAS_DIRECT_BACKWARD = 1
} cusolverDirectMode_t;
typedef enum {
  CUBLAS_STOREV_COLUMNWISE = 0,
  CUBLAS_STOREV_ROWWISE = 1
} cusolverStorevMode_t;
typedef void (*cusolverDnLoggerCallback_t)(int, const char *, const char *);
typedef struct cusolverRfCommon *cusolverRfHandle_t;
typedef enum {
  CUSOLVERRF_MATRIX_FORMAT_CSR = 0,
  CUSOLVERRF_MATRIX_FORMAT_CSC = 1
} cusolverRfMatrixFormat_t;
typedef enum {
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3
} cusolverRfUnitDiagonal_t;
typedef enum {
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
  CUSOLVERRF_NUMERIC_BOOST_USED = 1
} cusolverRfNumericBoostReport_t;
typedef enum {
  CUSOLVERRF_FACTORIZATION_ALG0 = 0,
  CUSOLVERRF_FACTORIZATION_ALG1 = 1,
  CUSOLVERRF_FACTORIZATION_ALG2 = 2
} cusolverRfFactorization_t;
typedef enum {
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3
} cusolverRfTriangularSolve_t;
typedef enum {
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1
} cusolverRfResetValuesFastMode_t;
typedef struct cusolverMgContext *cusolverMgHandle_t;
typedef void *cudaLibMgGrid_t;
typedef enum {
  CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1,
  CUDALIBMG_GRID_MAPPING_COL_MAJOR = 0
} cusolverMgGridMapping_t;
typedef void *cudaLibMgMatrixDesc_t;
typedef struct csrluInfoHost *csrluInfoHost_t;
typedef struct csrqrInfoHost *csrqrInfoHost_t;
typedef struct csrcholInfoHost *csrcholInfoHost_t;
typedef struct csrcholInfo *csrcholInfo_t;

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
cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, const float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, const double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, const cuComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, const float *_values, int *_size);
cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, const cuDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, const double *_values, int *_size);
cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, float *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, float *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, double *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, double *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, cuComplex *_a, int _lda, float _low, float _high, int _first, int _last, int *_count, float *_values, cuComplex *_work, int _workSize, int *_info);
cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t _handle, cusolverEigMode_t _job, cusolverEigRange_t _range, cublasFillMode_t _uplo, int _n, cuDoubleComplex *_a, int _lda, double _low, double _high, int _first, int _last, int *_count, double *_values, cuDoubleComplex *_work, int _workSize, int *_info);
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

// Linear systems
cusolverStatus_t cusolverDnSSgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDDgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCCgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZZgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSSgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDDgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCCgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZZgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSHgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSBgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSXgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDSgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDHgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDBgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDXgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCKgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCEgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCYgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZCgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZKgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZEgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZYgesv_bufferSize(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSHgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSBgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSXgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, float *_a, int _lda, int *_pivots, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDSgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDHgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDBgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDXgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, double *_a, int _lda, int *_pivots, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCKgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCEgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCYgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuComplex *_a, int _lda, int *_pivots, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZCgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZKgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZEgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZYgesv(cusolverDnHandle_t _handle, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, int *_pivots, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSHgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSBgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSXgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDSgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDHgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDBgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnDXgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCKgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCEgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnCYgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZCgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZKgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZEgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnZYgels_bufferSize(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t *_bytes);
cusolverStatus_t cusolverDnSHgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSBgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnSXgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, float *_a, int _lda, float *_b, int _ldb, float *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDSgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDHgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDBgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnDXgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, double *_a, int _lda, double *_b, int _ldb, double *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCKgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCEgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnCYgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuComplex *_a, int _lda, cuComplex *_b, int _ldb, cuComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZCgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZKgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZEgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);
cusolverStatus_t cusolverDnZYgels(cusolverDnHandle_t _handle, int _m, int _n, int _nrhs, cuDoubleComplex *_a, int _lda, cuDoubleComplex *_b, int _ldb, cuDoubleComplex *_x, int _ldx, void *_work, size_t _workBytes, int *_refinements, int *_info);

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
cusolverStatus_t cusolverDnIRSParamsCreate(cusolverDnIRSParams_t *);
cusolverStatus_t cusolverDnIRSParamsDestroy(cusolverDnIRSParams_t);
cusolverStatus_t cusolverDnIRSParamsEnableFallback(cusolverDnIRSParams_t);
cusolverStatus_t cusolverDnIRSParamsDisableFallback(cusolverDnIRSParams_t);
cusolverStatus_t cusolverDnIRSParamsSetRefinementSolver(cusolverDnIRSParams_t, cusolverIRSRefinement_t);
cusolverStatus_t cusolverDnIRSParamsSetSolverMainPrecision(cusolverDnIRSParams_t, cusolverPrecType_t);
cusolverStatus_t cusolverDnIRSParamsSetSolverLowestPrecision(cusolverDnIRSParams_t, cusolverPrecType_t);
cusolverStatus_t cusolverDnIRSParamsSetSolverPrecisions(cusolverDnIRSParams_t, cusolverPrecType_t, cusolverPrecType_t);
cusolverStatus_t cusolverDnIRSParamsSetTol(cusolverDnIRSParams_t, double);
cusolverStatus_t cusolverDnIRSParamsSetTolInner(cusolverDnIRSParams_t, double);
cusolverStatus_t cusolverDnIRSParamsSetMaxIters(cusolverDnIRSParams_t, cusolver_int_t);
cusolverStatus_t cusolverDnIRSParamsSetMaxItersInner(cusolverDnIRSParams_t, cusolver_int_t);
cusolverStatus_t cusolverDnIRSParamsGetMaxIters(cusolverDnIRSParams_t, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSInfosDestroy(cusolverDnIRSInfos_t);
cusolverStatus_t cusolverDnIRSInfosRequestResidual(cusolverDnIRSInfos_t);
cusolverStatus_t cusolverDnIRSInfosCreate(cusolverDnIRSInfos_t *);
cusolverStatus_t cusolverDnIRSInfosGetNiters(cusolverDnIRSInfos_t, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSInfosGetOuterNiters(cusolverDnIRSInfos_t, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSInfosGetMaxIters(cusolverDnIRSInfos_t, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSInfosGetResidualHistory(cusolverDnIRSInfos_t, void **);
cusolverStatus_t cusolverDnIRSXgesv(cusolverDnHandle_t, cusolverDnIRSParams_t, cusolverDnIRSInfos_t, cusolver_int_t, cusolver_int_t, void *, cusolver_int_t, void *, cusolver_int_t, void *, cusolver_int_t, void *, size_t, cusolver_int_t *, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSXgesv_bufferSize(cusolverDnHandle_t, cusolverDnIRSParams_t, cusolver_int_t, cusolver_int_t, size_t *);
cusolverStatus_t cusolverDnIRSXgels(cusolverDnHandle_t, cusolverDnIRSParams_t, cusolverDnIRSInfos_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, void *, cusolver_int_t, void *, cusolver_int_t, void *, cusolver_int_t, void *, size_t, cusolver_int_t *, cusolver_int_t *);
cusolverStatus_t cusolverDnIRSXgels_bufferSize(cusolverDnHandle_t, cusolverDnIRSParams_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, size_t *);
cusolverStatus_t cusolverDnPotrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *);
cusolverStatus_t cusolverDnPotrf(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnPotrs(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, void *, int64_t, int *);
cusolverStatus_t cusolverDnGeqrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, size_t *);
cusolverStatus_t cusolverDnGeqrf(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnGetrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *);
cusolverStatus_t cusolverDnGetrf(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, void *, int64_t, int64_t *, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnGetrs(cusolverDnHandle_t, cusolverDnParams_t, cublasOperation_t, int64_t, int64_t, cudaDataType, const void *, int64_t, const int64_t *, cudaDataType, void *, int64_t, int *);
cusolverStatus_t cusolverDnSyevd_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, size_t *);
cusolverStatus_t cusolverDnSyevd(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnSyevdx_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int64_t, cudaDataType, const void *, int64_t, void *, void *, int64_t, int64_t, int64_t *, cudaDataType, const void *, cudaDataType, size_t *);
cusolverStatus_t cusolverDnSyevdx(cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int64_t, cudaDataType, void *, int64_t, void *, void *, int64_t, int64_t, int64_t *, cudaDataType, void *, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnGesvd_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, const void *, int64_t, cudaDataType, const void *, int64_t, cudaDataType, size_t *);
cusolverStatus_t cusolverDnGesvd(cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, cudaDataType, void *, int64_t, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, int *);
cusolverStatus_t cusolverDnXlarft_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cusolverDirectMode_t, cusolverStorevMode_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, void *, int64_t, cudaDataType, size_t *, size_t *);
cusolverStatus_t cusolverDnXlarft(cusolverDnHandle_t, cusolverDnParams_t, cusolverDirectMode_t, cusolverStorevMode_t, int64_t, int64_t, cudaDataType, const void *, int64_t, cudaDataType, const void *, cudaDataType, void *, int64_t, cudaDataType, void *, size_t, void *, size_t);
cusolverStatus_t cusolverDnLoggerSetCallback(cusolverDnLoggerCallback_t);
cusolverStatus_t cusolverDnLoggerSetFile(FILE *);
cusolverStatus_t cusolverDnLoggerOpenFile(const char *);
cusolverStatus_t cusolverDnLoggerSetLevel(int);
cusolverStatus_t cusolverDnLoggerSetMask(int);
cusolverStatus_t cusolverDnLoggerForceDisable(void);
cusolverStatus_t cusolverRfCreate(cusolverRfHandle_t *);
cusolverStatus_t cusolverRfDestroy(cusolverRfHandle_t);
cusolverStatus_t cusolverRfAnalyze(cusolverRfHandle_t);
cusolverStatus_t cusolverRfRefactor(cusolverRfHandle_t);
cusolverStatus_t cusolverRfBatchAnalyze(cusolverRfHandle_t);
cusolverStatus_t cusolverRfBatchRefactor(cusolverRfHandle_t);
cusolverStatus_t cusolverRfGetMatrixFormat(cusolverRfHandle_t, cusolverRfMatrixFormat_t *, cusolverRfUnitDiagonal_t *);
cusolverStatus_t cusolverRfSetMatrixFormat(cusolverRfHandle_t, cusolverRfMatrixFormat_t, cusolverRfUnitDiagonal_t);
cusolverStatus_t cusolverRfSetNumericProperties(cusolverRfHandle_t, double, double);
cusolverStatus_t cusolverRfGetNumericProperties(cusolverRfHandle_t, double *, double *);
cusolverStatus_t cusolverRfGetNumericBoostReport(cusolverRfHandle_t, cusolverRfNumericBoostReport_t *);
cusolverStatus_t cusolverRfSetAlgs(cusolverRfHandle_t, cusolverRfFactorization_t, cusolverRfTriangularSolve_t);
cusolverStatus_t cusolverRfGetAlgs(cusolverRfHandle_t, cusolverRfFactorization_t *, cusolverRfTriangularSolve_t *);
cusolverStatus_t cusolverRfGetResetValuesFastMode(cusolverRfHandle_t, cusolverRfResetValuesFastMode_t *);
cusolverStatus_t cusolverRfSetResetValuesFastMode(cusolverRfHandle_t, cusolverRfResetValuesFastMode_t);
cusolverStatus_t cusolverRfSetupHost(int, int, int *, int *, double *, int, int *, int *, double *, int, int *, int *, double *, int *, int *, cusolverRfHandle_t);
cusolverStatus_t cusolverRfSetupDevice(int, int, int *, int *, double *, int, int *, int *, double *, int, int *, int *, double *, int *, int *, cusolverRfHandle_t);
cusolverStatus_t cusolverRfResetValues(int, int, int *, int *, double *, int *, int *, cusolverRfHandle_t);
cusolverStatus_t cusolverRfAccessBundledFactorsDevice(cusolverRfHandle_t, int *, int **, int **, double **);
cusolverStatus_t cusolverRfExtractBundledFactorsHost(cusolverRfHandle_t, int *, int **, int **, double **);
cusolverStatus_t cusolverRfExtractSplitFactorsHost(cusolverRfHandle_t, int *, int **, int **, double **, int *, int **, int **, double **);
cusolverStatus_t cusolverRfSolve(cusolverRfHandle_t, int *, int *, int, double *, int, double *, int);
cusolverStatus_t cusolverRfBatchSetupHost(int, int, int, int *, int *, double **, int, int *, int *, double *, int, int *, int *, double *, int *, int *, cusolverRfHandle_t);
cusolverStatus_t cusolverRfBatchResetValues(int, int, int, int *, int *, double **, int *, int *, cusolverRfHandle_t);
cusolverStatus_t cusolverRfBatchSolve(cusolverRfHandle_t, int *, int *, int, double *, int, double **, int);
cusolverStatus_t cusolverRfBatchZeroPivot(cusolverRfHandle_t, int *);
cusolverStatus_t cusolverMgCreate(cusolverMgHandle_t *);
cusolverStatus_t cusolverMgDestroy(cusolverMgHandle_t);
cusolverStatus_t cusolverMgDeviceSelect(cusolverMgHandle_t, int, int *);
cusolverStatus_t cusolverMgCreateDeviceGrid(cudaLibMgGrid_t *, int32_t, int32_t, const int32_t *, cusolverMgGridMapping_t);
cusolverStatus_t cusolverMgDestroyGrid(cudaLibMgGrid_t);
cusolverStatus_t cusolverMgCreateMatrixDesc(cudaLibMgMatrixDesc_t *, int64_t, int64_t, int64_t, int64_t, cudaDataType, cudaLibMgGrid_t);
cusolverStatus_t cusolverMgDestroyMatrixDesc(cudaLibMgMatrixDesc_t);
cusolverStatus_t cusolverMgSyevd_bufferSize(cusolverMgHandle_t, cusolverEigMode_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, void *, cudaDataType, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgSyevd(cusolverMgHandle_t, cusolverEigMode_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, void *, cudaDataType, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverMgGetrf_bufferSize(cusolverMgHandle_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, int **, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgGetrf(cusolverMgHandle_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, int **, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverMgGetrs_bufferSize(cusolverMgHandle_t, cublasOperation_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, int **, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgGetrs(cusolverMgHandle_t, cublasOperation_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, int **, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverMgPotrf_bufferSize(cusolverMgHandle_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgPotri_bufferSize(cusolverMgHandle_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgPotrf(cusolverMgHandle_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverMgPotri(cusolverMgHandle_t, cublasFillMode_t, int, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverMgPotrs_bufferSize(cusolverMgHandle_t, cublasFillMode_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, int64_t *);
cusolverStatus_t cusolverMgPotrs(cusolverMgHandle_t, cublasFillMode_t, int, int, void **, int, int, cudaLibMgMatrixDesc_t, void **, int, int, cudaLibMgMatrixDesc_t, cudaDataType, void **, int64_t, int *);
cusolverStatus_t cusolverSpCreateCsrluInfoHost(csrluInfoHost_t *);
cusolverStatus_t cusolverSpDestroyCsrluInfoHost(csrluInfoHost_t);
cusolverStatus_t cusolverSpXcsrluAnalysisHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, csrluInfoHost_t);
cusolverStatus_t cusolverSpXcsrluNnzHost(cusolverSpHandle_t, int *, int *, csrluInfoHost_t);
cusolverStatus_t cusolverSpCreateCsrqrInfoHost(csrqrInfoHost_t *);
cusolverStatus_t cusolverSpDestroyCsrqrInfoHost(csrqrInfoHost_t);
cusolverStatus_t cusolverSpXcsrqrAnalysisHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const int *, const int *, csrqrInfoHost_t);
cusolverStatus_t cusolverSpXcsrqrAnalysis(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const int *, const int *, csrqrInfo_t);
cusolverStatus_t cusolverSpCreateCsrcholInfoHost(csrcholInfoHost_t *);
cusolverStatus_t cusolverSpDestroyCsrcholInfoHost(csrcholInfoHost_t);
cusolverStatus_t cusolverSpXcsrcholAnalysisHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, csrcholInfoHost_t);
cusolverStatus_t cusolverSpCreateCsrcholInfo(csrcholInfo_t *);
cusolverStatus_t cusolverSpDestroyCsrcholInfo(csrcholInfo_t);
cusolverStatus_t cusolverSpXcsrcholAnalysis(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const int *, const int *, csrcholInfo_t);
cusolverStatus_t cusolverSpScsrluBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrluInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrluBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrluInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrluBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrluInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrluBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrluInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrluFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrluInfoHost_t, float, void *);
cusolverStatus_t cusolverSpDcsrluFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrluInfoHost_t, double, void *);
cusolverStatus_t cusolverSpCcsrluFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrluInfoHost_t, float, void *);
cusolverStatus_t cusolverSpZcsrluFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrluInfoHost_t, double, void *);
cusolverStatus_t cusolverSpScsrluZeroPivotHost(cusolverSpHandle_t, csrluInfoHost_t, float, int *);
cusolverStatus_t cusolverSpDcsrluZeroPivotHost(cusolverSpHandle_t, csrluInfoHost_t, double, int *);
cusolverStatus_t cusolverSpCcsrluZeroPivotHost(cusolverSpHandle_t, csrluInfoHost_t, float, int *);
cusolverStatus_t cusolverSpZcsrluZeroPivotHost(cusolverSpHandle_t, csrluInfoHost_t, double, int *);
cusolverStatus_t cusolverSpScsrluSolveHost(cusolverSpHandle_t, int, const float *, float *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrluSolveHost(cusolverSpHandle_t, int, const double *, double *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrluSolveHost(cusolverSpHandle_t, int, const cuComplex *, cuComplex *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrluSolveHost(cusolverSpHandle_t, int, const cuDoubleComplex *, cuDoubleComplex *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrluExtractHost(cusolverSpHandle_t, int *, int *, cusparseMatDescr_t, float *, int *, int *, cusparseMatDescr_t, float *, int *, int *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrluExtractHost(cusolverSpHandle_t, int *, int *, cusparseMatDescr_t, double *, int *, int *, cusparseMatDescr_t, double *, int *, int *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrluExtractHost(cusolverSpHandle_t, int *, int *, cusparseMatDescr_t, cuComplex *, int *, int *, cusparseMatDescr_t, cuComplex *, int *, int *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrluExtractHost(cusolverSpHandle_t, int *, int *, cusparseMatDescr_t, cuDoubleComplex *, int *, int *, cusparseMatDescr_t, cuDoubleComplex *, int *, int *, csrluInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrqrBufferInfoHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrqrInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrqrBufferInfoHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrqrInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrqrBufferInfoHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrqrInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrqrBufferInfoHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrqrInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrqrSetupHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, csrqrInfoHost_t);
cusolverStatus_t cusolverSpDcsrqrSetupHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, double, csrqrInfoHost_t);
cusolverStatus_t cusolverSpCcsrqrSetupHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cuComplex, csrqrInfoHost_t);
cusolverStatus_t cusolverSpZcsrqrSetupHost(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cuDoubleComplex, csrqrInfoHost_t);
cusolverStatus_t cusolverSpScsrqrFactorHost(cusolverSpHandle_t, int, int, int, float *, float *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrqrFactorHost(cusolverSpHandle_t, int, int, int, double *, double *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrqrFactorHost(cusolverSpHandle_t, int, int, int, cuComplex *, cuComplex *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrqrFactorHost(cusolverSpHandle_t, int, int, int, cuDoubleComplex *, cuDoubleComplex *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrqrZeroPivotHost(cusolverSpHandle_t, csrqrInfoHost_t, float, int *);
cusolverStatus_t cusolverSpDcsrqrZeroPivotHost(cusolverSpHandle_t, csrqrInfoHost_t, double, int *);
cusolverStatus_t cusolverSpCcsrqrZeroPivotHost(cusolverSpHandle_t, csrqrInfoHost_t, float, int *);
cusolverStatus_t cusolverSpZcsrqrZeroPivotHost(cusolverSpHandle_t, csrqrInfoHost_t, double, int *);
cusolverStatus_t cusolverSpScsrqrSolveHost(cusolverSpHandle_t, int, int, float *, float *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrqrSolveHost(cusolverSpHandle_t, int, int, double *, double *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrqrSolveHost(cusolverSpHandle_t, int, int, cuComplex *, cuComplex *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrqrSolveHost(cusolverSpHandle_t, int, int, cuDoubleComplex *, cuDoubleComplex *, csrqrInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrqrBufferInfo(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrqrBufferInfo(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrqrBufferInfo(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrqrBufferInfo(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrqrInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrqrSetup(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, csrqrInfo_t);
cusolverStatus_t cusolverSpDcsrqrSetup(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, double, csrqrInfo_t);
cusolverStatus_t cusolverSpCcsrqrSetup(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cuComplex, csrqrInfo_t);
cusolverStatus_t cusolverSpZcsrqrSetup(cusolverSpHandle_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cuDoubleComplex, csrqrInfo_t);
cusolverStatus_t cusolverSpScsrqrFactor(cusolverSpHandle_t, int, int, int, float *, float *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpDcsrqrFactor(cusolverSpHandle_t, int, int, int, double *, double *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpCcsrqrFactor(cusolverSpHandle_t, int, int, int, cuComplex *, cuComplex *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpZcsrqrFactor(cusolverSpHandle_t, int, int, int, cuDoubleComplex *, cuDoubleComplex *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpScsrqrZeroPivot(cusolverSpHandle_t, csrqrInfo_t, float, int *);
cusolverStatus_t cusolverSpDcsrqrZeroPivot(cusolverSpHandle_t, csrqrInfo_t, double, int *);
cusolverStatus_t cusolverSpCcsrqrZeroPivot(cusolverSpHandle_t, csrqrInfo_t, float, int *);
cusolverStatus_t cusolverSpZcsrqrZeroPivot(cusolverSpHandle_t, csrqrInfo_t, double, int *);
cusolverStatus_t cusolverSpScsrqrSolve(cusolverSpHandle_t, int, int, float *, float *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpDcsrqrSolve(cusolverSpHandle_t, int, int, double *, double *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpCcsrqrSolve(cusolverSpHandle_t, int, int, cuComplex *, cuComplex *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpZcsrqrSolve(cusolverSpHandle_t, int, int, cuDoubleComplex *, cuDoubleComplex *, csrqrInfo_t, void *);
cusolverStatus_t cusolverSpScsrcholBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrcholInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrcholBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrcholInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrcholBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrcholInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrcholBufferInfoHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrcholInfoHost_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrcholFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrcholFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrcholFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrcholFactorHost(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrcholZeroPivotHost(cusolverSpHandle_t, csrcholInfoHost_t, float, int *);
cusolverStatus_t cusolverSpDcsrcholZeroPivotHost(cusolverSpHandle_t, csrcholInfoHost_t, double, int *);
cusolverStatus_t cusolverSpCcsrcholZeroPivotHost(cusolverSpHandle_t, csrcholInfoHost_t, float, int *);
cusolverStatus_t cusolverSpZcsrcholZeroPivotHost(cusolverSpHandle_t, csrcholInfoHost_t, double, int *);
cusolverStatus_t cusolverSpScsrcholSolveHost(cusolverSpHandle_t, int, const float *, float *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpDcsrcholSolveHost(cusolverSpHandle_t, int, const double *, double *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpCcsrcholSolveHost(cusolverSpHandle_t, int, const cuComplex *, cuComplex *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpZcsrcholSolveHost(cusolverSpHandle_t, int, const cuDoubleComplex *, cuDoubleComplex *, csrcholInfoHost_t, void *);
cusolverStatus_t cusolverSpScsrcholBufferInfo(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrcholInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpDcsrcholBufferInfo(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrcholInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpCcsrcholBufferInfo(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrcholInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpZcsrcholBufferInfo(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrcholInfo_t, size_t *, size_t *);
cusolverStatus_t cusolverSpScsrcholFactor(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpDcsrcholFactor(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpCcsrcholFactor(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpZcsrcholFactor(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpScsrcholZeroPivot(cusolverSpHandle_t, csrcholInfo_t, float, int *);
cusolverStatus_t cusolverSpDcsrcholZeroPivot(cusolverSpHandle_t, csrcholInfo_t, double, int *);
cusolverStatus_t cusolverSpCcsrcholZeroPivot(cusolverSpHandle_t, csrcholInfo_t, float, int *);
cusolverStatus_t cusolverSpZcsrcholZeroPivot(cusolverSpHandle_t, csrcholInfo_t, double, int *);
cusolverStatus_t cusolverSpScsrcholSolve(cusolverSpHandle_t, int, const float *, float *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpDcsrcholSolve(cusolverSpHandle_t, int, const double *, double *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpCcsrcholSolve(cusolverSpHandle_t, int, const cuComplex *, cuComplex *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpZcsrcholSolve(cusolverSpHandle_t, int, const cuDoubleComplex *, cuDoubleComplex *, csrcholInfo_t, void *);
cusolverStatus_t cusolverSpScsrcholDiag(cusolverSpHandle_t, csrcholInfo_t, float *);
cusolverStatus_t cusolverSpDcsrcholDiag(cusolverSpHandle_t, csrcholInfo_t, double *);
cusolverStatus_t cusolverSpCcsrcholDiag(cusolverSpHandle_t, csrcholInfo_t, float *);
cusolverStatus_t cusolverSpZcsrcholDiag(cusolverSpHandle_t, csrcholInfo_t, double *);

__HIPPARCOS_END_C
