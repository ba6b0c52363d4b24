// HIP's vector types: in C++ one class template, with element-wise operators.
#pragma once
#pragma GCC system_header

// A file has one set of vector types: that of the dialect it names first.
#ifndef __HIPPARCOS_HAS_VECTORS
#define __HIPPARCOS_HAS_VECTORS 1
#include "../hipparcos/vector_list.h"

#ifndef __cplusplus

#define __HIPPARCOS_HIP_VECTORS(name, element)                                 \
  typedef struct {                                                             \
    element x;                                                                 \
  } name##1;                                                                   \
  typedef struct __align__(2 * sizeof(element)) {                              \
    element x, y;                                                              \
  } name##2;                                                                   \
  typedef struct {                                                             \
    element x, y, z;                                                           \
  } name##3;                                                                   \
  typedef struct __align__(4 * sizeof(element)) {                              \
    element x, y, z, w;                                                        \
  } name##4;                                                                   \
  __HIPPARCOS_VECTOR_MAKERS(name, element)

#else
extern "C++" {
#include "../hipparcos/hip_vector.h"
}

#define __HIPPARCOS_HIP_VECTORS(name, element)                                 \
  typedef HIP_vector_type<element, 1> name##1;                                 \
  typedef HIP_vector_type<element, 2> name##2;                                 \
  typedef HIP_vector_type<element, 3> name##3;                                 \
  typedef HIP_vector_type<element, 4> name##4;                                 \
  __HIPPARCOS_VECTOR_MAKERS(name, element)

#endif

__HIPPARCOS_HIP_VECTORS(char, char)
__HIPPARCOS_VECTOR_FAMILIES(__HIPPARCOS_HIP_VECTORS)

#include "../hipparcos/dim3.h"
#endif
