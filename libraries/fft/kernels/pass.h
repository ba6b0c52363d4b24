// One pass of a transform: many short transforms, each within one block.
// src/pass.rs has the structures' twins, and says what their fields mean.
#pragma once
#include "../../common/kernels/numbers.h"

namespace maths {

constexpr int kAxes = 5, kMostStages = 12;
constexpr int kFineBits = 10;

struct End {
  enum : Index {
    kReal = 1,
    kHalf = 2,
    kConjugatedFirst = 4,
    kConjugatedLast = 8
  };
  void *data;
  const void *factors;
  Index flags, limit, element_step, point_index;
  Index steps[kAxes], indices[kAxes];
};

struct Pass {
  End from, to;
  Index extents[kAxes], turns[kAxes];
  const void *roots, *fine_turns, *coarse_turns;
  const int *places;
  int length, line_bits;
  unsigned char radices[kMostStages];
  int stages;
};

template <class R> __device__ Complex<R> times_minus_i(Complex<R> x) {
  return {x.im, -x.re};
}

// `x` times a root of unity, which is fewer than eight sixteenths of a turn.
template <class R> __device__ Complex<R> turn_by(int sixteenths, Complex<R> x) {
  constexpr R kMore = 0.92387953251128675613, kLess = 0.38268343236508977173;
  if (sixteenths & 4)
    x = times_minus_i(x);
  if (sixteenths % 4 == 2)
    return R(0.70710678118654752440) * (x + times_minus_i(x));
  if (sixteenths & 1)
    return x * (sixteenths & 2 ? Complex<R>(kLess, -kMore)
                               : Complex<R>(kMore, -kLess));
  return x;
}

// A transform of kRadix points, whose root of unity is `roots[step]`.
template <int kRadix, class R>
__device__ void butterfly(Complex<R> (&x)[kRadix], const Complex<R> *roots,
                          int step) {
  using C = Complex<R>;
  constexpr int kHalf = kRadix / 2;
  if constexpr (kRadix % 2 == 0) {
    C even[kHalf], odd[kHalf];
#pragma unroll
    for (int i = 0; i < kHalf; ++i)
      even[i] = x[2 * i], odd[i] = x[2 * i + 1];
    butterfly(even, roots, step), butterfly(odd, roots, step);
#pragma unroll
    for (int i = 0; i < kHalf; ++i) {
      const C turned = turn_by(16 * i / kRadix, odd[i]);
      x[i] = even[i] + turned, x[i + kHalf] = even[i] - turned;
    }
  } else if constexpr (kRadix > 1) {
    // Points i and kRadix - i have conjugate factors.
    const C first = x[0];
    C sums[kHalf], differences[kHalf];
#pragma unroll
    for (int i = 0; i < kHalf; ++i) {
      sums[i] = x[i + 1] + x[kRadix - 1 - i];
      differences[i] = x[i + 1] - x[kRadix - 1 - i];
      x[0] += sums[i];
    }
#pragma unroll
    for (int k = 1; k <= kHalf; ++k) {
      C shared = first, opposed = 0;
#pragma unroll
      for (int i = 0; i < kHalf; ++i) {
        const C root = roots[(i + 1) * k % kRadix * step];
        shared += root.re * sums[i], opposed += root.im * differences[i];
      }
      x[k] = shared - times_minus_i(opposed);
      x[kRadix - k] = shared + times_minus_i(opposed);
    }
  }
}

// Which lines a block has: 2^bits neighbours along the first axis.
struct Block {
  Index coordinates[kAxes];
  int count;

  __device__ Block(const Pass &pass, int bits) {
    unsigned rest = blockIdx.x;
#pragma unroll
    for (int axis = 0; axis < kAxes; ++axis) {
      const unsigned extent =
          ((pass.extents[axis] - 1) >> (axis == 0 ? bits : 0)) + 1;
      coordinates[axis] = rest % extent, rest /= extent;
    }
    coordinates[0] <<= bits;
    count = lesser<Index>(1 << bits, pass.extents[0] - coordinates[0]);
  }

  __device__ Index start(const Index (&steps)[kAxes]) const {
    Index sum = 0;
#pragma unroll
    for (int axis = 0; axis < kAxes; ++axis)
      sum += coordinates[axis] * steps[axis];
    return sum;
  }
};

// Where a block's points lie at an end that has complex numbers.
template <class R> struct Points {
  Complex<R> *data;
  Index line_step, point_step;

  __device__ Points(const Block &block, const End &end)
      : data(static_cast<Complex<R> *>(end.data) + block.start(end.steps) +
             block.start(end.indices) * end.element_step),
        line_step(end.steps[0] + end.indices[0] * end.element_step),
        point_step(end.point_index * end.element_step) {}
};

// A factor between this pass and those before it.
template <class R>
__device__ Complex<R> between(const Pass &pass, Index angle) {
  using Table = const Complex<R> *;
  return static_cast<Table>(pass.fine_turns)[angle & ((1 << kFineBits) - 1)] *
         static_cast<Table>(pass.coarse_turns)[angle >> kFineBits];
}

} // namespace maths
