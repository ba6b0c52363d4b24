// Kernels with a thread for each element of the result, for any storage.
#include "matrix.h"

namespace maths {
namespace {

// d = alpha * a + beta * c.
template <class T>
KERNEL combine(Sink sink, Matrix a, Index count, Index row_bits,
               Index column_bits) {
  const Place at(sink.d.rows, sink.d.columns, row_bits, column_bits);
  if (!at.is_in(sink.d, count))
    return;
  const Outlet<T> out(sink, at.member);
  Value<T> value = 0;
  if (!is_zero(out.alpha))
    value = View<T>(a, at.member).get(at.row, at.column);
  // A copy keeps infinite parts of complex numbers as they are.
  if (out.alpha != Value<T>(1))
    value = out.alpha * value;
  if (!is_zero(out.beta))
    value += out.beta * out.c.get(at.row, at.column);
  out.d.put(at.row, at.column, value);
}

// How far from the diagonal a matrix reaches, to the left and to the right.
struct Reach {
  Index left, right;

  __device__ explicit Reach(const Matrix &matrix)
      : left(matrix.below), right(matrix.above) {
    if (matrix.has(Matrix::kMirrored))
      left = right = greater(left, right);
  }
};

template <class T>
KERNEL multiply_plainly(Sink sink, Matrix a, Matrix b, Index count,
                        Index row_bits, Index column_bits) {
  const Place at(sink.d.rows, sink.d.columns, row_bits, column_bits);
  if (!at.is_in(sink.d, count))
    return;
  const Outlet<T> out(sink, at.member);
  const View<T> left(a, at.member), right(b, at.member);
  const Reach of_a(a), of_b(b);
  const Index first =
      greater<Index>(0, greater(at.row - of_a.left, at.column - of_b.right));
  const Index last =
      lesser(a.columns - 1, lesser(at.row + of_a.right, at.column + of_b.left));
  Value<T> sum = 0;
  for (Index k = first; k <= last && !is_zero(out.alpha); ++k)
    sum = multiply_add(left.get(at.row, k), right.get(k, at.column), sum);
  sum = out.alpha * sum;
  if (!is_zero(out.beta))
    sum += out.beta * out.c.get(at.row, at.column);
  out.d.put(at.row, at.column, sum);
}

} // namespace

EXPORT(dense_combine, ALL_TYPES(combine))
EXPORT(dense_multiply_plainly, ALL_TYPES(multiply_plainly))

} // namespace maths
