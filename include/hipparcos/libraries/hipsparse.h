// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef void *hipsparseHandle_t;
typedef void *hipsparseMatDescr_t;
typedef void *hipsparseHybMat_t;
typedef void *hipsparseSpVecDescr_t;
typedef void *hipsparseDnVecDescr_t;
typedef void *hipsparseSpMatDescr_t;
typedef void *hipsparseDnMatDescr_t;
typedef const void *hipsparseConstSpVecDescr_t;
typedef const void *hipsparseConstDnVecDescr_t;
typedef const void *hipsparseConstSpMatDescr_t;
typedef const void *hipsparseConstDnMatDescr_t;
typedef void *hipsparseColorInfo_t;
typedef struct csrgemm2Info *csrgemm2Info_t;
typedef enum {
  HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0,
  HIPSPARSE_CSR2CSC_ALG1 = 1,
  HIPSPARSE_CSR2CSC_ALG2 = 2
} hipsparseCsr2CscAlg_t;
typedef enum {
  HIPSPARSE_FORMAT_CSR = 1,
  HIPSPARSE_FORMAT_CSC = 2,
  HIPSPARSE_FORMAT_COO = 3,
  HIPSPARSE_FORMAT_COO_AOS = 4,
  HIPSPARSE_FORMAT_BLOCKED_ELL = 5
} hipsparseFormat_t;
typedef enum {
  HIPSPARSE_ORDER_COL = 1,
  HIPSPARSE_ORDER_COLUMN = 1,
  HIPSPARSE_ORDER_ROW = 2
} hipsparseOrder_t;
typedef enum {
  HIPSPARSE_SPMV_ALG_DEFAULT = 0,
  HIPSPARSE_SPMV_COO_ALG1 = 1,
  HIPSPARSE_SPMV_CSR_ALG1 = 2,
  HIPSPARSE_SPMV_CSR_ALG2 = 3,
  HIPSPARSE_SPMV_COO_ALG2 = 4,
  HIPSPARSE_MV_ALG_DEFAULT = 0,
  HIPSPARSE_COOMV_ALG = 1,
  HIPSPARSE_CSRMV_ALG1 = 2,
  HIPSPARSE_CSRMV_ALG2 = 3
} hipsparseSpMVAlg_t;
typedef enum {
  HIPSPARSE_SPMM_ALG_DEFAULT = 0,
  HIPSPARSE_SPMM_COO_ALG1 = 1,
  HIPSPARSE_SPMM_COO_ALG2 = 2,
  HIPSPARSE_SPMM_COO_ALG3 = 3,
  HIPSPARSE_SPMM_CSR_ALG1 = 4,
  HIPSPARSE_SPMM_COO_ALG4 = 5,
  HIPSPARSE_SPMM_CSR_ALG2 = 6,
  HIPSPARSE_SPMM_CSR_ALG3 = 12,
  HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  HIPSPARSE_MM_ALG_DEFAULT = 0,
  HIPSPARSE_COOMM_ALG1 = 1,
  HIPSPARSE_COOMM_ALG2 = 2,
  HIPSPARSE_COOMM_ALG3 = 3,
  HIPSPARSE_CSRMM_ALG1 = 4
} hipsparseSpMMAlg_t;
typedef enum {
  HIPSPARSE_SPGEMM_DEFAULT = 0,
  HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1,
  HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2,
  HIPSPARSE_SPGEMM_ALG1 = 3,
  HIPSPARSE_SPGEMM_ALG2 = 4,
  HIPSPARSE_SPGEMM_ALG3 = 5
} hipsparseSpGEMMAlg_t;
typedef enum {
  HIPSPARSE_HYB_PARTITION_AUTO = 0,
  HIPSPARSE_HYB_PARTITION_USER = 1,
  HIPSPARSE_HYB_PARTITION_MAX = 2
} hipsparseHybPartition_t;
typedef enum {
  HIPSPARSE_STATUS_SUCCESS = 0,
  HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
  HIPSPARSE_STATUS_ALLOC_FAILED = 2,
  HIPSPARSE_STATUS_INVALID_VALUE = 3,
  HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
  HIPSPARSE_STATUS_MAPPING_ERROR = 5,
  HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
  HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
  HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  HIPSPARSE_STATUS_ZERO_PIVOT = 9,
  HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
  HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} hipsparseStatus_t;
typedef enum {
  HIPSPARSE_POINTER_MODE_HOST = 0,
  HIPSPARSE_POINTER_MODE_DEVICE = 1
} hipsparsePointerMode_t;
typedef enum {
  HIPSPARSE_ACTION_SYMBOLIC = 0,
  HIPSPARSE_ACTION_NUMERIC = 1
} hipsparseAction_t;
typedef enum {
  HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
  HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} hipsparseMatrixType_t;
typedef enum {
  HIPSPARSE_FILL_MODE_LOWER = 0,
  HIPSPARSE_FILL_MODE_UPPER = 1
} hipsparseFillMode_t;
typedef enum {
  HIPSPARSE_DIAG_TYPE_NON_UNIT = 0,
  HIPSPARSE_DIAG_TYPE_UNIT = 1
} hipsparseDiagType_t;
typedef enum {
  HIPSPARSE_INDEX_BASE_ZERO = 0,
  HIPSPARSE_INDEX_BASE_ONE = 1
} hipsparseIndexBase_t;
typedef enum {
  HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
  HIPSPARSE_OPERATION_TRANSPOSE = 1,
  HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} hipsparseOperation_t;
typedef enum {
  HIPSPARSE_DIRECTION_ROW = 0,
  HIPSPARSE_DIRECTION_COLUMN = 1
} hipsparseDirection_t;
typedef enum {
  HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} hipsparseSolvePolicy_t;
