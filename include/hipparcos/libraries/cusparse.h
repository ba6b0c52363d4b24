// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct cusparseContext *cusparseHandle_t;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
typedef struct cusparseHybMat *cusparseHybMat_t;
typedef struct cusparseSpVecDescr *cusparseSpVecDescr_t;
typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef const struct cusparseSpVecDescr *cusparseConstSpVecDescr_t;
typedef const struct cusparseDnVecDescr *cusparseConstDnVecDescr_t;
typedef const struct cusparseSpMatDescr *cusparseConstSpMatDescr_t;
typedef const struct cusparseDnMatDescr *cusparseConstDnMatDescr_t;
typedef struct cusparseColorInfo *cusparseColorInfo_t;
typedef enum {
  CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  CUSPARSE_CSR2CSC_ALG1 = 1
} cusparseCsr2CscAlg_t;
typedef enum {
  CUSPARSE_FORMAT_CSR = 1,
  CUSPARSE_FORMAT_CSC = 2,
  CUSPARSE_FORMAT_COO = 3,
  CUSPARSE_FORMAT_BLOCKED_ELL = 5,
  CUSPARSE_FORMAT_BSR = 6,
  CUSPARSE_FORMAT_SLICED_ELLPACK = 7
} cusparseFormat_t;
typedef enum {
  CUSPARSE_ORDER_COL = 1,
  CUSPARSE_ORDER_ROW = 2
} cusparseOrder_t;
typedef enum {
  CUSPARSE_SPMV_ALG_DEFAULT = 0,
  CUSPARSE_SPMV_COO_ALG1 = 1,
  CUSPARSE_SPMV_CSR_ALG1 = 2,
  CUSPARSE_SPMV_CSR_ALG2 = 3,
  CUSPARSE_SPMV_COO_ALG2 = 4,
  CUSPARSE_SPMV_SELL_ALG1 = 5
} cusparseSpMVAlg_t;
typedef enum {
  CUSPARSE_SPMM_ALG_DEFAULT = 0,
  CUSPARSE_SPMM_COO_ALG1 = 1,
  CUSPARSE_SPMM_COO_ALG2 = 2,
  CUSPARSE_SPMM_COO_ALG3 = 3,
  CUSPARSE_SPMM_CSR_ALG1 = 4,
  CUSPARSE_SPMM_COO_ALG4 = 5,
  CUSPARSE_SPMM_CSR_ALG2 = 6,
  CUSPARSE_SPMM_CSR_ALG3 = 12,
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  CUSPARSE_SPMM_BSR_ALG1 = 14
} cusparseSpMMAlg_t;
typedef enum {
  CUSPARSE_SPGEMM_DEFAULT = 0,
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  CUSPARSE_SPGEMM_ALG1 = 3,
  CUSPARSE_SPGEMM_ALG2 = 4,
  CUSPARSE_SPGEMM_ALG3 = 5
} cusparseSpGEMMAlg_t;
typedef enum {
  CUSPARSE_SPSV_UPDATE_GENERAL = 0,
  CUSPARSE_SPSV_UPDATE_DIAGONAL = 1
} cusparseSpSVUpdate_t;
typedef enum {
  CUSPARSE_SPSM_UPDATE_GENERAL = 0,
  CUSPARSE_SPSM_UPDATE_DIAGONAL = 1
} cusparseSpSMUpdate_t;
typedef enum {
  CUSPARSE_STATUS_SUCCESS = 0,
  CUSPARSE_STATUS_NOT_INITIALIZED = 1,
  CUSPARSE_STATUS_ALLOC_FAILED = 2,
  CUSPARSE_STATUS_INVALID_VALUE = 3,
  CUSPARSE_STATUS_ARCH_MISMATCH = 4,
  CUSPARSE_STATUS_MAPPING_ERROR = 5,
  CUSPARSE_STATUS_EXECUTION_FAILED = 6,
  CUSPARSE_STATUS_INTERNAL_ERROR = 7,
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSPARSE_STATUS_ZERO_PIVOT = 9,
  CUSPARSE_STATUS_NOT_SUPPORTED = 10,
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} cusparseStatus_t;
typedef enum {
  CUSPARSE_POINTER_MODE_HOST = 0,
  CUSPARSE_POINTER_MODE_DEVICE = 1
} cusparsePointerMode_t;
typedef enum {
  CUSPARSE_ACTION_SYMBOLIC = 0,
  CUSPARSE_ACTION_NUMERIC = 1
} cusparseAction_t;
typedef enum {
  CUSPARSE_MATRIX_TYPE_GENERAL = 0,
  CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} cusparseMatrixType_t;
typedef enum {
  CUSPARSE_FILL_MODE_LOWER = 0,
  CUSPARSE_FILL_MODE_UPPER = 1
} cusparseFillMode_t;
typedef enum {
  CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
  CUSPARSE_DIAG_TYPE_UNIT = 1
} cusparseDiagType_t;
typedef enum {
  CUSPARSE_INDEX_BASE_ZERO = 0,
  CUSPARSE_INDEX_BASE_ONE = 1
} cusparseIndexBase_t;
typedef enum {
  CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
  CUSPARSE_OPERATION_TRANSPOSE = 1,
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} cusparseOperation_t;
typedef enum {
  CUSPARSE_DIRECTION_ROW = 0,
  CUSPARSE_DIRECTION_COLUMN = 1
} cusparseDirection_t;
typedef enum {
  CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} cusparseSolvePolicy_t;
typedef enum {
  CUSPARSE_INDEX_16U = 1,
  CUSPARSE_INDEX_32I = 2,
  CUSPARSE_INDEX_64I = 3
} cusparseIndexType_t;
typedef enum {
  CUSPARSE_SPMAT_FILL_MODE = 0,
  CUSPARSE_SPMAT_DIAG_TYPE = 1
} cusparseSpMatAttribute_t;
typedef enum {
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} cusparseSparseToDenseAlg_t;
typedef enum {
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} cusparseDenseToSparseAlg_t;
typedef enum {
  CUSPARSE_SPSV_ALG_DEFAULT = 0
} cusparseSpSVAlg_t;
typedef enum {
  CUSPARSE_SPSM_ALG_DEFAULT = 0
} cusparseSpSMAlg_t;
typedef enum {
  CUSPARSE_SDDMM_ALG_DEFAULT = 0
} cusparseSDDMMAlg_t;
typedef struct cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;
typedef struct cusparseSpSVDescr *cusparseSpSVDescr_t;
typedef struct cusparseSpSMDescr *cusparseSpSMDescr_t;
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
typedef void (*cusparseLoggerCallback_t)(int, const char *, const char *);
typedef enum {
  CUSPARSE_SPMM_OP_ALG_DEFAULT = 0
} cusparseSpMMOpAlg_t;
typedef struct cusparseSpMMOpPlan *cusparseSpMMOpPlan_t;

