// hipBLAS.
#pragma once
#define HIPBLAS_H

#include "../hip/hip_complex.h"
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

typedef int64_t hipblasStride;
typedef int8_t hipblasInt8;
typedef hipFloatComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;

#ifdef HIPBLAS_V2
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_32I HIP_R_32I
#else
// The older names of types, also of the one to compute in. They share no value
// with the newer names, so each call takes both.
typedef enum {
  HIPBLAS_R_16F = 150,
  HIPBLAS_R_32F = 151,
  HIPBLAS_R_64F = 152,
  HIPBLAS_C_32F = 154,
  HIPBLAS_C_64F = 155,
  HIPBLAS_R_8I = 160,
  HIPBLAS_R_32I = 162,
  HIPBLAS_R_16B = 168
} hipblasDatatype_t;
#endif

#include "../hipparcos/libraries/hipblas.h"
#include "../hipparcos/libraries/hipblas_names.h"

#if defined(__cplusplus) && !defined(HIPBLAS_V2)
#include "../hipparcos/libraries/hipblas_older_types.h"
#endif
