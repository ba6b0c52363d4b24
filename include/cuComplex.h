// CUDA's complex numbers.
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_
#pragma GCC system_header

#include "hipparcos/complex.h"

__HIPPARCOS_COMPLEX_TYPES(cu)

#endif
