// NVTX's names for the runtime's objects. The timeline of `hipparcos trace`
// leaves them out.
#pragma once

#include "driver_types.h"
#include "nvToolsExt.h"

__NVTX_NAMING_OF(CudaDevice, int)
__NVTX_NAMING_OF(CudaEvent, cudaEvent_t)
__NVTX_NAMING_OF(CudaStream, cudaStream_t)
