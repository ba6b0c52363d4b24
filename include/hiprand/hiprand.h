// hipRAND's host interface.
#ifndef HIPRAND_H_
#define HIPRAND_H_
#pragma GCC system_header

#include "../hip/hip_runtime.h"

#define HIPRAND_VERSION 201200

#include "../hipparcos/libraries/hiprand.h"

#endif
