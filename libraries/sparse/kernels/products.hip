// Products of a sparse matrix and dense ones, and what else joins the two
// kinds.
#include "sparse.h"

namespace maths {
namespace {

template <class R> __device__ R from_lane(R own, int distance) {
  return __shfl_xor(own, distance);
}
template <class R>
__device__ Complex<R> from_lane(Complex<R> own, int distance) {
  return {from_lane(own.re, distance), from_lane(own.im, distance)};
}

template <class R> __device__ void add_atomically(R *to, R value) {
  atomicAdd(to, value);
}
template <class R>
__device__ void add_atomically(Complex<R> *to, Complex<R> value) {
  atomicAdd(&to->re, value.re), atomicAdd(&to->im, value.im);
}

// The usual case, of 32-bit indices and plain arrays, on a CPU. Gathers cost
// more than they gain, so a block is one thread, which has `each` rows.
template <class T>
KERNEL multiply_rows(T *y, Scalar alpha, Scalar beta, const int *offsets,
                     const int *columns, const T *values, const T *x,
                     Index rows, Index base, Index each) {
  const Index first = blockIdx.x * each, last = lesser(rows, first + each);
  const T factor = alpha.get<T>(), keep = beta.get<T>();
  Index entry = offsets[first];
  columns -= base, values -= base, x -= base;
  for (Index row = first; row < last; ++row) {
    T sum = 0;
#pragma unroll 1
    for (const Index end = offsets[row + 1]; entry < end; ++entry)
      sum = multiply_add(values[entry], x[columns[entry]], sum);
    y[row] = is_zero(keep) ? factor * sum : factor * sum + keep * y[row];
  }
}

// The same on a GPU, where 2^lane_bits threads share a row.
template <class T>
KERNEL multiply_vector(T *y, Scalar alpha, Scalar beta, const int *offsets,
                       const int *columns, const T *values, const T *x,
                       Index rows, Index base, Index lane_bits) {
  const int lanes = 1 << lane_bits, lane = threadIdx.x & (lanes - 1);
  const Index row = thread_number() >> lane_bits;
  T sum = 0;
  if (row < rows)
    for (unsigned i = offsets[row] - base + lane, end = offsets[row + 1] - base;
         i < end; i += lanes)
      sum = multiply_add(values[i], x[columns[i] - int(base)], sum);
  for (int distance = lanes / 2; distance > 0; distance /= 2)
    sum += from_lane(sum, distance);
  if (row < rows && lane == 0) {
    const T keep = beta.get<T>();
    y[row] = is_zero(keep) ? alpha.get<T>() * sum
                           : alpha.get<T>() * sum + keep * y[row];
  }
}

// Adds alpha a x, or that of a's transpose, to y. A thread has an entry.
template <class T>
KERNEL scatter_vector(T *y, Scalar alpha, Sparse a, const T *x,
                      Index is_transposed) {
  const Index entry = thread_number();
  if (entry >= a.count)
    return;
  const Index row = a.row(entry), column = a.column(entry);
  add_atomically(&y[is_transposed ? column : row],
                 alpha.get<T>() *
                     (a.value<T>(entry) * x[is_transposed ? row : column]));
}

// Each entry of `a` is a square block of this `side`, with its elements so many
// steps apart. A thread has an element of the result, or of its transpose.
template <class T>
KERNEL multiply(Sink sink, Sparse a, Matrix b, Index side, Index row_step,
                Index column_step, Index is_flipped, Index count,
                Index row_bits, Index column_bits) {
  const Place at(is_flipped ? sink.d.columns : sink.d.rows,
                 is_flipped ? sink.d.rows : sink.d.columns, row_bits,
                 column_bits);
  const Index row = is_flipped ? at.column : at.row,
              column = is_flipped ? at.row : at.column;
  if (row >= sink.d.rows || column >= sink.d.columns || at.member >= count)
    return;
  const View<T> right(b, at.member);
  const Index block_row = side == 1 ? row : unsigned(row) / unsigned(side);
  const Index first = (row - block_row * side) * row_step;
  Value<T> sum = 0;
  a.for_row(block_row, [&](Index entry) {
    for (Index k = 0; k < side; ++k)
      sum = multiply_add(
          a.value<T>(entry * side * side + first + k * column_step),
          right(a.column(entry) * side + k, column), sum);
  });
  Outlet<T>(sink, at.member).give(row, column, sum);
}

// The elements of a b that c has.
template <class T>
KERNEL sample(Sparse c, Scalar alpha, Matrix a, Matrix b, Scalar beta,
              Index member) {
  const Index entry = thread_number();
  if (entry >= c.count)
    return;
  const View<T> left(a, member), right(b, member);
  const Index row = c.row(entry), column = c.column(entry);
  Value<T> sum = 0;
  for (Index k = 0; k < a.columns; ++k)
    sum = multiply_add(left(row, k), right(k, column), sum);
  sum = alpha.get<T>() * sum;
  if (!is_zero(beta.get<T>()))
    sum += beta.get<T>() * c.value<T>(entry);
  store<T>(c.values, c.type, entry, sum);
}

// src/vectors.rs has its twin.
enum Update : Index { kAdd, kRotate, kClear, kDot };

// x is one row. A dot product takes one block.
template <class T>
KERNEL update(Index what, Sparse x, Matrix y, Scalar first, Scalar second,
              void *result) {
  const View<T> dense(y, 0);
  Value<T> sum = 0;
  for (Index i = thread_number(); i < x.count;
       i += Index(gridDim.x) * kThreads) {
    const Index place = x.column(i);
    const Value<T> a = x.value<T>(i), b = dense(place, 0);
    if (what == kDot)
      sum = multiply_add(a, b, sum);
    else if (what == kClear)
      dense.set(place, 0, 0);
    else if (what == kAdd)
      dense.set(place, 0, multiply_add(first.get<T>(), a, b));
    else {
      store<T>(x.values, x.type, i, first.get<T>() * a + second.get<T>() * b);
      dense.set(place, 0, first.get<T>() * b - second.get<T>() * a);
    }
  }
  if (what == kDot && (sum = block_total(sum), threadIdx.x == 0))
    *static_cast<Value<T> *>(result) = sum;
}

// src/conversions.rs has its twin.
enum Conversion : Index { kCount, kCollect, kSpread };

// A thread has a row, or to spread the entries, an entry. Counts go where the
// offsets will be.
template <class T> KERNEL convert(Index what, Sparse sparse, Matrix matrix) {
  const View<T> dense(matrix, 0);
  const Index i = thread_number();
  if (what == kSpread) {
    if (i < sparse.count)
      dense.set(sparse.row(i), sparse.column(i), sparse.value<T>(i));
    return;
  }
  if (i >= sparse.rows)
    return;
  Index entry = what == kCount ? 0 : sparse.start(i);
  for (Index j = 0; j < sparse.columns; ++j) {
    if (is_zero(dense(i, j)))
      continue;
    if (what == kCollect && entry < sparse.count) {
      sparse.column_indices.set(entry, j + sparse.base);
      store<T>(sparse.values, sparse.type, entry, dense(i, j));
      if (sparse.row_indices.data)
        sparse.row_indices.set(entry, i + sparse.base);
    }
    ++entry;
  }
  if (what == kCount)
    sparse.offsets.set(i, entry);
}

} // namespace

EXPORT(sparse_multiply_rows, BASIC_TYPES(multiply_rows))
EXPORT(sparse_multiply_vector, BASIC_TYPES(multiply_vector))
EXPORT(sparse_scatter_vector, BASIC_TYPES(scatter_vector))
EXPORT(sparse_multiply, ALL_TYPES(multiply))
EXPORT(sparse_sample, ALL_TYPES(sample))
EXPORT(sparse_update, ALL_TYPES(update))
EXPORT(sparse_convert, ALL_TYPES(convert))

} // namespace maths
