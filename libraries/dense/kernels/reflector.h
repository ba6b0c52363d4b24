// Householder's reflectors, I - tau v v*, stored as LAPACK stores them: the
// first element of v is one and is implied, and the rest lie in a column.
#pragma once
#include "matrix.h"

namespace maths {

// The whole block finds the reflector whose adjoint zeroes `column` below row
// `top`, stores it there, and returns tau. Row `top` gets a real number.
template <class T>
__device__ T make_reflector(const View<T> &a, Index top, Index column) {
  using R = Real<T>;
  const T head = a(top, column);
  Squares<R> own = {};
  for (Index i = top + 1 + threadIdx.x; i < a.matrix.rows; i += blockDim.x)
    own = own + Squares<R>::of(a(i, column));
  const R tail = block_total(own).root();
  if (tail == 0 && imaginary(head) == 0)
    return 0;
  const R length = -copysign(hypot(magnitude(head), tail), real(head));
  for (Index i = top + threadIdx.x; i < a.matrix.rows; i += blockDim.x)
    a.set(i, column, i == top ? T(length) : a(i, column) / (head - T(length)));
  __syncthreads();
  return (T(length) - head) / length;
}

// A group of `lanes` threads applies reflector number `j` of `v` to one column
// of `c`. All threads of the block must call it, also past the last column.
template <class T>
__device__ void reflect(const View<T> &v, Index j, T tau, const View<T> &c,
                        Index column, unsigned lanes) {
  const Index first = j + (threadIdx.x & (lanes - 1));
  const Index end = column < c.matrix.columns ? c.matrix.rows : 0;
  const auto element = [&](Index i) { return i == j ? T(1) : v(i, j); };
  T sum = 0;
  for (Index i = first; i < end; i += lanes)
    sum = multiply_add(conjugate(element(i)), c(i, column), sum);
  sum = tau * group_total(sum, lanes);
  for (Index i = first; i < end; i += lanes)
    c.set(i, column, c(i, column) - element(i) * sum);
  __syncthreads();
}

} // namespace maths
