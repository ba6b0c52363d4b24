// The ROCm release whose interface is offered.
#pragma once

#include "../hip/hip_version.h"

#define ROCM_VERSION_MAJOR HIP_VERSION_MAJOR
#define ROCM_VERSION_MINOR HIP_VERSION_MINOR
#define ROCM_VERSION_PATCH 0
