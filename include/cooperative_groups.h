// CUDA's cooperative groups.
#pragma once

#if defined(__CUDA__) || defined(__HIP__)
#include "hipparcos/group_tiles.h"
#endif
