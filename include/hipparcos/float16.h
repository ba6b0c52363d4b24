// Defines a 16-bit floating-point type, its pair and their functions. half.h
// and bfloat16.h each include this once, having defined:
//
//   __HIPPARCOS_ONE, __HIPPARCOS_PAIR      the types' names
//   __HIPPARCOS_RAW, __HIPPARCOS_RAW_PAIR  the names of their bit patterns
//   __HIPPARCOS_FORMAT                     the format, of narrow_floats.h
//   __HIPPARCOS_NAME(prefix, suffix)       a function's name, around the type's
//   __HIPPARCOS_IS_BFLOAT                  for that type
//   __HIPPARCOS_WITHOUT_OPERATORS          if the program asks for none
//   __HIPPARCOS_WITHOUT_PAIR_OPERATORS     likewise
//   __HIPPARCOS_WITHOUT_CONVERSIONS        likewise
//
// The types cannot be templates, since programs declare them as plain structs.
#pragma GCC system_header

#include "../vector_types.h"
#include "narrow_floats.h"

// As templates, these functions give way to a program's own of the same name.
#define __HIPPARCOS_WEAK template <int = 0> __HIPPARCOS_BOTH
#define __HIPPARCOS_WEAK_DEVICE template <int = 0> __HIPPARCOS_DEVICE

#ifdef __clang__
#define __HIPPARCOS_UNFUSED _Pragma("clang fp contract(off)")
#else
#define __HIPPARCOS_UNFUSED
#endif

#include "float16_types.h"

#include "float16_arithmetic.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#include "language.h"

#include "float16_device.h"
#endif

#undef __HIPPARCOS_ONE
#undef __HIPPARCOS_PAIR
#undef __HIPPARCOS_RAW
#undef __HIPPARCOS_RAW_PAIR
#undef __HIPPARCOS_FORMAT
#undef __HIPPARCOS_NAME
#undef __HIPPARCOS_IS_BFLOAT
#undef __HIPPARCOS_COMPUTE
#undef __HIPPARCOS_FUSED
#undef __HIPPARCOS_WITHOUT_OPERATORS
#undef __HIPPARCOS_WITHOUT_PAIR_OPERATORS
#undef __HIPPARCOS_WITHOUT_CONVERSIONS
