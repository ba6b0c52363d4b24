// HIP's complex numbers.
#pragma once
#pragma GCC system_header

#include "hip_vector_types.h"

#include "../hipparcos/complex.h"

__HIPPARCOS_COMPLEX_TYPES(hip)

__HIPPARCOS_BOTH float hipCsqabsf(float2 __a) {
  return __a.x * __a.x + __a.y * __a.y;
}
__HIPPARCOS_BOTH double hipCsqabs(double2 __a) {
  return __a.x * __a.x + __a.y * __a.y;
}
