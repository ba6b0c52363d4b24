// Triangular solves, and LU factorisation with row pivots.
#include "matrix.h"

namespace maths {
namespace {

// Replaces b by the x for which a x = b, unless `gate` is zero. A group of
// 2^row_bits threads solves for each column.
template <class T>
KERNEL substitute(Matrix a, Matrix b, Scalar gate, Index count, Index row_bits,
                  Index column_bits) {
  if (is_zero(gate.get<T>()))
    return;
  const Place at(1, b.columns, row_bits, column_bits);
  const bool works = at.column < b.columns && at.member < count;
  const View<T> triangle(a, works ? at.member : 0), x(b, works ? at.member : 0);
  const bool is_lower = a.above == 0;
  for (Index turn = 0; turn < a.rows; ++turn) {
    const Index j = is_lower ? turn : a.rows - 1 - turn;
    const Index first = is_lower ? j + 1 : greater<Index>(0, j - a.above);
    const Index end = is_lower ? lesser(a.rows, j + 1 + a.below) : j;
    Value<T> known = 0;
    if (works) {
      known = x(j, at.column);
      if (!a.has(Matrix::kUnitDiagonal))
        known = known / triangle.get(j, j);
      for (Index i = first + at.row; i < end; i += Index(1) << row_bits)
        x.set(i, at.column, x(i, at.column) - triangle.get(i, j) * known);
    }
    __syncthreads();
    if (works && at.row == 0)
      x.set(j, at.column, known);
  }
}

// The same for a CPU, and a triangle of at most kPanel rows. A thread keeps a
// column to itself, so all lanes want the same element of the triangle.
template <class T> KERNEL substitute_alone(Matrix a, Matrix b, Scalar gate) {
  // src/triangular.rs has its twin.
  constexpr int kPanel = 32;
  const unsigned across = (b.columns + blockDim.x - 1) / blockDim.x;
  const Index column = Index(blockIdx.x % across) * blockDim.x + threadIdx.x;
  if (is_zero(gate.get<T>()) || column >= b.columns)
    return;
  const View<T> triangle(a, blockIdx.x / across), x(b, blockIdx.x / across);
  // Rows are counted from the one that is solved first.
  const auto row = [&](Index i) { return a.above == 0 ? i : a.rows - 1 - i; };
  T known[kPanel];
  for (Index i = 0; i < a.rows; ++i) {
    T rest = x(row(i), column);
    for (Index k = 0; k < i; ++k)
      rest -= triangle(row(i), row(k)) * known[k];
    if (!a.has(Matrix::kUnitDiagonal))
      rest = rest / triangle(row(i), row(i));
    x.set(row(i), column, known[i] = rest);
  }
}

template <class T>
__device__ void swap_elements(const View<T> &view, Index row, Index other,
                              Index column) {
  const Value<T> first = view(row, column);
  view.set(row, column, view(other, column));
  view.set(other, column, first);
}

// A block factors one member's panel, which starts at element (start, start) of
// the whole matrix. Pivots count the whole matrix's rows from one.
template <class T>
KERNEL factor_panel(Matrix a, Indices pivots, Index pivot_step, Index start) {
  // A CPU gains from being told that the columns are contiguous.
  a.row_step = 1;
  const View<T> panel(a, blockIdx.x);
  for (Index j = 0; j < lesser(a.rows, a.columns); ++j) {
    if (pivots.data) {
      Peak<Real<T>> own = {0, -1};
      for (Index i = j + threadIdx.x; i < a.rows; i += blockDim.x)
        own = own + Peak<Real<T>>{taxicab(panel(i, j)), i};
      const Index best = block_total(own).index;
      if (threadIdx.x == 0)
        pivots.set(blockIdx.x * pivot_step + start + j, start + best + 1);
      for (Index k = threadIdx.x; k < a.columns; k += blockDim.x)
        swap_elements(panel, j, best, k);
      __syncthreads();
    }
    const Value<T> pivot = panel(j, j);
    for (Index i = j + 1 + threadIdx.x; i < a.rows; i += blockDim.x) {
      const Value<T> factor =
          is_zero(pivot) ? panel(i, j) : panel(i, j) / pivot;
      panel.set(i, j, factor);
      for (Index k = j + 1; k < a.columns; ++k)
        panel.set(i, k, panel(i, k) - factor * panel(j, k));
    }
    __syncthreads();
  }
}

// Makes the exchanges of rows from `first` up to `end`, or undoes them. A
// thread has a column. A pivot that is no row exchanges nothing.
template <class T>
KERNEL exchange_rows(Matrix a, Indices pivots, Index pivot_step, Index first,
                     Index end, Index undoes, Index count) {
  const Index number = Index(blockIdx.x) * blockDim.x + threadIdx.x;
  const Index member = number / a.columns, column = number % a.columns;
  if (member >= count)
    return;
  const View<T> view(a, member);
  for (Index turn = first; turn < end; ++turn) {
    const Index row = undoes ? end - 1 - (turn - first) : turn;
    const Index other = pivots[member * pivot_step + row] - 1;
    if (other != row && other >= 0 && other < a.rows)
      swap_elements(view, row, other, column);
  }
}

// Tells each member's first zero on the diagonal, from one, or else zero.
template <class T> KERNEL find_zero(Matrix a, int *places) {
  const View<T> view(a, blockIdx.x);
  Peak<int> own = {0, -1};
  for (Index i = threadIdx.x; i < lesser(a.rows, a.columns); i += blockDim.x)
    own = own + Peak<int>{0, is_zero(view(i, i)) ? i : -1};
  own = block_total(own);
  if (threadIdx.x == 0)
    places[blockIdx.x] = own.index + 1;
}

} // namespace

EXPORT(dense_substitute, BASIC_TYPES(substitute))
EXPORT(dense_substitute_alone, BASIC_TYPES(substitute_alone))
EXPORT(dense_factor_panel, BASIC_TYPES(factor_panel))
EXPORT(dense_exchange_rows, BASIC_TYPES(exchange_rows))
EXPORT(dense_find_zero, BASIC_TYPES(find_zero))

} // namespace maths
