// Level 1.
#include "../../dense/kernels/matrix.h"
#include "rotations.h"

namespace maths {
namespace {

// src/vectors.rs has the twins of these two.
enum Update : Index { kAdd, kScale, kCopy, kSwap, kRotate, kTransform };
enum Reduction : Index { kDot, kSizes, kNorm, kLargest, kSmallest };

template <class T> struct Elements {
  const Matrix &vector;
  Index step;

  __device__ Value<T> operator[](Index i) const {
    return load<T>(vector.data, vector.type, vector.offset + i * step);
  }
  __device__ void set(Index i, Value<T> value) const {
    store<T>(vector.data, vector.type, vector.offset + i * step, value);
  }
};

// Calls `body` with the vectors' elements, compiled apart for the usual step.
template <class T, class Body>
__device__ void with_elements(const Matrix &x, const Matrix &y, Body body) {
  if (x.row_step == 1 && y.row_step == 1)
    body(Elements<T>{x, 1}, Elements<T>{y, 1});
  else
    body(Elements<T>{x, x.row_step}, Elements<T>{y, y.row_step});
}

struct Factors {
  Scalar values[5];
};

template <class T>
KERNEL update(Index what, Matrix first, Matrix second, Factors factors) {
  using V = Value<T>;
  const Index i = thread_number();
  if (i >= first.rows)
    return;
  const auto factor = [&](int which) { return factors.values[which].get<T>(); };
  with_elements<T>(first, second, [&](Elements<T> x, Elements<T> y) {
    if (what == kAdd) {
      if (!is_zero(factor(0)))
        y.set(i, multiply_add(factor(0), x[i], y[i]));
    } else if (what == kScale) {
      x.set(i, imaginary(factor(0)) == 0 ? real(factor(0)) * x[i]
                                         : factor(0) * x[i]);
    } else if (what == kCopy) {
      y.set(i, x[i]);
    } else {
      V a = x[i], b = y[i];
      if (what == kSwap) {
        b = a, a = y[i];
      } else if (what == kRotate) {
        const V old = a;
        a = real(factor(0)) * a + factor(1) * b;
        b = real(factor(0)) * b - conjugate(factor(1)) * old;
      } else if constexpr (!kIsComplex<T>) {
        Transform<V>{factor(0), factor(1), factor(2), factor(3), factor(4)}
            .apply(a, b);
      }
      x.set(i, a), y.set(i, b);
    }
  });
}

// Serves every reduction: a dot product's parts are in `small` and `middle`.
template <class R> struct Tally {
  Squares<R> sums;
  Peak<R> peak;

  __device__ Tally operator+(Tally other) const {
    return {sums + other.sums, peak + other.peak};
  }
};

template <class T>
__device__ Tally<Real<T>> tally_terms(Index what, const Matrix &first,
                                      const Matrix &second) {
  using R = Real<T>;
  Tally<R> own = {{}, {0, -1}};
  // Each block has a run of whole steps, and the last also what is left.
  const Index step = blockDim.x, steps = first.rows / step;
  const Index start = steps * blockIdx.x / gridDim.x,
              end = steps * (blockIdx.x + 1) / gridDim.x;
  const auto for_each = [&](auto term) {
#pragma unroll 2
    for (Index i = start; i < end; ++i)
      term(i * step + threadIdx.x);
    if (blockIdx.x + 1 == gridDim.x && end * step + threadIdx.x < first.rows)
      term(end * step + threadIdx.x);
  };
  with_elements<T>(first, second, [&](Elements<T> x, Elements<T> y) {
    if (what == kDot) {
      Value<T> sum = 0;
      for_each([&](Index i) {
        sum = multiply_add(conjugate_if(first.has(Matrix::kConjugated), x[i]),
                           y[i], sum);
      });
      own.sums = {real(sum), imaginary(sum), 0};
    } else if (what == kNorm) {
      for_each([&](Index i) { own.sums = own.sums + Squares<R>::of(x[i]); });
    } else {
      for_each([&](Index i) {
        const R size = taxicab(x[i]);
        own.sums.small += size;
        own.peak = own.peak + Peak<R>{what == kLargest ? size : -size, i};
      });
    }
  });
  return own;
}

// A grid of several blocks leaves a tally for each. One block gives the result,
// from `count` such tallies or else from the vectors. The order of additions is
// fixed, so results repeat.
template <class T>
KERNEL reduce(Index what, Matrix first, Matrix second, Tally<Real<T>> *tallies,
              Index count, void *result, Index result_type) {
  Tally<Real<T>> own = {{}, {0, -1}};
  if (count == 0)
    own = tally_terms<T>(what, first, second);
  for (Index i = threadIdx.x; i < count; i += blockDim.x)
    own = own + tallies[i];
  own = block_total(own);
  if (threadIdx.x != 0)
    return;
  using Size = std::conditional_t<kIsComplex<T>, Real<T>, T>;
  const Type type = Type(result_type);
  if (gridDim.x > 1)
    tallies[blockIdx.x] = own;
  else if (what == kDot)
    store<T>(result, type, 0, make<Value<T>>(own.sums.small, own.sums.middle));
  else if (what == kSizes || what == kNorm)
    store<Size>(result, type, 0,
                what == kNorm ? own.sums.root() : own.sums.small);
  else
    Indices{result, type == Type::I64}.set(0, own.peak.index + 1);
}

// `rotg` if `parameters` is null, and otherwise `rotmg`.
template <class T>
__host__ __device__ void find(void *a, void *b, void *c, void *s,
                              void *parameters) {
  T &first = *static_cast<T *>(a), &second = *static_cast<T *>(b);
  Real<T> &third = *static_cast<Real<T> *>(c);
  if (!parameters)
    find_rotation(first, second, third, *static_cast<T *>(s));
  else if constexpr (!kIsComplex<T>)
    *static_cast<Transform<T> *>(parameters) =
        find_transform(first, second, third, *static_cast<T *>(s));
}

template <class T>
KERNEL find_on_device(void *a, void *b, void *c, void *s, void *parameters) {
  find<T>(a, b, c, s, parameters);
}

} // namespace

EXPORT(blas_update, ALL_TYPES(update))
EXPORT(blas_reduce, ALL_TYPES(reduce))
EXPORT(blas_find_rotation, BASIC_TYPES(find_on_device))

extern "C" void blas_find_rotation_on_host(Type type, void *a, void *b, void *c,
                                           void *s, void *parameters) {
  (type == Type::F32   ? find<float>
   : type == Type::F64 ? find<double>
   : type == Type::C32 ? find<Complex<float>>
                       : find<Complex<double>>)(a, b, c, s, parameters);
}

} // namespace maths