typedef enum {
  HIPSPARSE_INDEX_16U = 1,
  HIPSPARSE_INDEX_32I = 2,
  HIPSPARSE_INDEX_64I = 3
} hipsparseIndexType_t;
typedef enum {
  HIPSPARSE_SPMAT_FILL_MODE = 0,
  HIPSPARSE_SPMAT_DIAG_TYPE = 1
} hipsparseSpMatAttribute_t;
typedef enum {
  HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} hipsparseSparseToDenseAlg_t;
typedef enum {
  HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} hipsparseDenseToSparseAlg_t;
typedef enum {
  HIPSPARSE_SPSV_ALG_DEFAULT = 0
} hipsparseSpSVAlg_t;
typedef enum {
  HIPSPARSE_SPSM_ALG_DEFAULT = 0
} hipsparseSpSMAlg_t;
typedef enum {
  HIPSPARSE_SDDMM_ALG_DEFAULT = 0
} hipsparseSDDMMAlg_t;
typedef struct hipsparseSpGEMMDescr *hipsparseSpGEMMDescr_t;
typedef struct hipsparseSpSVDescr *hipsparseSpSVDescr_t;
typedef struct hipsparseSpSMDescr *hipsparseSpSMDescr_t;
typedef struct csru2csrInfo *csru2csrInfo_t;
typedef struct csrsv2Info *csrsv2Info_t;
typedef struct csrsm2Info *csrsm2Info_t;
typedef struct csrilu02Info *csrilu02Info_t;
typedef struct csric02Info *csric02Info_t;
typedef struct bsrsv2Info *bsrsv2Info_t;
typedef struct bsrsm2Info *bsrsm2Info_t;
typedef struct bsrilu02Info *bsrilu02Info_t;
typedef struct bsric02Info *bsric02Info_t;
typedef struct pruneInfo *pruneInfo_t;

// Handles
hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *_handle);
hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t _handle);
hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t _handle, hipStream_t _stream);
hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t _handle, hipStream_t *_stream);
hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t _handle, hipsparsePointerMode_t _mode);
hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t _handle, hipsparsePointerMode_t *_mode);
hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t _handle, int *_version);
const char *hipsparseGetErrorName(hipsparseStatus_t _status);
const char *hipsparseGetErrorString(hipsparseStatus_t _status);

// Descriptors
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *_properties);
hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t _properties);
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t _properties, hipsparseMatrixType_t _structure);
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t _properties);
hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t _properties, hipsparseFillMode_t _fill);
hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t _properties);
hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t _properties, hipsparseDiagType_t _diagonal);
hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t _properties);
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t _properties, hipsparseIndexBase_t _base);
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t _properties);
hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t _to, hipsparseMatDescr_t _from);
hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, hipsparseIndexType_t _firstWidth, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, hipsparseIndexType_t *_firstWidth, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, hipsparseIndexType_t _firstWidth, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, hipsparseIndexType_t *_firstWidth, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *_vector, int64_t _size, int64_t _count, void *_indices, void *_values, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t _vector, int64_t *_size, int64_t *_count, void **_indices, void **_values, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *_vector, int64_t _size, void *_values, hipDataType _element);
hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t _vector, int64_t *_size, void **_values, hipDataType *_element);
hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _pitch, void *_values, hipDataType _element, hipsparseOrder_t _order);
hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_pitch, void **_values, hipDataType *_element, hipsparseOrder_t *_order);
hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, hipsparseIndexType_t _firstWidth, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, hipsparseIndexType_t *_firstWidth, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, hipsparseIndexType_t _firstWidth, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, hipsparseIndexType_t *_firstWidth, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *_vector, int64_t _size, int64_t _count, const void *_indices, const void *_values, hipsparseIndexType_t _width, hipsparseIndexBase_t _base, hipDataType _element);
hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t _vector, int64_t *_size, int64_t *_count, const void **_indices, const void **_values, hipsparseIndexType_t *_width, hipsparseIndexBase_t *_base, hipDataType *_element);
hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *_vector, int64_t _size, const void *_values, hipDataType _element);
hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t _vector, int64_t *_size, const void **_values, hipDataType *_element);
hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _pitch, const void *_values, hipDataType _element, hipsparseOrder_t _order);
hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_pitch, const void **_values, hipDataType *_element, hipsparseOrder_t *_order);
hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t _object);
hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t _object, void *_values);
hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t _object, void **_values);
hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t _object, const void **_values);
hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t _object);
hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t _object, void *_values);
hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t _object, void **_values);
hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t _object, const void **_values);
hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t _object);
hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t _object, void *_values);
hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t _object, void **_values);
hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t _object, const void **_values);
hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t _object);
hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t _object, void *_values);
hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t _object, void **_values);
hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t _object, const void **_values);
hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count);
hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t _matrix, hipsparseFormat_t *_format);
hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t _matrix, hipsparseIndexBase_t *_base);
hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t _vector, hipsparseIndexBase_t *_base);
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t _matrix, hipsparseSpMatAttribute_t _attribute, void *_value, size_t _bytes);
hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t _matrix, hipsparseSpMatAttribute_t _attribute, void *_value, size_t _bytes);
hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t _matrix, int *_count);
hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t _matrix, int _count, int64_t _step);
hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t _matrix, int _count, int64_t _offsetsStep, int64_t _step);
hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t _matrix, int _count, int64_t _step);
hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t _matrix, int *_count, int64_t *_step);

