// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct hipblasLtContext *hipblasLtHandle_t;
typedef struct hipblasLtMatmulDescOpaque_t *hipblasLtMatmulDesc_t;
typedef struct hipblasLtMatrixLayoutOpaque_t *hipblasLtMatrixLayout_t;
typedef struct hipblasLtMatmulPreferenceOpaque_t *hipblasLtMatmulPreference_t;
typedef struct hipblasLtMatrixTransformDescOpaque_t *hipblasLtMatrixTransformDesc_t;
typedef struct { uint64_t data[8]; } hipblasLtMatmulAlgo_t;
typedef enum {
  HIPBLASLT_ORDER_COL = 0,
  HIPBLASLT_ORDER_ROW = 1,
  HIPBLASLT_ORDER_COL32 = 2,
  HIPBLASLT_ORDER_COL4_4R2_8C = 3,
  HIPBLASLT_ORDER_COL32_2R_4R4 = 4
} hipblasLtOrder_t;
typedef enum {
  HIPBLASLT_EPILOGUE_DEFAULT = 1,
  HIPBLASLT_EPILOGUE_RELU = 2,
  HIPBLASLT_EPILOGUE_BIAS = 4,
  HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
  HIPBLASLT_EPILOGUE_GELU = 32,
  HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
  HIPBLASLT_EPILOGUE_RELU_AUX = 130,
  HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
  HIPBLASLT_EPILOGUE_DRELU = 136,
  HIPBLASLT_EPILOGUE_DRELU_BGRAD = 152,
  HIPBLASLT_EPILOGUE_GELU_AUX = 160,
  HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  HIPBLASLT_EPILOGUE_DGELU = 192,
  HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208,
  HIPBLASLT_EPILOGUE_BGRADA = 256,
  HIPBLASLT_EPILOGUE_BGRADB = 512
} hipblasLtEpilogue_t;
typedef enum {
  HIPBLASLT_POINTER_MODE_HOST = 0,
  HIPBLASLT_POINTER_MODE_DEVICE = 1,
  HIPBLASLT_POINTER_MODE_DEVICE_VECTOR = 2,
  HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
  HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4
} hipblasLtPointerMode_t;
typedef enum {
  HIPBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
  HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
  HIPBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
  HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
  HIPBLASLT_MATMUL_PREF_IMPL_MASK = 12
} hipblasLtMatmulPreferenceAttributes_t;
typedef enum {
  HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
  HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
  HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
  HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3
} hipblasLtMatrixTransformDescAttributes_t;
typedef struct { hipblasLtMatmulAlgo_t algo; size_t workspaceSize; hipblasStatus_t state; float wavesCount; int reserved[4]; } hipblasLtMatmulHeuristicResult_t;
typedef enum {
  HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 0,
  HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 1,
  HIPBLASLT_MATRIX_LAYOUT_TYPE = 2,
  HIPBLASLT_MATRIX_LAYOUT_ORDER = 3,
  HIPBLASLT_MATRIX_LAYOUT_ROWS = 4,
  HIPBLASLT_MATRIX_LAYOUT_COLS = 5,
  HIPBLASLT_MATRIX_LAYOUT_LD = 6
} hipblasLtMatrixLayoutAttribute_t;
typedef enum {
  HIPBLASLT_MATMUL_DESC_TRANSA = 0,
  HIPBLASLT_MATMUL_DESC_TRANSB = 1,
  HIPBLASLT_MATMUL_DESC_EPILOGUE = 2,
  HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 3,
  HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 4,
  HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 5,
  HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 6,
  HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 7,
  HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 8,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 9,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 10,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 11,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 12,
  HIPBLASLT_MATMUL_DESC_POINTER_MODE = 13,
  HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 14,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22
} hipblasLtMatmulDescAttributes_t;

// Described products
hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t *_handle);
hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t _handle);
hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *_product, hipblasComputeType_t _compute, hipDataType _factors);
hipblasStatus_t hipblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t _product);
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t _product, hipblasLtMatmulDescAttributes_t _attribute, const void *_value, size_t _bytes);
hipblasStatus_t hipblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t _product, hipblasLtMatmulDescAttributes_t _attribute, void *_value, size_t _bytes, size_t *_written);
hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *_layout, hipDataType _elements, uint64_t _rows, uint64_t _columns, int64_t _pitch);
hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t _layout);
hipblasStatus_t hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t _layout, hipblasLtMatrixLayoutAttribute_t _attribute, const void *_value, size_t _bytes);
hipblasStatus_t hipblasLtMatrixLayoutGetAttribute(hipblasLtMatrixLayout_t _layout, hipblasLtMatrixLayoutAttribute_t _attribute, void *_value, size_t _bytes, size_t *_written);
hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *_preference);
hipblasStatus_t hipblasLtMatmulPreferenceDestroy(hipblasLtMatmulPreference_t _preference);
hipblasStatus_t hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t _preference, hipblasLtMatmulPreferenceAttributes_t _attribute, const void *_value, size_t _bytes);
hipblasStatus_t hipblasLtMatmulPreferenceGetAttribute(hipblasLtMatmulPreference_t _preference, hipblasLtMatmulPreferenceAttributes_t _attribute, void *_value, size_t _bytes, size_t *_written);
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t _handle, hipblasLtMatmulDesc_t _product, hipblasLtMatrixLayout_t _a, hipblasLtMatrixLayout_t _b, hipblasLtMatrixLayout_t _c, hipblasLtMatrixLayout_t _d, hipblasLtMatmulPreference_t _preference, int _wanted, hipblasLtMatmulHeuristicResult_t *_results, int *_count);
hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t _handle, hipblasLtMatmulDesc_t _product, const void *_alpha, const void *_aData, hipblasLtMatrixLayout_t _a, const void *_bData, hipblasLtMatrixLayout_t _b, const void *_beta, const void *_cData, hipblasLtMatrixLayout_t _c, void *_dData, hipblasLtMatrixLayout_t _d, const hipblasLtMatmulAlgo_t *_algorithm, void *_workspace, size_t _workspaceBytes, hipStream_t _stream);
hipblasStatus_t hipblasLtMatrixTransformDescCreate(hipblasLtMatrixTransformDesc_t *_transform, hipDataType _factors);
hipblasStatus_t hipblasLtMatrixTransformDescDestroy(hipblasLtMatrixTransformDesc_t _transform);
hipblasStatus_t hipblasLtMatrixTransformDescSetAttribute(hipblasLtMatrixTransformDesc_t _transform, hipblasLtMatrixTransformDescAttributes_t _attribute, const void *_value, size_t _bytes);
hipblasStatus_t hipblasLtMatrixTransformDescGetAttribute(hipblasLtMatrixTransformDesc_t _transform, hipblasLtMatrixTransformDescAttributes_t _attribute, void *_value, size_t _bytes, size_t *_written);
hipblasStatus_t hipblasLtMatrixTransform(hipblasLtHandle_t _handle, hipblasLtMatrixTransformDesc_t _transform, const void *_alpha, const void *_aData, hipblasLtMatrixLayout_t _a, const void *_beta, const void *_bData, hipblasLtMatrixLayout_t _b, void *_cData, hipblasLtMatrixLayout_t _c, hipStream_t _stream);

__HIPPARCOS_END_C
