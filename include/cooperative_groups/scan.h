// Scans over a cooperative group.
#pragma once

#if defined(__CUDA__) || defined(__HIP__)
#include "../hipparcos/group_algorithms.h"
#endif