// The generic interface
hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t _handle, const void *_alpha, hipsparseConstSpVecDescr_t _x, const void *_beta, hipsparseDnVecDescr_t _y);
hipsparseStatus_t hipsparseGather(hipsparseHandle_t _handle, hipsparseConstDnVecDescr_t _y, hipsparseSpVecDescr_t _x);
hipsparseStatus_t hipsparseScatter(hipsparseHandle_t _handle, hipsparseConstSpVecDescr_t _x, hipsparseDnVecDescr_t _y);
hipsparseStatus_t hipsparseRot(hipsparseHandle_t _handle, const void *_cosine, const void *_sine, hipsparseSpVecDescr_t _x, hipsparseDnVecDescr_t _y);
hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _operation, hipsparseConstSpVecDescr_t _x, hipsparseConstDnVecDescr_t _y, const void *_result, hipDataType _compute, size_t *_bytes);
hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t _handle, hipsparseOperation_t _operation, hipsparseConstSpVecDescr_t _x, hipsparseConstDnVecDescr_t _y, void *_result, hipDataType _compute, void *_buffer);
hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t _handle, hipsparseConstSpMatDescr_t _a, hipsparseDnMatDescr_t _b, hipsparseSparseToDenseAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t _handle, hipsparseConstSpMatDescr_t _a, hipsparseDnMatDescr_t _b, hipsparseSparseToDenseAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t _handle, hipsparseConstDnMatDescr_t _a, hipsparseSpMatDescr_t _b, hipsparseDenseToSparseAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t _handle, hipsparseConstDnMatDescr_t _a, hipsparseSpMatDescr_t _b, hipsparseDenseToSparseAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t _handle, hipsparseConstDnMatDescr_t _a, hipsparseSpMatDescr_t _b, hipsparseDenseToSparseAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _x, const void *_beta, hipsparseDnVecDescr_t _y, hipDataType _compute, hipsparseSpMVAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _x, const void *_beta, hipsparseDnVecDescr_t _y, hipDataType _compute, hipsparseSpMVAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _x, const void *_beta, hipsparseDnVecDescr_t _y, hipDataType _compute, hipsparseSpMVAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseDnMatDescr_t _c, hipDataType _compute, hipsparseSpMMAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseDnMatDescr_t _c, hipDataType _compute, hipsparseSpMMAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseDnMatDescr_t _c, hipDataType _compute, hipsparseSpMMAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstDnMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSDDMMAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstDnMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSDDMMAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstDnMatDescr_t _a, hipsparseConstDnMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSDDMMAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *_pattern);
hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t _pattern);
hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern);
hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, hipsparseSpMatDescr_t _c, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, hipsparseSpMatDescr_t _c, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer, size_t *_bytes3, void *_buffer3, size_t *_bytes4, void *_buffer4);
hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, hipsparseSpMatDescr_t _c, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstSpMatDescr_t _b, const void *_beta, hipsparseSpMatDescr_t _c, hipDataType _compute, hipsparseSpGEMMAlg_t _algorithm, hipsparseSpGEMMDescr_t _pattern);
hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *_analysis);
hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t _analysis);
hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _b, hipsparseDnVecDescr_t _x, hipDataType _compute, hipsparseSpSVAlg_t _algorithm, hipsparseSpSVDescr_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _b, hipsparseDnVecDescr_t _x, hipDataType _compute, hipsparseSpSVAlg_t _algorithm, hipsparseSpSVDescr_t _analysis, void *_buffer);
hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *_analysis);
hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t _analysis);
hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, hipsparseDnMatDescr_t _x, hipDataType _compute, hipsparseSpSMAlg_t _algorithm, hipsparseSpSMDescr_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, hipsparseDnMatDescr_t _x, hipDataType _compute, hipsparseSpSMAlg_t _algorithm, hipsparseSpSMDescr_t _analysis, void *_buffer);
hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnVecDescr_t _b, hipsparseDnVecDescr_t _x, hipDataType _compute, hipsparseSpSVAlg_t _algorithm, hipsparseSpSVDescr_t _analysis);
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, const void *_alpha, hipsparseConstSpMatDescr_t _a, hipsparseConstDnMatDescr_t _b, hipsparseDnMatDescr_t _x, hipDataType _compute, hipsparseSpSMAlg_t _algorithm, hipsparseSpSMDescr_t _analysis, void *_buffer);

