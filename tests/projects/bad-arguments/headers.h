// Every header that declares an exported call.
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <cudaProfiler.h>
#include <cuda_runtime_api.h>
#include <curand.h>
#include <hip/hip_interop.h>
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <hipblas/hipblas.h>
#include <hiprand/hiprand.h>
#include <nvrtc.h>
#include <roctx.h>
