// hipRAND's device interface.
#pragma once
#pragma GCC system_header

#include "hiprand.h"

#include "../hipparcos/random.h"

__HIPPARCOS_GENERATORS(hiprand)