// Solves and factorisations, in the older interface
hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *_analysis);
hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t _analysis);
hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t _handle, csrsv2Info_t _analysis, int *_position);
hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t *_analysis);
hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t _analysis);
hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t _handle, csrsm2Info_t _analysis, int *_position);
hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *_analysis);
hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t _analysis);
hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t _handle, csrilu02Info_t _analysis, int *_position);
hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *_analysis);
hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t _analysis);
hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t _handle, csric02Info_t _analysis, int *_position);
hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t _handle, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, float *_value);
hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, double *_value);
hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, hipComplex *_value);
hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, hipDoubleComplex *_value);
hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const float *_b, float *_x, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const double *_b, double *_x, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const hipComplex *_b, hipComplex *_x, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrsv2_solve(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const hipDoubleComplex *_b, hipDoubleComplex *_x, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, size_t *_bytes);
hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, size_t *_bytes);
hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, const hipComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, size_t *_bytes);
hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, const hipDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, size_t *_bytes);
hipsparseStatus_t hipsparseScsrsm2_analysis(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrsm2_analysis(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrsm2_analysis(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, const hipComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrsm2_analysis(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, const hipDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, float *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, double *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseCcsrsm2_solve(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, hipComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);
hipsparseStatus_t hipsparseZcsrsm2_solve(hipsparseHandle_t _handle, int _algorithm, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, hipDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, hipsparseSolvePolicy_t _policy, void *_buffer);

// Tridiagonal solves
hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, const float *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, const double *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, const hipComplex *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, const hipDoubleComplex *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, const float *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, const double *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, const hipComplex *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, const hipDoubleComplex *_b, int _ldb, size_t *_bytes);
hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, float *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, double *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, hipComplex *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, hipDoubleComplex *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, float *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, double *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, hipComplex *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, hipDoubleComplex *_b, int _ldb, void *_buffer);
hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _m, const float *_below, const float *_middle, const float *_above, const float *_x, int _count, int _step, size_t *_bytes);
hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _m, const double *_below, const double *_middle, const double *_above, const double *_x, int _count, int _step, size_t *_bytes);
hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _m, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, const hipComplex *_x, int _count, int _step, size_t *_bytes);
hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _m, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, const hipDoubleComplex *_x, int _count, int _step, size_t *_bytes);
hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t _handle, int _m, const float *_below, const float *_middle, const float *_above, float *_x, int _count, int _step, void *_buffer);
hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t _handle, int _m, const double *_below, const double *_middle, const double *_above, double *_x, int _count, int _step, void *_buffer);
hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t _handle, int _m, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, hipComplex *_x, int _count, int _step, void *_buffer);
hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t _handle, int _m, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, hipDoubleComplex *_x, int _count, int _step, void *_buffer);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, int _m, const float *_below, const float *_middle, const float *_above, const float *_x, int _count, size_t *_bytes);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, int _m, const double *_below, const double *_middle, const double *_above, const double *_x, int _count, size_t *_bytes);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, int _m, const hipComplex *_below, const hipComplex *_middle, const hipComplex *_above, const hipComplex *_x, int _count, size_t *_bytes);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t _handle, int _algorithm, int _m, const hipDoubleComplex *_below, const hipDoubleComplex *_middle, const hipDoubleComplex *_above, const hipDoubleComplex *_x, int _count, size_t *_bytes);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t _handle, int _algorithm, int _m, float *_below, float *_middle, float *_above, float *_x, int _count, void *_buffer);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t _handle, int _algorithm, int _m, double *_below, double *_middle, double *_above, double *_x, int _count, void *_buffer);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t _handle, int _algorithm, int _m, hipComplex *_below, hipComplex *_middle, hipComplex *_above, hipComplex *_x, int _count, void *_buffer);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t _handle, int _algorithm, int _m, hipDoubleComplex *_below, hipDoubleComplex *_middle, hipDoubleComplex *_above, hipDoubleComplex *_x, int _count, void *_buffer);

