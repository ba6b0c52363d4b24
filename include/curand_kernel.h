// cuRAND's device interface.
#pragma once
#define CURAND_KERNEL_H_
#pragma GCC system_header

#include "curand.h"

#include "hipparcos/random.h"

__HIPPARCOS_GENERATORS(curand)
