// The hipBLAS face.
#include "blas.h"
#include <hipblas/hipblas.h>

#define NAME(name) hipblas##name
#define CONSTANT(name) HIPBLAS_##name
#define DATA(name) HIP_R_##name
using Stream = hipStream_t;
using DataType = hipDataType;
using Half = hipblasHalf;

static blas::Type older_type(int given) {
  switch (given) {
  case HIPBLAS_R_16F:
    return blas::Type::Half;
  case HIPBLAS_R_16B:
    return blas::Type::BFloat;
  case HIPBLAS_R_32F:
    return blas::Type::Float;
  case HIPBLAS_R_64F:
    return blas::Type::Double;
  case HIPBLAS_R_8I:
    return blas::Type::Int8;
  case HIPBLAS_R_32I:
    return blas::Type::Int32;
  default:
    return blas::Type::Other;
  }
}

#include "calls.h"

const char *hipblasStatusToString(Status status) { return status_name(status); }