// Products and sums, in the older interface
hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_x, const float *_beta, float *_y);
hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_x, const double *_beta, double *_y);
hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, const hipComplex *_x, const hipComplex *_beta, hipComplex *_y);
hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, const hipDoubleComplex *_x, const hipDoubleComplex *_beta, hipDoubleComplex *_y);
hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _k, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _k, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _k, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, int _m, int _n, int _k, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, int _m, int _n, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, int _side, const float *_x, const float *_beta, float *_y);
hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, int _m, int _n, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, int _side, const double *_x, const double *_beta, double *_y);
hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, int _m, int _n, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, int _side, const hipComplex *_x, const hipComplex *_beta, hipComplex *_y);
hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, int _m, int _n, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, int _side, const hipDoubleComplex *_x, const hipDoubleComplex *_beta, hipDoubleComplex *_y);
hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const float *_alpha, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, int _side, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const double *_alpha, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, int _side, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const hipComplex *_alpha, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, int _side, const hipComplex *_b, int _ldb, const hipComplex *_beta, hipComplex *_c, int _ldc);
hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t _handle, hipsparseDirection_t _direction, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, int _count, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, int _side, const hipDoubleComplex *_b, int _ldb, const hipDoubleComplex *_beta, hipDoubleComplex *_c, int _ldc);
hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const float *_alpha, hipsparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, const float *_beta, hipsparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, const float *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const double *_alpha, hipsparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, const double *_beta, hipsparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, const double *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, const hipComplex *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipDoubleComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, const hipDoubleComplex *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _a, int _aCount, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, int *_cOffsets, int *_total, void *_buffer);
hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t _handle, int _m, int _n, const float *_alpha, hipsparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, const float *_beta, hipsparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, float *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t _handle, int _m, int _n, const double *_alpha, hipsparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, const double *_beta, hipsparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, double *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipComplex *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipDoubleComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipDoubleComplex *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, hipsparseMatDescr_t _a, int _aCount, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, int *_cOffsets, int *_total);
hipsparseStatus_t hipsparseScsrgemm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, hipsparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, float *_cValues, const int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseDcsrgemm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, hipsparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, double *_cValues, const int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseCcsrgemm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, hipsparseMatDescr_t _a, int _aCount, const hipComplex *_aValues, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const hipComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipComplex *_cValues, const int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t _handle, hipsparseOperation_t _transa, hipsparseOperation_t _transb, int _m, int _n, int _k, hipsparseMatDescr_t _a, int _aCount, const hipDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const hipDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipDoubleComplex *_cValues, const int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *_hybrid);
hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t _hybrid);
hipsparseStatus_t hipsparseScsr2hyb(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, hipsparseHybMat_t _hybrid, int _width, hipsparseHybPartition_t _partition);
hipsparseStatus_t hipsparseDcsr2hyb(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, hipsparseHybMat_t _hybrid, int _width, hipsparseHybPartition_t _partition);
hipsparseStatus_t hipsparseCcsr2hyb(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, hipsparseHybMat_t _hybrid, int _width, hipsparseHybPartition_t _partition);
hipsparseStatus_t hipsparseZcsr2hyb(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, hipsparseHybMat_t _hybrid, int _width, hipsparseHybPartition_t _partition);
hipsparseStatus_t hipsparseShybmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const float *_alpha, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, const float *_x, const float *_beta, float *_y);
hipsparseStatus_t hipsparseDhybmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const double *_alpha, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, const double *_x, const double *_beta, double *_y);
hipsparseStatus_t hipsparseChybmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const hipComplex *_alpha, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, const hipComplex *_x, const hipComplex *_beta, hipComplex *_y);
hipsparseStatus_t hipsparseZhybmv(hipsparseHandle_t _handle, hipsparseOperation_t _transa, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, const hipDoubleComplex *_x, const hipDoubleComplex *_beta, hipDoubleComplex *_y);
hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t _handle, int _count, const float *_alpha, const float *_x, const int *_indices, float *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t _handle, int _count, const double *_alpha, const double *_x, const int *_indices, double *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t _handle, int _count, const hipComplex *_alpha, const hipComplex *_x, const int *_indices, hipComplex *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t _handle, int _count, const hipDoubleComplex *_alpha, const hipDoubleComplex *_x, const int *_indices, hipDoubleComplex *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t _handle, int _count, const float *_x, const int *_indices, const float *_y, float *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t _handle, int _count, const double *_x, const int *_indices, const double *_y, double *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t _handle, int _count, const hipComplex *_x, const int *_indices, const hipComplex *_y, hipComplex *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t _handle, int _count, const hipDoubleComplex *_x, const int *_indices, const hipDoubleComplex *_y, hipDoubleComplex *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t _handle, int _count, const float *_y, float *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t _handle, int _count, const double *_y, double *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t _handle, int _count, const hipComplex *_y, hipComplex *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t _handle, int _count, const hipDoubleComplex *_y, hipDoubleComplex *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t _handle, int _count, float *_y, float *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t _handle, int _count, double *_y, double *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t _handle, int _count, hipComplex *_y, hipComplex *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t _handle, int _count, hipDoubleComplex *_y, hipDoubleComplex *_x, const int *_indices, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t _handle, int _count, const float *_x, const int *_indices, float *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t _handle, int _count, const double *_x, const int *_indices, double *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t _handle, int _count, const hipComplex *_x, const int *_indices, hipComplex *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t _handle, int _count, const hipDoubleComplex *_x, const int *_indices, hipDoubleComplex *_y, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t _handle, int _count, const hipComplex *_x, const int *_indices, const hipComplex *_y, hipComplex *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t _handle, int _count, const hipDoubleComplex *_x, const int *_indices, const hipDoubleComplex *_y, hipDoubleComplex *_result, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseSroti(hipsparseHandle_t _handle, int _count, float *_x, const int *_indices, float *_y, const float *_cosine, const float *_sine, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDroti(hipsparseHandle_t _handle, int _count, double *_x, const int *_indices, double *_y, const double *_cosine, const double *_sine, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _a, int _aCount, const int *_aOffsets, const int *_aColumns, hipsparseMatDescr_t _b, int _bCount, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, int *_cOffsets, int *_total);
hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t _handle, int _m, int _n, const float *_alpha, hipsparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, const float *_beta, hipsparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, float *_cValues, int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t _handle, int _m, int _n, const double *_alpha, hipsparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, const double *_beta, hipsparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, double *_cValues, int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseCcsrgeam(hipsparseHandle_t _handle, int _m, int _n, const hipComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipComplex *_cValues, int *_cOffsets, int *_cColumns);
hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t _handle, int _m, int _n, const hipDoubleComplex *_alpha, hipsparseMatDescr_t _a, int _aCount, const hipDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, const hipDoubleComplex *_beta, hipsparseMatDescr_t _b, int _bCount, const hipDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, hipsparseMatDescr_t _c, hipDoubleComplex *_cValues, int *_cOffsets, int *_cColumns);

