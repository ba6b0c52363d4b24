// hipBLAS: level 1, gemv, geam, gemm and trsm, in real types.
#pragma once
#define HIPBLAS_H

#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"
#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include "../hip/hip_fp16.h"
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

#define hipblasVersionMajor 2
#define hipblasVersionMinor 4
#define hipblasVersionPatch 0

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
  HIPBLAS_SIDE_LEFT = 141,
  HIPBLAS_SIDE_RIGHT = 142
} hipblasSideMode_t;

typedef enum {
  HIPBLAS_FILL_MODE_LOWER = 122,
  HIPBLAS_FILL_MODE_UPPER = 121
} hipblasFillMode_t;

typedef enum {
  HIPBLAS_DIAG_NON_UNIT = 131,
  HIPBLAS_DIAG_UNIT = 132
} hipblasDiagType_t;

typedef enum {
  HIPBLAS_POINTER_MODE_HOST = 0,
  HIPBLAS_POINTER_MODE_DEVICE = 1
} hipblasPointerMode_t;

typedef enum {
  HIPBLAS_DEFAULT_MATH = 0,
  HIPBLAS_XF32_XDL_MATH = 1,
  HIPBLAS_PEDANTIC_MATH = 2,
  HIPBLAS_TF32_TENSOR_OP_MATH = 3,
  HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
  HIPBLAS_TENSOR_OP_MATH = 5
} hipblasMath_t;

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
  // Makes room for the values of hipblasDatatype_t.
  __HIPBLAS_COMPUTE_LAST = 255
} hipblasComputeType_t;

typedef enum { HIPBLAS_GEMM_DEFAULT = 160 } hipblasGemmAlgo_t;

#ifdef HIPBLAS_V2
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_32I HIP_R_32I
#else
// The older names of types, also of the one to compute in. They share no value
// with the newer names, so each call takes both.
typedef enum {
  HIPBLAS_R_16F = 150,
  HIPBLAS_R_32F = 151,
  HIPBLAS_R_64F = 152,
  HIPBLAS_R_8I = 160,
  HIPBLAS_R_32I = 162,
  HIPBLAS_R_16B = 168
} hipblasDatatype_t;
#endif

#define __HIPPARCOS_BLAS(name) hipblas##name
#define __HIPPARCOS_BLAS_HALF hipblasHalf
#define __HIPPARCOS_BLAS_STREAM hipStream_t
#define __HIPPARCOS_BLAS_TYPE hipDataType
#include "../hipparcos/blas_calls.h"
#undef __HIPPARCOS_BLAS
#undef __HIPPARCOS_BLAS_HALF
#undef __HIPPARCOS_BLAS_STREAM
#undef __HIPPARCOS_BLAS_TYPE

__HIPPARCOS_BEGIN_C
const char *hipblasStatusToString(hipblasStatus_t status);
__HIPPARCOS_END_C

#if defined(__cplusplus) && !defined(HIPBLAS_V2)
#include "../hipparcos/blas_older_types.h"
#endif
