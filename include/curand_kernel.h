// cuRAND's device interface.
#pragma once
#pragma GCC system_header

#include "curand.h"

#include "hipparcos/random.h"

__HIPPARCOS_GENERATORS(curand)
