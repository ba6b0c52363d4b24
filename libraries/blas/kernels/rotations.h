// Givens rotations, plain and modified, which zero the second of two numbers.
#pragma once
#include "../../common/kernels/numbers.h"

namespace maths {

// Leaves the length in `a`, and in `b` one number that encodes the rotation.
template <class T>
__host__ __device__ void find_rotation(T &a, T &b, T &cosine, T &sine) {
  const bool a_leads = fabs(a) > fabs(b);
  const T length = copysign(hypot(a, b), a_leads ? a : b);
  cosine = length == 0 ? 1 : a / length;
  sine = length == 0 ? 0 : b / length;
  a = length;
  b = length == 0 ? 0 : a_leads ? sine : cosine == 0 ? 1 : 1 / cosine;
}

// Leaves in `a` what the rotation makes of it.
template <class R>
__host__ __device__ void find_rotation(Complex<R> &a, Complex<R> &b, R &cosine,
                                       Complex<R> &sine) {
  const R size = magnitude(a), length = hypot(size, magnitude(b));
  const Complex<R> direction = size == 0 ? 1 : a / size;
  cosine = length == 0 ? 1 : size / length;
  sine = length == 0 ? 0 : direction * (conjugate(b) / length);
  a = direction * length;
}

// A matrix whose flag says which entries are stored: -2 none, as it is the
// identity; -1 all; 0 those off the diagonal; 1 those on it.
template <class T> struct Transform {
  T flag, h11, h21, h12, h22;

  __host__ __device__ Transform written_out() const {
    if (flag == 0)
      return {-1, 1, h21, h12, 1};
    return flag > 0 ? Transform{-1, h11, -1, 1, h22} : *this;
  }

  __device__ void apply(T &x, T &y) const {
    if (flag == -2)
      return;
    const Transform h = written_out();
    const T first = x;
    x = h.h11 * first + h.h12 * y;
    y = h.h21 * first + h.h22 * y;
  }
};

// Brings a weight back near one, and returns the factor for its row.
template <class T> __host__ __device__ T rescale(T &weight) {
  constexpr T kStep = 4096, kBound = kStep * kStep;
  T factor = 1;
  while (weight != 0 && isfinite(weight) &&
         (fabs(weight) <= 1 / kBound || fabs(weight) >= kBound)) {
    const T step = fabs(weight) < 1 ? 1 / kStep : kStep;
    weight /= step * step;
    factor *= step;
  }
  return factor;
}

// The vector is (x sqrt(d1), y sqrt(d2)).
template <class T>
__host__ __device__ Transform<T> find_transform(T &d1, T &d2, T &x, T y) {
  if (d1 >= 0 && d2 * y == 0)
    return {-2, 0, 0, 0, 0};
  const T weighted_x = d1 * x, weighted_y = d2 * y;
  const bool x_leads = fabs(weighted_x * x) > fabs(weighted_y * y);
  Transform<T> h = x_leads
                       ? Transform<T>{0, 0, -y / x, weighted_y / weighted_x, 0}
                       : Transform<T>{1, weighted_x / weighted_y, 0, 0, x / y};
  const T growth = x_leads ? 1 - h.h12 * h.h21 : 1 + h.h11 * h.h22;
  if (d1 < 0 || (x_leads ? growth <= 0 : weighted_y * y < 0)) {
    d1 = d2 = x = 0;
    return {-1, 0, 0, 0, 0};
  }
  const T first = (x_leads ? d1 : d2) / growth,
          second = (x_leads ? d2 : d1) / growth;
  d1 = first;
  d2 = second;
  const T upper = rescale(d1), lower = rescale(d2);
  x = (x_leads ? x : y) * growth * upper;
  if (upper == 1 && lower == 1)
    return h;
  h = h.written_out();
  return {-1, h.h11 * upper, h.h21 * lower, h.h12 * upper, h.h22 * lower};
}

} // namespace maths
