// Compiling CUDA source at run time.
#pragma once
#define __NVRTC_H__

#include <hipparcos/api/common.h>
#include <hipparcos/api/nvrtc_errors.h>

typedef struct _nvrtcProgram *nvrtcProgram;

#include <hipparcos/api/nvrtc_calls.h>
