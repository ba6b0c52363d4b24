// What our compilers put before a file, for tools that parse it without them.
#pragma GCC system_header

#if defined(__HIP__)
#define __HIPPARCOS__ 1
#define __HIPPARCOS_IN_EDITOR 1
#undef __AMDGCN__
#include "prelude.h"
#elif defined(__CUDA__)
#define __HIPPARCOS__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define __CUDACC_EXTENDED_LAMBDA__ 1
#include "../cuda_runtime.h"
#endif