// Conversions and sorting
hipsparseStatus_t hipsparseShyb2csr(hipsparseHandle_t _handle, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, float *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseDhyb2csr(hipsparseHandle_t _handle, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, double *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseChyb2csr(hipsparseHandle_t _handle, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, hipComplex *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseZhyb2csr(hipsparseHandle_t _handle, hipsparseMatDescr_t _properties, hipsparseHybMat_t _hybrid, hipDoubleComplex *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const float *_values, const int *_rows, const int *_offsets, float *_a, int _lda);
hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const double *_values, const int *_rows, const int *_offsets, double *_a, int _lda);
hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_rows, const int *_offsets, hipComplex *_a, int _lda);
hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_rows, const int *_offsets, hipDoubleComplex *_a, int _lda);
hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const float *_a, int _lda, const int *_counts, float *_values, int *_rows, int *_offsets);
hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const double *_a, int _lda, const int *_counts, double *_values, int *_rows, int *_offsets);
hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_a, int _lda, const int *_counts, hipComplex *_values, int *_rows, int *_offsets);
hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_a, int _lda, const int *_counts, hipDoubleComplex *_values, int *_rows, int *_offsets);
hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t _handle, int _m, int _n, int _count, const float *_values, const int *_offsets, const int *_columns, float *_toValues, int *_toRows, int *_toOffsets, hipsparseAction_t _action, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t _handle, int _m, int _n, int _count, const double *_values, const int *_offsets, const int *_columns, double *_toValues, int *_toRows, int *_toOffsets, hipsparseAction_t _action, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t _handle, int _m, int _n, int _count, const hipComplex *_values, const int *_offsets, const int *_columns, hipComplex *_toValues, int *_toRows, int *_toOffsets, hipsparseAction_t _action, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t _handle, int _m, int _n, int _count, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, hipDoubleComplex *_toValues, int *_toRows, int *_toOffsets, hipsparseAction_t _action, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, float *_a, int _lda);
hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, double *_a, int _lda);
hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_values, const int *_offsets, const int *_columns, hipComplex *_a, int _lda);
hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_values, const int *_offsets, const int *_columns, hipDoubleComplex *_a, int _lda);
hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const float *_a, int _lda, const int *_counts, float *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const double *_a, int _lda, const int *_counts, double *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_a, int _lda, const int *_counts, hipComplex *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t _handle, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_a, int _lda, const int *_counts, hipDoubleComplex *_values, int *_offsets, int *_columns);
hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t _handle, int _m, int _n, int _count, const void *_values, const int *_offsets, const int *_columns, void *_toValues, int *_toOffsets, int *_toRows, hipDataType _element, hipsparseAction_t _action, hipsparseIndexBase_t _base, hipsparseCsr2CscAlg_t _algorithm, size_t *_bytes);
hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t _handle, int _m, int _n, int _count, const void *_values, const int *_offsets, const int *_columns, void *_toValues, int *_toOffsets, int *_toRows, hipDataType _element, hipsparseAction_t _action, hipsparseIndexBase_t _base, hipsparseCsr2CscAlg_t _algorithm, void *_buffer);
hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t _handle, hipsparseDirection_t _direction, int _m, int _n, hipsparseMatDescr_t _properties, const float *_a, int _lda, int *_counts, int *_total);
hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t _handle, hipsparseDirection_t _direction, int _m, int _n, hipsparseMatDescr_t _properties, const double *_a, int _lda, int *_counts, int *_total);
hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t _handle, hipsparseDirection_t _direction, int _m, int _n, hipsparseMatDescr_t _properties, const hipComplex *_a, int _lda, int *_counts, int *_total);
hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t _handle, hipsparseDirection_t _direction, int _m, int _n, hipsparseMatDescr_t _properties, const hipDoubleComplex *_a, int _lda, int *_counts, int *_total);
hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t _handle, const int *_rows, int _count, int _m, int *_offsets, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t _handle, const int *_offsets, int _count, int _m, int *_rows, hipsparseIndexBase_t _base);
hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t _handle, int _count, int *_permutation);
hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t _handle, int _m, int _n, int _count, int *_rows, int *_columns, int *_permutation, void *_buffer);
hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t _handle, int _m, int _n, int _count, int *_rows, int *_columns, int *_permutation, void *_buffer);
hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, const int *_offsets, int *_columns, int *_permutation, void *_buffer);
hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, const int *_offsets, int *_rows, int *_permutation, void *_buffer);
hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *_sorting);
hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t _sorting);
hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, hipComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(hipsparseHandle_t _handle, int _m, int _n, int _count, hipDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
hipsparseStatus_t hipsparseScsru2csr(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseDcsru2csr(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseCcsru2csr(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseZcsru2csr(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseScsr2csru(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseDcsr2csru(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseCcsr2csru(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, hipComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
hipsparseStatus_t hipsparseZcsr2csru(hipsparseHandle_t _handle, int _m, int _n, int _count, hipsparseMatDescr_t _properties, hipDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);

// Not built
hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *);
hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t);
hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *);
hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t);
hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *);
hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t);
hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *);
hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t);
hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t *);
hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t);
hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *);
hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t);
hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t, hipsparseOperation_t, int, int, const float *, const float *, int, int, const float *, const int *, const float *, float *, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t, hipsparseOperation_t, int, int, const double *, const double *, int, int, const double *, const int *, const double *, double *, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t, hipsparseOperation_t, int, int, const hipComplex *, const hipComplex *, int, int, const hipComplex *, const int *, const hipComplex *, hipComplex *, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t, hipsparseOperation_t, int, int, const hipDoubleComplex *, const hipDoubleComplex *, int, int, const hipDoubleComplex *, const int *, const hipDoubleComplex *, hipDoubleComplex *, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t, hipsparseOperation_t, int, int, int, int *);
hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t, hipsparseOperation_t, int, int, int, int *);
hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t, hipsparseOperation_t, int, int, int, int *);
hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t, hipsparseOperation_t, int, int, int, int *);
hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, int, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, const int *, const int *, int, const float *, const float *, float *);
hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, int, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, const int *, const int *, int, const double *, const double *, double *);
hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, int, const hipComplex *, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, const int *, const int *, int, const hipComplex *, const hipComplex *, hipComplex *);
hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, int, const hipDoubleComplex *, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, const int *, const int *, int, const hipDoubleComplex *, const hipDoubleComplex *, hipDoubleComplex *);
hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseZbsrsv2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrsv2Info_t, size_t *);
hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrsv2Info_t, size_t *);
hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrsv2Info_t, size_t *);
hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, size_t *);
hipsparseStatus_t hipsparseSbsrsv2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, bsrsv2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrsv2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, bsrsv2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrsv2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, bsrsv2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrsv2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, int, bsrsv2Info_t, const float *, float *, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, int, bsrsv2Info_t, const double *, double *, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, const hipComplex *, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, bsrsv2Info_t, const hipComplex *, hipComplex *, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrsv2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, const hipDoubleComplex *, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, const hipDoubleComplex *, hipDoubleComplex *, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseSbsrsm2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseDbsrsm2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseCbsrsm2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseZbsrsm2_bufferSize(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseSbsrsm2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, bsrsm2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrsm2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, bsrsm2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrsm2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, bsrsm2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrsm2_analysis(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSbsrsm2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, int, bsrsm2Info_t, const float *, int, float *, int, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrsm2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, int, bsrsm2Info_t, const double *, int, double *, int, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, const hipComplex *, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, bsrsm2Info_t, const hipComplex *, int, hipComplex *, int, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrsm2_solve(hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int, int, int, const hipDoubleComplex *, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, const hipDoubleComplex *, int, hipDoubleComplex *, int, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t, bsrilu02Info_t, int, double *, float *);
hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t, bsrilu02Info_t, int, double *, double *);
hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t, bsrilu02Info_t, int, double *, hipComplex *);
hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t, bsrilu02Info_t, int, double *, hipDoubleComplex *);
hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t, bsric02Info_t, int *);
hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsric02Info_t, int *);
hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsric02Info_t, int *);
hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsric02Info_t, int *);
hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsric02Info_t, int *);
hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, float *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, double *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipComplex *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, hipDoubleComplex *, const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t, int, int, const float *, const float *, const float *, const float *, const float *, const float *, int, size_t *);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t, int, int, const double *, const double *, const double *, const double *, const double *, const double *, int, size_t *);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t, int, int, const hipComplex *, const hipComplex *, const hipComplex *, const hipComplex *, const hipComplex *, const hipComplex *, int, size_t *);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t, int, int, const hipDoubleComplex *, const hipDoubleComplex *, const hipDoubleComplex *, const hipDoubleComplex *, const hipDoubleComplex *, const hipDoubleComplex *, int, size_t *);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t, int, int, float *, float *, float *, float *, float *, float *, int, void *);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t, int, int, double *, double *, double *, double *, double *, double *, int, void *);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t, int, int, hipComplex *, hipComplex *, hipComplex *, hipComplex *, hipComplex *, hipComplex *, int, void *);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t, int, int, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, hipDoubleComplex *, int, void *);
hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, const float *, int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, const double *, int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, const float *, int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, const double *, int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t, int, hipsparseMatDescr_t, const float *, const int *, int *, int *, float);
hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t, int, hipsparseMatDescr_t, const double *, const int *, int *, int *, double);
hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t, int, hipsparseMatDescr_t, const hipComplex *, const int *, int *, int *, hipComplex);
hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, int *, int *, hipDoubleComplex);
hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, const int *, float *, int *, int *, float);
hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, const int *, double *, int *, int *, double);
hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, const int *, hipComplex *, int *, int *, hipComplex);
hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, const int *, hipDoubleComplex *, int *, int *, hipDoubleComplex);
hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const int *, const int *, int, hipsparseMatDescr_t, int *, int *);
hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, hipsparseMatDescr_t, float *, int *, int *);
hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, hipsparseMatDescr_t, double *, int *, int *);
hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, hipsparseMatDescr_t, hipComplex *, int *, int *);
hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, hipsparseMatDescr_t, hipDoubleComplex *, int *, int *);
hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, hipsparseMatDescr_t, float *, int *, int *);
hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, hipsparseMatDescr_t, double *, int *, int *);
hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, hipsparseMatDescr_t, hipComplex *, int *, int *);
hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, hipsparseMatDescr_t, hipDoubleComplex *, int *, int *);
hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t, int, int, int, const float *, const int *, const int *, int, int, float *, int *, int *, hipsparseAction_t, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t, int, int, int, const double *, const int *, const int *, int, int, double *, int *, int *, hipsparseAction_t, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t, int, int, int, const hipComplex *, const int *, const int *, int, int, hipComplex *, int *, int *, hipsparseAction_t, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t, int, int, int, const hipDoubleComplex *, const int *, const int *, int, int, hipDoubleComplex *, int *, int *, hipsparseAction_t, hipsparseIndexBase_t, void *);
hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, int, hipsparseMatDescr_t, float *, int *, int *);
hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, int, hipsparseMatDescr_t, double *, int *, int *);
hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, int, hipsparseMatDescr_t, hipComplex *, int *, int *);
hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, int, hipsparseMatDescr_t, hipDoubleComplex *, int *, int *);
hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const int *, const int *, hipsparseMatDescr_t, int *, int, int, int *, void *);
hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, hipsparseMatDescr_t, float *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, hipsparseMatDescr_t, double *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, hipsparseMatDescr_t, hipComplex *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, hipsparseMatDescr_t, hipDoubleComplex *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, int, int, int, int *);
hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, int, int, int, int *);
hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, int, int, int, int *);
hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, int, int, int, int *);
hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const int *, const int *, int, int, hipsparseMatDescr_t, int *, int, int, int *, void *);
hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, int, hipsparseMatDescr_t, float *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, int, hipsparseMatDescr_t, double *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, int, hipsparseMatDescr_t, hipComplex *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, int, hipsparseMatDescr_t, hipDoubleComplex *, int *, int *, int, int, void *);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t, int, int, const float *, int, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t, int, int, const double *, int, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t, int, int, const float *, int, const float *, hipsparseMatDescr_t, int *, int *, void *);
hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t, int, int, const double *, int, const double *, hipsparseMatDescr_t, int *, int *, void *);
hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t, int, int, const float *, int, const float *, hipsparseMatDescr_t, float *, const int *, int *, void *);
hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t, int, int, const double *, int, const double *, hipsparseMatDescr_t, double *, const int *, int *, void *);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, const float *, hipsparseMatDescr_t, int *, int *, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, const double *, hipsparseMatDescr_t, int *, int *, void *);
hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, const float *, hipsparseMatDescr_t, float *, const int *, int *, void *);
hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, const double *, hipsparseMatDescr_t, double *, const int *, int *, void *);
hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t *);
hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t);
hipsparseStatus_t hipsparseSgemmi(hipsparseHandle_t, int, int, int, int, const float *, const float *, int, const float *, const int *, const int *, const float *, float *, int);
hipsparseStatus_t hipsparseDgemmi(hipsparseHandle_t, int, int, int, int, const double *, const double *, int, const double *, const int *, const int *, const double *, double *, int);
hipsparseStatus_t hipsparseCgemmi(hipsparseHandle_t, int, int, int, int, const hipComplex *, const hipComplex *, int, const hipComplex *, const int *, const int *, const hipComplex *, hipComplex *, int);
hipsparseStatus_t hipsparseZgemmi(hipsparseHandle_t, int, int, int, int, const hipDoubleComplex *, const hipDoubleComplex *, int, const hipDoubleComplex *, const int *, const int *, const hipDoubleComplex *, hipDoubleComplex *, int);
hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(hipsparseHandle_t, int, int, int, const float *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, const float *, hipsparseMatDescr_t, int, const int *, const int *, csrgemm2Info_t, size_t *);
hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(hipsparseHandle_t, int, int, int, const double *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, const double *, hipsparseMatDescr_t, int, const int *, const int *, csrgemm2Info_t, size_t *);
hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(hipsparseHandle_t, int, int, int, const hipComplex *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, const hipComplex *, hipsparseMatDescr_t, int, const int *, const int *, csrgemm2Info_t, size_t *);
hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(hipsparseHandle_t, int, int, int, const hipDoubleComplex *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, const hipDoubleComplex *, hipsparseMatDescr_t, int, const int *, const int *, csrgemm2Info_t, size_t *);
hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int, const int *, const int *, hipsparseMatDescr_t, int *, int *, csrgemm2Info_t, void *);
hipsparseStatus_t hipsparseScsrgemm2(hipsparseHandle_t, int, int, int, const float *, hipsparseMatDescr_t, int, const float *, const int *, const int *, hipsparseMatDescr_t, int, const float *, const int *, const int *, const float *, hipsparseMatDescr_t, int, const float *, const int *, const int *, hipsparseMatDescr_t, float *, const int *, int *, csrgemm2Info_t, void *);
hipsparseStatus_t hipsparseDcsrgemm2(hipsparseHandle_t, int, int, int, const double *, hipsparseMatDescr_t, int, const double *, const int *, const int *, hipsparseMatDescr_t, int, const double *, const int *, const int *, const double *, hipsparseMatDescr_t, int, const double *, const int *, const int *, hipsparseMatDescr_t, double *, const int *, int *, csrgemm2Info_t, void *);
hipsparseStatus_t hipsparseCcsrgemm2(hipsparseHandle_t, int, int, int, const hipComplex *, hipsparseMatDescr_t, int, const hipComplex *, const int *, const int *, hipsparseMatDescr_t, int, const hipComplex *, const int *, const int *, const hipComplex *, hipsparseMatDescr_t, int, const hipComplex *, const int *, const int *, hipsparseMatDescr_t, hipComplex *, const int *, int *, csrgemm2Info_t, void *);
hipsparseStatus_t hipsparseZcsrgemm2(hipsparseHandle_t, int, int, int, const hipDoubleComplex *, hipsparseMatDescr_t, int, const hipDoubleComplex *, const int *, const int *, hipsparseMatDescr_t, int, const hipDoubleComplex *, const int *, const int *, const hipDoubleComplex *, hipsparseMatDescr_t, int, const hipDoubleComplex *, const int *, const int *, hipsparseMatDescr_t, hipDoubleComplex *, const int *, int *, csrgemm2Info_t, void *);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t, int, int, const float *, int, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t, int, int, const double *, int, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, const float *, int, float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, const double *, int, double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, const float *, int, float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, const double *, int, double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t, int, int, const float *, int, float, hipsparseMatDescr_t, int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t, int, int, const double *, int, double, hipsparseMatDescr_t, int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t, int, int, const float *, int, float, hipsparseMatDescr_t, float *, const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t, int, int, const double *, int, double, hipsparseMatDescr_t, double *, const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const float *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const double *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const hipComplex *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const hipDoubleComplex *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipComplex *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const hipDoubleComplex *, const int *, const int *, int, int, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, const float *, hipsparseMatDescr_t, const float *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, const double *, hipsparseMatDescr_t, const double *, const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, float, hipsparseMatDescr_t, int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, double, hipsparseMatDescr_t, int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *, float, hipsparseMatDescr_t, float *, const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *, double, hipsparseMatDescr_t, double *, const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *, int64_t, int64_t, int64_t, void *, void *, hipsparseIndexType_t, hipsparseIndexBase_t, hipDataType);
hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, void *, void *, hipsparseIndexType_t, hipsparseIndexBase_t, hipDataType);
hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, const void *, const void *, hipsparseIndexType_t, hipsparseIndexBase_t, hipDataType);
hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t, int64_t *, int64_t *, int64_t *, void **, void **, hipsparseIndexType_t *, hipsparseIndexBase_t *, hipDataType *);
hipsparseStatus_t hipsparseBlockedEllGet(hipsparseSpMatDescr_t, int64_t *, int64_t *, int64_t *, int64_t *, void **, void **, hipsparseIndexType_t *, hipsparseIndexBase_t *, hipDataType *);
hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t, int64_t *, int64_t *, int64_t *, int64_t *, const void **, const void **, hipsparseIndexType_t *, hipsparseIndexBase_t *, hipDataType *);
hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t, int);

__HIPPARCOS_END_C
