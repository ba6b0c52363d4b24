// What the tests of cuBLAS share.
#pragma once
#include "maths_check.h"
#include <cublas_v2.h>

#define BLAS(name) TYPED(cublas, name)

inline cublasHandle_t handle;
inline cudaStream_t stream;

inline void start() {
  OK(cublasCreate(&handle));
  OK(cublasSetStream(handle, stream = new_stream()));
}

inline void finish() {
  OK(cublasDestroy(handle));
  std::puts("ok");
}

template <class Choice> Choice random_choice(int count = 2) {
  return Choice(random_below(count));
}

// The options of a call, at random.
struct Options {
  cublasOperation_t trans = random_choice<cublasOperation_t>(3),
                    other = random_choice<cublasOperation_t>(3);
  cublasFillMode_t fill = random_choice<cublasFillMode_t>();
  cublasDiagType_t diagonal = random_choice<cublasDiagType_t>();
  cublasSideMode_t side = random_choice<cublasSideMode_t>();

  bool holds(int i, int j, int width = 1 << 30) const {
    return (fill == CUBLAS_FILL_MODE_LOWER ? i >= j : i <= j) &&
           std::abs(i - j) <= width;
  }

  // Each takes the stored element (i, j) from `stored`.
  template <class Stored>
  Plain triangle(int order, Stored &&stored, int width = 1 << 30) const {
    return {order, order, [&](int i, int j) -> Wide {
              if (i == j && diagonal == CUBLAS_DIAG_UNIT)
                return 1;
              return holds(i, j, width) ? stored(i, j) : 0;
            }};
  }
  template <class Stored>
  Plain mirrored(bool is_hermitian, int order, Stored &&stored,
                 int width = 1 << 30) const {
    return {order, order, [&](int i, int j) -> Wide {
              if (holds(i, j, width))
                return i == j && is_hermitian ? stored(i, j).real()
                                              : stored(i, j);
              if (!holds(j, i, width))
                return 0;
              return is_hermitian ? std::conj(stored(j, i)) : stored(j, i);
            }};
  }

  // Sets the stored triangle to `given` plus beta times itself.
  template <class Stored>
  void update(bool is_hermitian, Stored &&stored, const Plain &given,
              Wide beta = 1) const {
    for (int j = 0; j < given.columns; ++j)
      for (int i = 0; i < given.rows; ++i)
        if (holds(i, j)) {
          const Wide value = given(i, j) + beta * stored(i, j);
          stored(i, j) = i == j && is_hermitian ? value.real() : value;
        }
  }

  // Makes a triangle well conditioned, also with a unit diagonal.
  template <class Stored>
  void tame(int order, Stored &&stored, int width = 1 << 30) const {
    for (int j = 0; j < order; ++j)
      for (int i = 0; i < order; ++i)
        if (holds(i, j, width))
          stored(i, j) = i == j ? stored(i, j) + 5.0 : stored(i, j) / 256.0;
  }
};

// alpha x y*, plus its mirror image if it `is_double`.
inline Plain outer(bool is_hermitian, bool is_double, Wide alpha,
                   const Plain &x, const Plain &y) {
  const Plain one = x * y.after(1 + is_hermitian);
  return {one.rows, one.columns, [&](int i, int j) {
            if (!is_double)
              return alpha * one(i, j);
            const Wide mirror = alpha * one(j, i);
            return alpha * one(i, j) +
                   (is_hermitian ? std::conj(mirror) : mirror);
          }};
}

template <class T> Wide random_nonzero() {
  return random_number<T>() * 2.0 + 1.0;
}