// Handles
cusparseStatus_t cusparseCreate(cusparseHandle_t *_handle);
cusparseStatus_t cusparseDestroy(cusparseHandle_t _handle);
cusparseStatus_t cusparseSetStream(cusparseHandle_t _handle, cudaStream_t _stream);
cusparseStatus_t cusparseGetStream(cusparseHandle_t _handle, cudaStream_t *_stream);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t _handle, cusparsePointerMode_t _mode);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t _handle, cusparsePointerMode_t *_mode);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t _handle, int *_version);
const char *cusparseGetErrorName(cusparseStatus_t _status);
const char *cusparseGetErrorString(cusparseStatus_t _status);
cusparseStatus_t cusparseGetProperty(libraryPropertyType _part, int *_value);

// Descriptors
cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *_properties);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t _properties);
cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t _properties, cusparseMatrixType_t _structure);
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t _properties);
cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t _properties, cusparseFillMode_t _fill);
cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t _properties);
cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t _properties, cusparseDiagType_t _diagonal);
cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t _properties);
cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t _properties, cusparseIndexBase_t _base);
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t _properties);
cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, cusparseIndexType_t _firstWidth, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, cusparseIndexType_t *_firstWidth, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, cusparseIndexType_t _firstWidth, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, cusparseIndexType_t *_firstWidth, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, void *_first, void *_second, void *_values, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, void **_first, void **_second, void **_values, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t *_vector, int64_t _size, int64_t _count, void *_indices, void *_values, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t _vector, int64_t *_size, int64_t *_count, void **_indices, void **_values, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *_vector, int64_t _size, void *_values, cudaDataType _element);
cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t _vector, int64_t *_size, void **_values, cudaDataType *_element);
cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _pitch, void *_values, cudaDataType _element, cusparseOrder_t _order);
cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_pitch, void **_values, cudaDataType *_element, cusparseOrder_t *_order);
cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, cusparseIndexType_t _firstWidth, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, cusparseIndexType_t *_firstWidth, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, cusparseIndexType_t _firstWidth, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, cusparseIndexType_t *_firstWidth, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _count, const void *_first, const void *_second, const void *_values, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count, const void **_first, const void **_second, const void **_values, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t *_vector, int64_t _size, int64_t _count, const void *_indices, const void *_values, cusparseIndexType_t _width, cusparseIndexBase_t _base, cudaDataType _element);
cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t _vector, int64_t *_size, int64_t *_count, const void **_indices, const void **_values, cusparseIndexType_t *_width, cusparseIndexBase_t *_base, cudaDataType *_element);
cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t *_vector, int64_t _size, const void *_values, cudaDataType _element);
cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t _vector, int64_t *_size, const void **_values, cudaDataType *_element);
cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t *_matrix, int64_t _rows, int64_t _columns, int64_t _pitch, const void *_values, cudaDataType _element, cusparseOrder_t _order);
cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_pitch, const void **_values, cudaDataType *_element, cusparseOrder_t *_order);
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t _object);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t _object, void *_values);
cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t _object, void **_values);
cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t _object, const void **_values);
cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t _object);
cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t _object, void *_values);
cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t _object, void **_values);
cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t _object, const void **_values);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t _object);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t _object, void *_values);
cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t _object, void **_values);
cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t _object, const void **_values);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t _object);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t _object, void *_values);
cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t _object, void **_values);
cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t _object, const void **_values);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t _matrix, void *_first, void *_second, void *_values);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t _matrix, int64_t *_rows, int64_t *_columns, int64_t *_count);
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t _matrix, cusparseFormat_t *_format);
cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t _matrix, cusparseIndexBase_t *_base);
cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t _vector, cusparseIndexBase_t *_base);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t _matrix, cusparseSpMatAttribute_t _attribute, void *_value, size_t _bytes);
cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t _matrix, cusparseSpMatAttribute_t _attribute, void *_value, size_t _bytes);
cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t _matrix, int *_count);
cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t _matrix, int _count, int64_t _step);
cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t _matrix, int _count, int64_t _offsetsStep, int64_t _step);
cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t _matrix, int _count, int64_t _step);
cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t _matrix, int *_count, int64_t *_step);

