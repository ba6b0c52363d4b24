// CUDA's vector types, which are plain structs. HIP code gets HIP's instead.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__
#pragma GCC system_header

#if defined(__HIP__) || defined(__HIPPARCOS_HAS_VECTORS)
#include "hip/hip_vector_types.h"
#else
#define __HIPPARCOS_HAS_VECTORS 1
#include "hipparcos/vector_list.h"

#define __HIPPARCOS_CUDA_VECTORS(name, element)                                \
  typedef struct name##1 { element x; }                                        \
  name##1;                                                                     \
  typedef struct __align__(2 * sizeof(element)) name##2 { element x, y; }      \
  name##2;                                                                     \
  typedef struct name##3 { element x, y, z; }                                  \
  name##3;                                                                     \
  typedef struct __align__(sizeof(element) < 4 ? 4 * sizeof(element) : 16)     \
      name##4 {                                                                \
    element x, y, z, w;                                                        \
  }                                                                            \
  name##4;                                                                     \
  __HIPPARCOS_VECTOR_MAKERS(name, element)

__HIPPARCOS_CUDA_VECTORS(char, signed char)
__HIPPARCOS_VECTOR_FAMILIES(__HIPPARCOS_CUDA_VECTORS)

#include "hipparcos/dim3.h"
#endif
#endif
