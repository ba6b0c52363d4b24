// cuRAND's host interface.
#ifndef CURAND_H_
#define CURAND_H_
#define CURANDAPI
#pragma GCC system_header

#include "cuda_runtime.h"

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 9
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10309

#include "hipparcos/libraries/curand.h"

#endif