// The generic interface
cusparseStatus_t cusparseAxpby(cusparseHandle_t _handle, const void *_alpha, cusparseConstSpVecDescr_t _x, const void *_beta, cusparseDnVecDescr_t _y);
cusparseStatus_t cusparseGather(cusparseHandle_t _handle, cusparseConstDnVecDescr_t _y, cusparseSpVecDescr_t _x);
cusparseStatus_t cusparseScatter(cusparseHandle_t _handle, cusparseConstSpVecDescr_t _x, cusparseDnVecDescr_t _y);
cusparseStatus_t cusparseRot(cusparseHandle_t _handle, const void *_cosine, const void *_sine, cusparseSpVecDescr_t _x, cusparseDnVecDescr_t _y);
cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _operation, cusparseConstSpVecDescr_t _x, cusparseConstDnVecDescr_t _y, const void *_result, cudaDataType _compute, size_t *_bytes);
cusparseStatus_t cusparseSpVV(cusparseHandle_t _handle, cusparseOperation_t _operation, cusparseConstSpVecDescr_t _x, cusparseConstDnVecDescr_t _y, void *_result, cudaDataType _compute, void *_buffer);
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t _handle, cusparseConstSpMatDescr_t _a, cusparseDnMatDescr_t _b, cusparseSparseToDenseAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t _handle, cusparseConstSpMatDescr_t _a, cusparseDnMatDescr_t _b, cusparseSparseToDenseAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t _handle, cusparseConstDnMatDescr_t _a, cusparseSpMatDescr_t _b, cusparseDenseToSparseAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t _handle, cusparseConstDnMatDescr_t _a, cusparseSpMatDescr_t _b, cusparseDenseToSparseAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t _handle, cusparseConstDnMatDescr_t _a, cusparseSpMatDescr_t _b, cusparseDenseToSparseAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _x, const void *_beta, cusparseDnVecDescr_t _y, cudaDataType _compute, cusparseSpMVAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _x, const void *_beta, cusparseDnVecDescr_t _y, cudaDataType _compute, cusparseSpMVAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSpMV(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _x, const void *_beta, cusparseDnVecDescr_t _y, cudaDataType _compute, cusparseSpMVAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseDnMatDescr_t _c, cudaDataType _compute, cusparseSpMMAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseDnMatDescr_t _c, cudaDataType _compute, cusparseSpMMAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSpMM(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseDnMatDescr_t _c, cudaDataType _compute, cusparseSpMMAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstDnMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSDDMMAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstDnMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSDDMMAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSDDMM(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstDnMatDescr_t _a, cusparseConstDnMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSDDMMAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t *_pattern);
cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t _pattern);
cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern);
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, cusparseSpMatDescr_t _c, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, cusparseSpMatDescr_t _c, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer, size_t *_bytes3, void *_buffer3, size_t *_bytes4, void *_buffer4);
cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, cusparseSpMatDescr_t _c, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, size_t *_bytes, void *_buffer);
cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern);
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *_analysis);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t _analysis);
cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _b, cusparseDnVecDescr_t _x, cudaDataType _compute, cusparseSpSVAlg_t _algorithm, cusparseSpSVDescr_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _b, cusparseDnVecDescr_t _x, cudaDataType _compute, cusparseSpSVAlg_t _algorithm, cusparseSpSVDescr_t _analysis, void *_buffer);
cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t *_analysis);
cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t _analysis);
cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, cusparseDnMatDescr_t _x, cudaDataType _compute, cusparseSpSMAlg_t _algorithm, cusparseSpSMDescr_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, cusparseDnMatDescr_t _x, cudaDataType _compute, cusparseSpSMAlg_t _algorithm, cusparseSpSMDescr_t _analysis, void *_buffer);
cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnVecDescr_t _b, cusparseDnVecDescr_t _x, cudaDataType _compute, cusparseSpSVAlg_t _algorithm, cusparseSpSVDescr_t _analysis);
cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstDnMatDescr_t _b, cusparseDnMatDescr_t _x, cudaDataType _compute, cusparseSpSMAlg_t _algorithm, cusparseSpSMDescr_t _analysis);
cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t _handle, cusparseSpSVDescr_t _analysis, void *_values, cusparseSpSVUpdate_t _part);
cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t _handle, cusparseSpSMDescr_t _analysis, void *_values, cusparseSpSMUpdate_t _part);
cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, const void *_alpha, cusparseConstSpMatDescr_t _a, cusparseConstSpMatDescr_t _b, const void *_beta, cusparseSpMatDescr_t _c, cudaDataType _compute, cusparseSpGEMMAlg_t _algorithm, cusparseSpGEMMDescr_t _pattern, float _share, size_t *_bytes, void *_buffer, size_t *_laterBytes);

// Solves and factorisations, in the older interface
cusparseStatus_t cusparseCreateCsrsv2Info(csrsv2Info_t *_analysis);
cusparseStatus_t cusparseDestroyCsrsv2Info(csrsv2Info_t _analysis);
cusparseStatus_t cusparseXcsrsv2_zeroPivot(cusparseHandle_t _handle, csrsv2Info_t _analysis, int *_position);
cusparseStatus_t cusparseCreateCsrsm2Info(csrsm2Info_t *_analysis);
cusparseStatus_t cusparseDestroyCsrsm2Info(csrsm2Info_t _analysis);
cusparseStatus_t cusparseXcsrsm2_zeroPivot(cusparseHandle_t _handle, csrsm2Info_t _analysis, int *_position);
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *_analysis);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t _analysis);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t _handle, csrilu02Info_t _analysis, int *_position);
cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t *_analysis);
cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t _analysis);
cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t _handle, csric02Info_t _analysis, int *_position);
cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsrilu02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrilu02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsric02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsric02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsric02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsric02(cusparseHandle_t _handle, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csric02Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, float *_value);
cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, double *_value);
cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, cuComplex *_value);
cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t _handle, csrilu02Info_t _analysis, int _isOn, double *_least, cuDoubleComplex *_value);
cusparseStatus_t cusparseScsrsv2_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseDcsrsv2_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseCcsrsv2_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseZcsrsv2_bufferSize(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, int *_bytes);
cusparseStatus_t cusparseScsrsv2_bufferSizeExt(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseDcsrsv2_bufferSizeExt(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseCcsrsv2_bufferSizeExt(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseZcsrsv2_bufferSizeExt(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, size_t *_bytes);
cusparseStatus_t cusparseScsrsv2_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrsv2_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrsv2_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrsv2_analysis(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsrsv2_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const float *_b, float *_x, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrsv2_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const double *_b, double *_x, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrsv2_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const cuComplex *_b, cuComplex *_x, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrsv2_solve(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, csrsv2Info_t _analysis, const cuDoubleComplex *_b, cuDoubleComplex *_x, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsrsm2_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, size_t *_bytes);
cusparseStatus_t cusparseDcsrsm2_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, size_t *_bytes);
cusparseStatus_t cusparseCcsrsm2_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, const cuComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, size_t *_bytes);
cusparseStatus_t cusparseZcsrsm2_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, const cuDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, size_t *_bytes);
cusparseStatus_t cusparseScsrsm2_analysis(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrsm2_analysis(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrsm2_analysis(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, const cuComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrsm2_analysis(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, const cuDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseScsrsm2_solve(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, float *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseDcsrsm2_solve(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, double *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseCcsrsm2_solve(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, cuComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);
cusparseStatus_t cusparseZcsrsm2_solve(cusparseHandle_t _handle, int _algorithm, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, cuDoubleComplex *_b, int _ldb, csrsm2Info_t _analysis, cusparseSolvePolicy_t _policy, void *_buffer);

// Tridiagonal solves
cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, const float *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, const double *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, const cuComplex *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, const cuDoubleComplex *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, const float *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, const double *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, const cuComplex *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, const cuDoubleComplex *_b, int _ldb, size_t *_bytes);
cusparseStatus_t cusparseSgtsv2(cusparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, float *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseDgtsv2(cusparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, double *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseCgtsv2(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, cuComplex *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseZgtsv2(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, cuDoubleComplex *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t _handle, int _m, int _n, const float *_below, const float *_middle, const float *_above, float *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t _handle, int _m, int _n, const double *_below, const double *_middle, const double *_above, double *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, cuComplex *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, cuDoubleComplex *_b, int _ldb, void *_buffer);
cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t _handle, int _m, const float *_below, const float *_middle, const float *_above, const float *_x, int _count, int _step, size_t *_bytes);
cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t _handle, int _m, const double *_below, const double *_middle, const double *_above, const double *_x, int _count, int _step, size_t *_bytes);
cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t _handle, int _m, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, const cuComplex *_x, int _count, int _step, size_t *_bytes);
cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t _handle, int _m, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, const cuDoubleComplex *_x, int _count, int _step, size_t *_bytes);
cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t _handle, int _m, const float *_below, const float *_middle, const float *_above, float *_x, int _count, int _step, void *_buffer);
cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t _handle, int _m, const double *_below, const double *_middle, const double *_above, double *_x, int _count, int _step, void *_buffer);
cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t _handle, int _m, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, cuComplex *_x, int _count, int _step, void *_buffer);
cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t _handle, int _m, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, cuDoubleComplex *_x, int _count, int _step, void *_buffer);
cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, int _m, const float *_below, const float *_middle, const float *_above, const float *_x, int _count, size_t *_bytes);
cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, int _m, const double *_below, const double *_middle, const double *_above, const double *_x, int _count, size_t *_bytes);
cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, int _m, const cuComplex *_below, const cuComplex *_middle, const cuComplex *_above, const cuComplex *_x, int _count, size_t *_bytes);
cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t _handle, int _algorithm, int _m, const cuDoubleComplex *_below, const cuDoubleComplex *_middle, const cuDoubleComplex *_above, const cuDoubleComplex *_x, int _count, size_t *_bytes);
cusparseStatus_t cusparseSgtsvInterleavedBatch(cusparseHandle_t _handle, int _algorithm, int _m, float *_below, float *_middle, float *_above, float *_x, int _count, void *_buffer);
cusparseStatus_t cusparseDgtsvInterleavedBatch(cusparseHandle_t _handle, int _algorithm, int _m, double *_below, double *_middle, double *_above, double *_x, int _count, void *_buffer);
cusparseStatus_t cusparseCgtsvInterleavedBatch(cusparseHandle_t _handle, int _algorithm, int _m, cuComplex *_below, cuComplex *_middle, cuComplex *_above, cuComplex *_x, int _count, void *_buffer);
cusparseStatus_t cusparseZgtsvInterleavedBatch(cusparseHandle_t _handle, int _algorithm, int _m, cuDoubleComplex *_below, cuDoubleComplex *_middle, cuDoubleComplex *_above, cuDoubleComplex *_x, int _count, void *_buffer);

