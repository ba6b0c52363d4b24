// rocRAND's names for hipRAND's host interface.
#ifndef ROCRAND_H_
#define ROCRAND_H_
#pragma GCC system_header

#include "../hip/hip_runtime.h"

#define ROCRAND_VERSION 300300

#include "../hipparcos/libraries/rocrand.h"

#endif
