// HIP's cooperative groups.
#pragma once

#if defined(__CUDA__) || defined(__HIP__)
#include "../hipparcos/group_algorithms.h"
#endif
