// Lets the projects' sources be built in either dialect.
#pragma once

#if defined(__HIP_PLATFORM_SPIRV__)
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#else
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#endif