// Products and sums, in the older interface
cusparseStatus_t cusparseScsrmv(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_x, const float *_beta, float *_y);
cusparseStatus_t cusparseDcsrmv(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_x, const double *_beta, double *_y);
cusparseStatus_t cusparseCcsrmv(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, const cuComplex *_x, const cuComplex *_beta, cuComplex *_y);
cusparseStatus_t cusparseZcsrmv(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, const cuDoubleComplex *_x, const cuDoubleComplex *_beta, cuDoubleComplex *_y);
cusparseStatus_t cusparseScsrmm(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _k, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cusparseStatus_t cusparseDcsrmm(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _k, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cusparseStatus_t cusparseCcsrmm(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _k, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cusparseStatus_t cusparseZcsrmm(cusparseHandle_t _handle, cusparseOperation_t _transa, int _m, int _n, int _k, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cusparseStatus_t cusparseScsrmm2(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cusparseStatus_t cusparseDcsrmm2(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cusparseStatus_t cusparseCcsrmm2(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cusparseStatus_t cusparseZcsrmm2(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cusparseStatus_t cusparseSbsrmv(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, int _m, int _n, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, int _side, const float *_x, const float *_beta, float *_y);
cusparseStatus_t cusparseDbsrmv(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, int _m, int _n, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, int _side, const double *_x, const double *_beta, double *_y);
cusparseStatus_t cusparseCbsrmv(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, int _m, int _n, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, int _side, const cuComplex *_x, const cuComplex *_beta, cuComplex *_y);
cusparseStatus_t cusparseZbsrmv(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, int _m, int _n, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, int _side, const cuDoubleComplex *_x, const cuDoubleComplex *_beta, cuDoubleComplex *_y);
cusparseStatus_t cusparseSbsrmm(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const float *_alpha, cusparseMatDescr_t _properties, const float *_values, const int *_offsets, const int *_columns, int _side, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
cusparseStatus_t cusparseDbsrmm(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const double *_alpha, cusparseMatDescr_t _properties, const double *_values, const int *_offsets, const int *_columns, int _side, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
cusparseStatus_t cusparseCbsrmm(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const cuComplex *_alpha, cusparseMatDescr_t _properties, const cuComplex *_values, const int *_offsets, const int *_columns, int _side, const cuComplex *_b, int _ldb, const cuComplex *_beta, cuComplex *_c, int _ldc);
cusparseStatus_t cusparseZbsrmm(cusparseHandle_t _handle, cusparseDirection_t _direction, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, int _count, const cuDoubleComplex *_alpha, cusparseMatDescr_t _properties, const cuDoubleComplex *_values, const int *_offsets, const int *_columns, int _side, const cuDoubleComplex *_b, int _ldb, const cuDoubleComplex *_beta, cuDoubleComplex *_c, int _ldc);
cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const float *_alpha, cusparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, const float *_beta, cusparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, const float *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const double *_alpha, cusparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, const double *_beta, cusparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, const double *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_alpha, cusparseMatDescr_t _a, int _aCount, const cuComplex *_aValues, const int *_aOffsets, const int *_aColumns, const cuComplex *_beta, cusparseMatDescr_t _b, int _bCount, const cuComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, const cuComplex *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_alpha, cusparseMatDescr_t _a, int _aCount, const cuDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, const cuDoubleComplex *_beta, cusparseMatDescr_t _b, int _bCount, const cuDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, const cuDoubleComplex *_cValues, const int *_cOffsets, const int *_cColumns, size_t *_bytes);
cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t _handle, int _m, int _n, cusparseMatDescr_t _a, int _aCount, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, int *_cOffsets, int *_total, void *_buffer);
cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t _handle, int _m, int _n, const float *_alpha, cusparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, const float *_beta, cusparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, float *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t _handle, int _m, int _n, const double *_alpha, cusparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, const double *_beta, cusparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, double *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t _handle, int _m, int _n, const cuComplex *_alpha, cusparseMatDescr_t _a, int _aCount, const cuComplex *_aValues, const int *_aOffsets, const int *_aColumns, const cuComplex *_beta, cusparseMatDescr_t _b, int _bCount, const cuComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, cuComplex *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t _handle, int _m, int _n, const cuDoubleComplex *_alpha, cusparseMatDescr_t _a, int _aCount, const cuDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, const cuDoubleComplex *_beta, cusparseMatDescr_t _b, int _bCount, const cuDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, cuDoubleComplex *_cValues, int *_cOffsets, int *_cColumns, void *_buffer);
cusparseStatus_t cusparseXcsrgemmNnz(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, cusparseMatDescr_t _a, int _aCount, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, int *_cOffsets, int *_total);
cusparseStatus_t cusparseScsrgemm(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, cusparseMatDescr_t _a, int _aCount, const float *_aValues, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const float *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, float *_cValues, const int *_cOffsets, int *_cColumns);
cusparseStatus_t cusparseDcsrgemm(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, cusparseMatDescr_t _a, int _aCount, const double *_aValues, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const double *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, double *_cValues, const int *_cOffsets, int *_cColumns);
cusparseStatus_t cusparseCcsrgemm(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, cusparseMatDescr_t _a, int _aCount, const cuComplex *_aValues, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const cuComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, cuComplex *_cValues, const int *_cOffsets, int *_cColumns);
cusparseStatus_t cusparseZcsrgemm(cusparseHandle_t _handle, cusparseOperation_t _transa, cusparseOperation_t _transb, int _m, int _n, int _k, cusparseMatDescr_t _a, int _aCount, const cuDoubleComplex *_aValues, const int *_aOffsets, const int *_aColumns, cusparseMatDescr_t _b, int _bCount, const cuDoubleComplex *_bValues, const int *_bOffsets, const int *_bColumns, cusparseMatDescr_t _c, cuDoubleComplex *_cValues, const int *_cOffsets, int *_cColumns);

// Conversions and sorting
cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t _handle, int _m, int _n, int _count, const void *_values, const int *_offsets, const int *_columns, void *_toValues, int *_toOffsets, int *_toRows, cudaDataType _element, cusparseAction_t _action, cusparseIndexBase_t _base, cusparseCsr2CscAlg_t _algorithm, size_t *_bytes);
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t _handle, int _m, int _n, int _count, const void *_values, const int *_offsets, const int *_columns, void *_toValues, int *_toOffsets, int *_toRows, cudaDataType _element, cusparseAction_t _action, cusparseIndexBase_t _base, cusparseCsr2CscAlg_t _algorithm, void *_buffer);
cusparseStatus_t cusparseSnnz(cusparseHandle_t _handle, cusparseDirection_t _direction, int _m, int _n, cusparseMatDescr_t _properties, const float *_a, int _lda, int *_counts, int *_total);
cusparseStatus_t cusparseDnnz(cusparseHandle_t _handle, cusparseDirection_t _direction, int _m, int _n, cusparseMatDescr_t _properties, const double *_a, int _lda, int *_counts, int *_total);
cusparseStatus_t cusparseCnnz(cusparseHandle_t _handle, cusparseDirection_t _direction, int _m, int _n, cusparseMatDescr_t _properties, const cuComplex *_a, int _lda, int *_counts, int *_total);
cusparseStatus_t cusparseZnnz(cusparseHandle_t _handle, cusparseDirection_t _direction, int _m, int _n, cusparseMatDescr_t _properties, const cuDoubleComplex *_a, int _lda, int *_counts, int *_total);
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t _handle, const int *_rows, int _count, int _m, int *_offsets, cusparseIndexBase_t _base);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t _handle, const int *_offsets, int _count, int _m, int *_rows, cusparseIndexBase_t _base);
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t _handle, int _count, int *_permutation);
cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, const int *_first, const int *_second, size_t *_bytes);
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t _handle, int _m, int _n, int _count, int *_rows, int *_columns, int *_permutation, void *_buffer);
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t _handle, int _m, int _n, int _count, int *_rows, int *_columns, int *_permutation, void *_buffer);
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, const int *_offsets, int *_columns, int *_permutation, void *_buffer);
cusparseStatus_t cusparseXcscsort(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, const int *_offsets, int *_rows, int *_permutation, void *_buffer);
cusparseStatus_t cusparseCreateCsru2csrInfo(csru2csrInfo_t *_sorting);
cusparseStatus_t cusparseDestroyCsru2csrInfo(csru2csrInfo_t _sorting);
cusparseStatus_t cusparseScsru2csr_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
cusparseStatus_t cusparseDcsru2csr_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
cusparseStatus_t cusparseCcsru2csr_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, cuComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
cusparseStatus_t cusparseZcsru2csr_bufferSizeExt(cusparseHandle_t _handle, int _m, int _n, int _count, cuDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, size_t *_bytes);
cusparseStatus_t cusparseScsru2csr(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseDcsru2csr(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseCcsru2csr(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseZcsru2csr(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseScsr2csru(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, float *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseDcsr2csru(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, double *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseCcsr2csru(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, cuComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);
cusparseStatus_t cusparseZcsr2csru(cusparseHandle_t _handle, int _m, int _n, int _count, cusparseMatDescr_t _properties, cuDoubleComplex *_values, const int *_offsets, int *_columns, csru2csrInfo_t _sorting, void *_buffer);

// Not built
cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t *);
cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t);
cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t *);
cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t);
cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t *);
cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t);
cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t *);
cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t);
cusparseStatus_t cusparseCreateColorInfo(cusparseColorInfo_t *);
cusparseStatus_t cusparseDestroyColorInfo(cusparseColorInfo_t);
cusparseStatus_t cusparseCreatePruneInfo(pruneInfo_t *);
cusparseStatus_t cusparseDestroyPruneInfo(pruneInfo_t);
cusparseStatus_t cusparseSgemvi(cusparseHandle_t, cusparseOperation_t, int, int, const float *, const float *, int, int, const float *, const int *, const float *, float *, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseDgemvi(cusparseHandle_t, cusparseOperation_t, int, int, const double *, const double *, int, int, const double *, const int *, const double *, double *, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseCgemvi(cusparseHandle_t, cusparseOperation_t, int, int, const cuComplex *, const cuComplex *, int, int, const cuComplex *, const int *, const cuComplex *, cuComplex *, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseZgemvi(cusparseHandle_t, cusparseOperation_t, int, int, const cuDoubleComplex *, const cuDoubleComplex *, int, int, const cuDoubleComplex *, const int *, const cuDoubleComplex *, cuDoubleComplex *, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseSgemvi_bufferSize(cusparseHandle_t, cusparseOperation_t, int, int, int, int *);
cusparseStatus_t cusparseDgemvi_bufferSize(cusparseHandle_t, cusparseOperation_t, int, int, int, int *);
cusparseStatus_t cusparseCgemvi_bufferSize(cusparseHandle_t, cusparseOperation_t, int, int, int, int *);
cusparseStatus_t cusparseZgemvi_bufferSize(cusparseHandle_t, cusparseOperation_t, int, int, int, int *);
cusparseStatus_t cusparseSbsrxmv(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int, int, const float *, cusparseMatDescr_t, const float *, const int *, const int *, const int *, const int *, int, const float *, const float *, float *);
cusparseStatus_t cusparseDbsrxmv(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int, int, const double *, cusparseMatDescr_t, const double *, const int *, const int *, const int *, const int *, int, const double *, const double *, double *);
cusparseStatus_t cusparseCbsrxmv(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int, int, const cuComplex *, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const int *, const int *, int, const cuComplex *, const cuComplex *, cuComplex *);
cusparseStatus_t cusparseZbsrxmv(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int, int, const cuDoubleComplex *, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const int *, const int *, int, const cuDoubleComplex *, const cuDoubleComplex *, cuDoubleComplex *);
cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t, bsrsv2Info_t, int *);
cusparseStatus_t cusparseSbsrsv2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrsv2Info_t, int *);
cusparseStatus_t cusparseDbsrsv2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrsv2Info_t, int *);
cusparseStatus_t cusparseCbsrsv2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrsv2Info_t, int *);
cusparseStatus_t cusparseZbsrsv2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, int *);
cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrsv2Info_t, size_t *);
cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrsv2Info_t, size_t *);
cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrsv2Info_t, size_t *);
cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, size_t *);
cusparseStatus_t cusparseSbsrsv2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, bsrsv2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrsv2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, bsrsv2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrsv2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, bsrsv2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrsv2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSbsrsv2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, const float *, cusparseMatDescr_t, const float *, const int *, const int *, int, bsrsv2Info_t, const float *, float *, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrsv2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, const double *, cusparseMatDescr_t, const double *, const int *, const int *, int, bsrsv2Info_t, const double *, double *, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrsv2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, const cuComplex *, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, bsrsv2Info_t, const cuComplex *, cuComplex *, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrsv2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, const cuDoubleComplex *, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, bsrsv2Info_t, const cuDoubleComplex *, cuDoubleComplex *, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t, bsrsm2Info_t, int *);
cusparseStatus_t cusparseSbsrsm2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrsm2Info_t, int *);
cusparseStatus_t cusparseDbsrsm2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrsm2Info_t, int *);
cusparseStatus_t cusparseCbsrsm2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrsm2Info_t, int *);
cusparseStatus_t cusparseZbsrsm2_bufferSize(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, int *);
cusparseStatus_t cusparseSbsrsm2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, bsrsm2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrsm2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, bsrsm2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrsm2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, bsrsm2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrsm2_analysis(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSbsrsm2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, const float *, cusparseMatDescr_t, const float *, const int *, const int *, int, bsrsm2Info_t, const float *, int, float *, int, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrsm2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, const double *, cusparseMatDescr_t, const double *, const int *, const int *, int, bsrsm2Info_t, const double *, int, double *, int, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrsm2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, const cuComplex *, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, bsrsm2Info_t, const cuComplex *, int, cuComplex *, int, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrsm2_solve(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, const cuDoubleComplex *, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, const cuDoubleComplex *, int, cuDoubleComplex *, int, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double *, float *);
cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double *, double *);
cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double *, cuComplex *);
cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double *, cuDoubleComplex *);
cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t, bsrilu02Info_t, int *);
cusparseStatus_t cusparseSbsrilu02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, int *);
cusparseStatus_t cusparseDbsrilu02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, int *);
cusparseStatus_t cusparseCbsrilu02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrilu02Info_t, int *);
cusparseStatus_t cusparseZbsrilu02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, int *);
cusparseStatus_t cusparseSbsrilu02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrilu02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrilu02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrilu02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSbsrilu02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsrilu02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsrilu02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsrilu02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t, bsric02Info_t, int *);
cusparseStatus_t cusparseSbsric02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsric02Info_t, int *);
cusparseStatus_t cusparseDbsric02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsric02Info_t, int *);
cusparseStatus_t cusparseCbsric02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsric02Info_t, int *);
cusparseStatus_t cusparseZbsric02_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsric02Info_t, int *);
cusparseStatus_t cusparseSbsric02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsric02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsric02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsric02_analysis(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSbsric02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseDbsric02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseCbsric02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseZbsric02(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsric02Info_t, cusparseSolvePolicy_t, void *);
cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t, int, int, const float *, const float *, const float *, const float *, const float *, const float *, int, size_t *);
cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t, int, int, const double *, const double *, const double *, const double *, const double *, const double *, int, size_t *);
cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t, int, int, const cuComplex *, const cuComplex *, const cuComplex *, const cuComplex *, const cuComplex *, const cuComplex *, int, size_t *);
cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t, int, int, const cuDoubleComplex *, const cuDoubleComplex *, const cuDoubleComplex *, const cuDoubleComplex *, const cuDoubleComplex *, const cuDoubleComplex *, int, size_t *);
cusparseStatus_t cusparseSgpsvInterleavedBatch(cusparseHandle_t, int, int, float *, float *, float *, float *, float *, float *, int, void *);
cusparseStatus_t cusparseDgpsvInterleavedBatch(cusparseHandle_t, int, int, double *, double *, double *, double *, double *, double *, int, void *);
cusparseStatus_t cusparseCgpsvInterleavedBatch(cusparseHandle_t, int, int, cuComplex *, cuComplex *, cuComplex *, cuComplex *, cuComplex *, cuComplex *, int, void *);
cusparseStatus_t cusparseZgpsvInterleavedBatch(cusparseHandle_t, int, int, cuDoubleComplex *, cuDoubleComplex *, cuDoubleComplex *, cuDoubleComplex *, cuDoubleComplex *, cuDoubleComplex *, int, void *);
cusparseStatus_t cusparseScsrcolor(cusparseHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, int *, int *, int *, cusparseColorInfo_t);
cusparseStatus_t cusparseDcsrcolor(cusparseHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, int *, int *, int *, cusparseColorInfo_t);
cusparseStatus_t cusparseCcsrcolor(cusparseHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, const float *, int *, int *, int *, cusparseColorInfo_t);
cusparseStatus_t cusparseZcsrcolor(cusparseHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, const double *, int *, int *, int *, cusparseColorInfo_t);
cusparseStatus_t cusparseSnnz_compress(cusparseHandle_t, int, cusparseMatDescr_t, const float *, const int *, int *, int *, float);
cusparseStatus_t cusparseDnnz_compress(cusparseHandle_t, int, cusparseMatDescr_t, const double *, const int *, int *, int *, double);
cusparseStatus_t cusparseCnnz_compress(cusparseHandle_t, int, cusparseMatDescr_t, const cuComplex *, const int *, int *, int *, cuComplex);
cusparseStatus_t cusparseZnnz_compress(cusparseHandle_t, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, int *, int *, cuDoubleComplex);
cusparseStatus_t cusparseScsr2csr_compress(cusparseHandle_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, const int *, float *, int *, int *, float);
cusparseStatus_t cusparseDcsr2csr_compress(cusparseHandle_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, const int *, double *, int *, int *, double);
cusparseStatus_t cusparseCcsr2csr_compress(cusparseHandle_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, const int *, cuComplex *, int *, int *, cuComplex);
cusparseStatus_t cusparseZcsr2csr_compress(cusparseHandle_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, const int *, cuDoubleComplex *, int *, int *, cuDoubleComplex);
cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const int *, const int *, int, cusparseMatDescr_t, int *, int *);
cusparseStatus_t cusparseScsr2bsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, cusparseMatDescr_t, float *, int *, int *);
cusparseStatus_t cusparseDcsr2bsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, cusparseMatDescr_t, double *, int *, int *);
cusparseStatus_t cusparseCcsr2bsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, cusparseMatDescr_t, cuComplex *, int *, int *);
cusparseStatus_t cusparseZcsr2bsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, cusparseMatDescr_t, cuDoubleComplex *, int *, int *);
cusparseStatus_t cusparseSbsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, cusparseMatDescr_t, float *, int *, int *);
cusparseStatus_t cusparseDbsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, cusparseMatDescr_t, double *, int *, int *);
cusparseStatus_t cusparseCbsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, cusparseMatDescr_t, cuComplex *, int *, int *);
cusparseStatus_t cusparseZbsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, cusparseMatDescr_t, cuDoubleComplex *, int *, int *);
cusparseStatus_t cusparseSgebsr2gebsc(cusparseHandle_t, int, int, int, const float *, const int *, const int *, int, int, float *, int *, int *, cusparseAction_t, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseDgebsr2gebsc(cusparseHandle_t, int, int, int, const double *, const int *, const int *, int, int, double *, int *, int *, cusparseAction_t, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseCgebsr2gebsc(cusparseHandle_t, int, int, int, const cuComplex *, const int *, const int *, int, int, cuComplex *, int *, int *, cusparseAction_t, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseZgebsr2gebsc(cusparseHandle_t, int, int, int, const cuDoubleComplex *, const int *, const int *, int, int, cuDoubleComplex *, int *, int *, cusparseAction_t, cusparseIndexBase_t, void *);
cusparseStatus_t cusparseSgebsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, cusparseMatDescr_t, float *, int *, int *);
cusparseStatus_t cusparseDgebsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, cusparseMatDescr_t, double *, int *, int *);
cusparseStatus_t cusparseCgebsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, cusparseMatDescr_t, cuComplex *, int *, int *);
cusparseStatus_t cusparseZgebsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, cusparseMatDescr_t, cuDoubleComplex *, int *, int *);
cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const int *, const int *, cusparseMatDescr_t, int *, int, int, int *, void *);
cusparseStatus_t cusparseScsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, cusparseMatDescr_t, float *, int *, int *, int, int, void *);
cusparseStatus_t cusparseDcsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, cusparseMatDescr_t, double *, int *, int *, int, int, void *);
cusparseStatus_t cusparseCcsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, cusparseMatDescr_t, cuComplex *, int *, int *, int, int, void *);
cusparseStatus_t cusparseZcsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, cusparseMatDescr_t, cuDoubleComplex *, int *, int *, int, int, void *);
cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, int, int, int *);
cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, int, int, int *);
cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, int, int, int *);
cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, int, int, int *);
cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const int *, const int *, int, int, cusparseMatDescr_t, int *, int, int, int *, void *);
cusparseStatus_t cusparseSgebsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, cusparseMatDescr_t, float *, int *, int *, int, int, void *);
cusparseStatus_t cusparseDgebsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, cusparseMatDescr_t, double *, int *, int *, int, int, void *);
cusparseStatus_t cusparseCgebsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, cusparseMatDescr_t, cuComplex *, int *, int *, int, int, void *);
cusparseStatus_t cusparseZgebsr2gebsr(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, cusparseMatDescr_t, cuDoubleComplex *, int *, int *, int, int, void *);
cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t, int, int, const float *, int, const float *, cusparseMatDescr_t, const float *, const int *, const int *, size_t *);
cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t, int, int, const double *, int, const double *, cusparseMatDescr_t, const double *, const int *, const int *, size_t *);
cusparseStatus_t cusparseSpruneDense2csrNnz(cusparseHandle_t, int, int, const float *, int, const float *, cusparseMatDescr_t, int *, int *, void *);
cusparseStatus_t cusparseDpruneDense2csrNnz(cusparseHandle_t, int, int, const double *, int, const double *, cusparseMatDescr_t, int *, int *, void *);
cusparseStatus_t cusparseSpruneDense2csr(cusparseHandle_t, int, int, const float *, int, const float *, cusparseMatDescr_t, float *, const int *, int *, void *);
cusparseStatus_t cusparseDpruneDense2csr(cusparseHandle_t, int, int, const double *, int, const double *, cusparseMatDescr_t, double *, const int *, int *, void *);
cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, cusparseMatDescr_t, const float *, const int *, const int *, size_t *);
cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, cusparseMatDescr_t, const double *, const int *, const int *, size_t *);
cusparseStatus_t cusparseSpruneCsr2csrNnz(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, cusparseMatDescr_t, int *, int *, void *);
cusparseStatus_t cusparseDpruneCsr2csrNnz(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, cusparseMatDescr_t, int *, int *, void *);
cusparseStatus_t cusparseSpruneCsr2csr(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, const float *, cusparseMatDescr_t, float *, const int *, int *, void *);
cusparseStatus_t cusparseDpruneCsr2csr(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, const double *, cusparseMatDescr_t, double *, const int *, int *, void *);
cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrsm2Info_t, size_t *);
cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrsm2Info_t, size_t *);
cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrsm2Info_t, size_t *);
cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, cusparseOperation_t, int, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrsm2Info_t, size_t *);
cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsrilu02Info_t, size_t *);
cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsrilu02Info_t, size_t *);
cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsrilu02Info_t, size_t *);
cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsrilu02Info_t, size_t *);
cusparseStatus_t cusparseSbsric02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, float *, const int *, const int *, int, bsric02Info_t, size_t *);
cusparseStatus_t cusparseDbsric02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, double *, const int *, const int *, int, bsric02Info_t, size_t *);
cusparseStatus_t cusparseCbsric02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuComplex *, const int *, const int *, int, bsric02Info_t, size_t *);
cusparseStatus_t cusparseZbsric02_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, cuDoubleComplex *, const int *, const int *, int, bsric02Info_t, size_t *);
cusparseStatus_t cusparseSgebsr2gebsc_bufferSize(cusparseHandle_t, int, int, int, const float *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseDgebsr2gebsc_bufferSize(cusparseHandle_t, int, int, int, const double *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseCgebsr2gebsc_bufferSize(cusparseHandle_t, int, int, int, const cuComplex *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseZgebsr2gebsc_bufferSize(cusparseHandle_t, int, int, int, const cuDoubleComplex *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseSgebsr2gebsc_bufferSizeExt(cusparseHandle_t, int, int, int, const float *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseDgebsr2gebsc_bufferSizeExt(cusparseHandle_t, int, int, int, const double *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseCgebsr2gebsc_bufferSizeExt(cusparseHandle_t, int, int, int, const cuComplex *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseZgebsr2gebsc_bufferSizeExt(cusparseHandle_t, int, int, int, const cuDoubleComplex *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseXgebsr2csr(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const int *, const int *, int, int, cusparseMatDescr_t, int *, int *);
cusparseStatus_t cusparseScsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseDcsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseCcsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseZcsr2gebsr_bufferSize(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, int *);
cusparseStatus_t cusparseScsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseDcsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseCcsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseZcsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, size_t *);
cusparseStatus_t cusparseSgebsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, int, int, int, int, size_t *);
cusparseStatus_t cusparseDgebsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, int, int, int, int, size_t *);
cusparseStatus_t cusparseCgebsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuComplex *, const int *, const int *, int, int, int, int, size_t *);
cusparseStatus_t cusparseZgebsr2gebsr_bufferSizeExt(cusparseHandle_t, cusparseDirection_t, int, int, int, cusparseMatDescr_t, const cuDoubleComplex *, const int *, const int *, int, int, int, int, size_t *);
cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, const float *, int, float, cusparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, const double *, int, float, cusparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t, int, int, const float *, int, float, cusparseMatDescr_t, int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t, int, int, const double *, int, float, cusparseMatDescr_t, int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseSpruneDense2csrByPercentage(cusparseHandle_t, int, int, const float *, int, float, cusparseMatDescr_t, float *, const int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseDpruneDense2csrByPercentage(cusparseHandle_t, int, int, const double *, int, float, cusparseMatDescr_t, double *, const int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, cusparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, float, cusparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, cusparseMatDescr_t, int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, float, cusparseMatDescr_t, int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const float *, const int *, const int *, float, cusparseMatDescr_t, float *, const int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage(cusparseHandle_t, int, int, int, cusparseMatDescr_t, const double *, const int *, const int *, float, cusparseMatDescr_t, double *, const int *, int *, pruneInfo_t, void *);
cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t, int, int64_t, int64_t, int64_t);
cusparseStatus_t cusparseCreateBsr(cusparseSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, int64_t, void *, void *, void *, cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType, cusparseOrder_t);
cusparseStatus_t cusparseCreateConstBsr(cusparseConstSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, int64_t, const void *, const void *, const void *, cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType, cusparseOrder_t);
cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, void *, void *, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, const void *, const void *, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseBlockedEllGet(cusparseSpMatDescr_t, int64_t *, int64_t *, int64_t *, int64_t *, void **, void **, cusparseIndexType_t *, cusparseIndexBase_t *, cudaDataType *);
cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t, int64_t *, int64_t *, int64_t *, int64_t *, const void **, const void **, cusparseIndexType_t *, cusparseIndexBase_t *, cudaDataType *);
cusparseStatus_t cusparseCreateSlicedEll(cusparseSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, int64_t, void *, void *, void *, cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateConstSlicedEll(cusparseConstSpMatDescr_t *, int64_t, int64_t, int64_t, int64_t, int64_t, const void *, const void *, const void *, cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t, int64_t *);
cusparseStatus_t cusparseLoggerSetCallback(cusparseLoggerCallback_t);
cusparseStatus_t cusparseLoggerSetFile(FILE *);
cusparseStatus_t cusparseLoggerOpenFile(const char *);
cusparseStatus_t cusparseLoggerSetLevel(int);
cusparseStatus_t cusparseLoggerSetMask(int);
cusparseStatus_t cusparseLoggerForceDisable(void);
cusparseStatus_t cusparseSpMMOp_createPlan(cusparseHandle_t, cusparseSpMMOpPlan_t *, cusparseOperation_t, cusparseOperation_t, cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t, cusparseDnMatDescr_t, cudaDataType, cusparseSpMMOpAlg_t, const void *, size_t, const void *, size_t, const void *, size_t, size_t *);
cusparseStatus_t cusparseSpMMOp(cusparseSpMMOpPlan_t, void *);
cusparseStatus_t cusparseSpMMOp_destroyPlan(cusparseSpMMOpPlan_t);

__HIPPARCOS_END_C
