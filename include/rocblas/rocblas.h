// rocBLAS's names for the routines of hipBLAS.
#pragma once
#define ROCBLAS_H

#include "../hip/hip_runtime_api.h"

#define ROCBLAS_VERSION_MAJOR 4
#define ROCBLAS_VERSION_MINOR 4
#define ROCBLAS_VERSION_PATCH 0

typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;
typedef struct rocblas_half {
  uint16_t data;
} rocblas_half;

#ifdef __cplusplus
extern "C++" {
template <class _Real> struct rocblas_complex_num {
  _Real x, y;

  rocblas_complex_num() = default;
  constexpr rocblas_complex_num(_Real __x, _Real __y = 0) : x(__x), y(__y) {}
  constexpr _Real real() const { return x; }
  constexpr _Real imag() const { return y; }
};
}
typedef rocblas_complex_num<float> rocblas_float_complex;
typedef rocblas_complex_num<double> rocblas_double_complex;
#else
typedef struct {
  float x, y;
} rocblas_float_complex;
typedef struct {
  double x, y;
} rocblas_double_complex;
#endif

#include "../hipparcos/libraries/rocblas.h"
