// The hipBLAS face.
#include <hipblas/hipblas.h>

#define NAME(name) hipblas##name
#define CONSTANT(name) HIPBLAS_##name
#define DATA(name) HIP_R_##name
using Stream = hipStream_t;
using DataType = hipDataType;
using Half = hipblasHalf;
#include "calls.h"

const char *hipblasStatusToString(Status status) { return status_name(status); }
