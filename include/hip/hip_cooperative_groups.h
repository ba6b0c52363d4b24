// HIP's cooperative groups.
#pragma once

#include "hip_runtime.h"

#if defined(__CUDA__) || defined(__HIP__)
#include "../hipparcos/group_algorithms.h"
#endif
