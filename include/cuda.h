// CUDA's driver API. It shares devices, memory and streams with the runtime.
#pragma once
// Programs test for this name to learn that the API is declared.
#define __cuda_cuda_h__

#define CUDA_VERSION 12080
#define CUDAAPI
#define CUDA_CB

#include "hipparcos/api/driver_aliases.h"

#ifndef __HIPPARCOS_RTC__
#include "hipparcos/api/driver_calls.h"
#include <stdlib.h>

#ifdef __cplusplus
extern "C++" {
// CUDA 13's form.
static inline CUresult cuCtxCreate(CUcontext *context,
                                   CUctxCreateParams *parameters,
                                   unsigned flags, CUdevice device) {
  return cuCtxCreate_v4(context, parameters, flags, device);
}
}
#endif
#endif
