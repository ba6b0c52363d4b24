// Triangular solves and incomplete factorisations, level by level, and
// tridiagonal solves.
#include "sparse.h"

namespace maths {
namespace {

// src/schedule.rs has its twin, and says what the fields mean.
struct Levels {
  const int *starts, *rows, *offsets, *columns, *entries, *diagonals;
  int *first_zero;

  // Calls `visit` with each turn of some levels, for each of `width` columns.
  // Only a grid of one block may have several levels.
  template <class Visit>
  __device__ void for_each(Index first, Index end, Index width,
                           Visit visit) const {
    for (Index level = first; level < end; ++level) {
      const Index start = starts[level], count = starts[level + 1] - start;
      for (Index i = thread_number(); i < count * width;
           i += Index(gridDim.x) * kThreads)
        width == 1 ? visit(start + i, 0) : visit(start + i % count, i / count);
      __syncthreads();
    }
  }

  __device__ void note_zero(int row) const { atomicMin(first_zero, row); }
};

// x = alpha b / a. If `diagonal` is not null, it replaces that of a.
template <class T>
KERNEL solve(Levels levels, Index first, Index end, Sparse a, const T *diagonal,
             Index is_unit, Scalar alpha, Matrix b, Matrix x) {
  const View<T> given(b, 0), unknown(x, 0);
  levels.for_each(first, end, x.columns, [&](Index turn, Index column) {
    const int row = levels.rows[turn];
    T rest = alpha.get<T>() * given(row, column);
    for (int i = levels.offsets[turn]; i < levels.offsets[turn + 1]; ++i)
      rest -=
          a.value<T>(levels.entries[i]) * unknown(levels.columns[i], column);
    if (!is_unit) {
      const int entry = levels.diagonals[row];
      const T pivot = diagonal    ? conjugate_if(a.is_conjugated, diagonal[row])
                      : entry < 0 ? T(0)
                                  : a.value<T>(entry);
      if (is_zero(pivot))
        levels.note_zero(row);
      rest = rest / pivot;
    }
    unknown.set(row, column, rest);
  });
}

// Calls `visit` with the pairs of entries, of two sorted ranges, that share a
// column.
template <class Visit>
__device__ void for_pairs(const Sparse &a, Index own, Index own_end,
                          Index other, Index other_end, Visit visit) {
  while (own < own_end && other < other_end) {
    const Index difference = a.column(own) - a.column(other);
    if (difference == 0)
      visit(own, other);
    own += difference <= 0, other += difference >= 0;
  }
}

// A pivot no larger than `least` is replaced, if `boosts`.
template <class T>
__device__ void factor_lu(const Levels &levels, const Sparse &a, int row,
                          bool boosts, Real<T> least, T boost) {
  T *const values = static_cast<T *>(a.values);
  const Index end = a.start(row + 1);
  for (Index entry = a.start(row); entry < end && a.column(entry) < row;
       ++entry) {
    const Index k = a.column(entry), pivot = levels.diagonals[k];
    if (pivot < 0 || is_zero(values[pivot]))
      continue;
    const T factor = values[entry] = values[entry] / values[pivot];
    for_pairs(
        a, entry + 1, end, pivot + 1, a.start(k + 1),
        [&](Index own, Index other) { values[own] -= factor * values[other]; });
  }
  const Index own = levels.diagonals[row];
  if (own >= 0 && boosts && magnitude(values[own]) <= least)
    values[own] = boost;
  if (own < 0 || is_zero(values[own]))
    levels.note_zero(row);
}

template <class T>
__device__ void factor_cholesky(const Levels &levels, const Sparse &a,
                                int row) {
  T *const values = static_cast<T *>(a.values);
  const Index start = a.start(row);
  for (Index entry = start; entry < a.start(row + 1) && a.column(entry) <= row;
       ++entry) {
    const Index k = a.column(entry), pivot = levels.diagonals[k];
    T rest = values[entry];
    for_pairs(a, start, entry, a.start(k), pivot, [&](Index own, Index other) {
      rest -= values[own] * conjugate(values[other]);
    });
    if (k == row && !(real(rest) > 0))
      levels.note_zero(row);
    if (k == row)
      values[entry] = sqrt(fabs(real(rest)));
    else if (pivot >= 0 && !is_zero(values[pivot]))
      values[entry] = rest / real(values[pivot]);
  }
}

// src/solves.rs has its twin.
enum Factorisation : Index { kLu, kBoostedLu, kCholesky };

template <class T>
KERNEL factor(Levels levels, Index first, Index end, Sparse a, Index what,
              Scalar least, Scalar boost) {
  levels.for_each(first, end, 1, [&](Index turn, Index) {
    if (what == kCholesky)
      factor_cholesky<T>(levels, a, levels.rows[turn]);
    else
      factor_lu<T>(levels, a, levels.rows[turn], what == kBoostedLu,
                   real(least.get<T>()), boost.get<T>());
  });
}

// A thread solves for a column of x, with row pivots. The diagonals have a
// column for each, and `upper` has room for three diagonals of each one's
// factor.
template <class T>
KERNEL solve_tridiagonal(Matrix below, Matrix middle, Matrix above, Matrix x,
                         T *upper) {
  const Index column = thread_number(), n = x.rows;
  if (column >= x.columns)
    return;
  struct Row {
    T terms[3], side;
  };
  const View<T> unknown(x, 0);
  const auto element = [&](const Matrix &diagonal, Index i) {
    return View<T>(diagonal, 0)(i, column);
  };
  const auto kept = [&](Index i, int term) -> T & {
    return upper[(3 * i + term) * x.columns + column];
  };
  Row own = {{element(middle, 0), n > 1 ? element(above, 0) : T(0), 0},
             unknown(0, column)};
  for (Index i = 0; i < n; ++i) {
    Row next = {{0, 0, 0}, 0};
    if (i + 1 < n)
      next = {{element(below, i + 1), element(middle, i + 1),
               i + 2 < n ? element(above, i + 1) : T(0)},
              unknown(i + 1, column)};
    const bool swaps = taxicab(next.terms[0]) > taxicab(own.terms[0]);
    const Row pivot = swaps ? next : own, other = swaps ? own : next;
    for (int term = 0; term < 3; ++term)
      kept(i, term) = pivot.terms[term];
    unknown.set(i, column, pivot.side);
    const T ratio = other.terms[0] / pivot.terms[0];
    own = {{other.terms[1] - ratio * pivot.terms[1],
            other.terms[2] - ratio * pivot.terms[2], 0},
           other.side - ratio * pivot.side};
  }
  T later[2] = {0, 0};
  for (Index i = n - 1; i >= 0; --i) {
    const T value =
        (unknown(i, column) - kept(i, 1) * later[0] - kept(i, 2) * later[1]) /
        kept(i, 0);
    later[1] = later[0], later[0] = value;
    unknown.set(i, column, value);
  }
}

} // namespace

EXPORT(sparse_solve, BASIC_TYPES(solve))
EXPORT(sparse_factor, BASIC_TYPES(factor))
EXPORT(sparse_solve_tridiagonal, BASIC_TYPES(solve_tridiagonal))

} // namespace maths
