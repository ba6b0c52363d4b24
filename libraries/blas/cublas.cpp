// The cuBLAS face.
#include "blas.h"
#include <cublas_v2.h>

#define NAME(name) cublas##name
#define CONSTANT(name) CUBLAS_##name
#define DATA(name) CUDA_R_##name
using Stream = cudaStream_t;
using DataType = cudaDataType_t;
using Half = __half;
static blas::Type older_type(int) { return blas::Type::Other; }
#include "calls.h"

Status cublasGetVersion(Handle handle, int *version) {
  RUN((void)h, put(version, CUBLAS_VERSION));
}
const char *cublasGetStatusName(Status status) { return status_name(status); }
const char *cublasGetStatusString(Status status) { return status_name(status); }
