// NVTX's names for the driver's objects. The timeline of `hipparcos trace`
// leaves them out.
#pragma once

#include "cuda.h"
#include "nvToolsExt.h"

__NVTX_NAMING_OF(CuContext, CUcontext)
__NVTX_NAMING_OF(CuDevice, CUdevice)
__NVTX_NAMING_OF(CuEvent, CUevent)
__NVTX_NAMING_OF(CuStream, CUstream)
