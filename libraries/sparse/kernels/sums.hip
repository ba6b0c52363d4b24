// Sums and products of two sparse matrices. A thread has a row of the result.
#include "sparse.h"

namespace maths {
namespace {

// a b, or a + b. src/sums.rs has the twins of these two.
struct Terms {
  Sparse a, b;
  Index is_product;

  // Calls `visit` with each term's column, and its entries of a and b, or -1.
  template <class Visit> __device__ void for_row(Index row, Visit visit) const {
    a.for_row(row, [&](Index left) {
      if (is_product)
        b.for_row(a.column(left),
                  [&](Index right) { visit(b.column(right), left, right); });
      else
        visit(a.column(left), left, -1);
    });
    if (!is_product)
      b.for_row(row, [&](Index right) { visit(b.column(right), -1, right); });
  }
};

enum Step : Index { kMeasure, kGather, kCopy };

// Shell's sort, which needs no room.
__device__ void sort(const Indices &all, Index first, Index count) {
  Index gap = 1;
  while (gap < count / 3)
    gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3)
    for (Index i = first + gap; i < first + count; ++i) {
      const Index moved = all[i];
      Index place = i;
      for (; place - gap >= first && all[place - gap] > moved; place -= gap)
        all.set(place, all[place - gap]);
      all.set(place, moved);
    }
}

// Gathers a row's columns in its hash table, which starts full of -1, and
// leaves them sorted at the table's start.
__device__ Index gather(const Terms &terms, Index row, const Indices &table,
                        Index first, Index size) {
  terms.for_row(row, [&](Index column, Index, Index) {
    Index slot = unsigned(column * 2654435761u) * uint64_t(size) >> 32;
    while (table[first + slot] >= 0 && table[first + slot] != column)
      slot = slot + 1 == size ? 0 : slot + 1;
    table.set(first + slot, column);
  });
  Index count = 0;
  for (Index slot = 0; slot < size; ++slot)
    if (const Index column = table[first + slot]; column >= 0)
      table.set(first + count++, column);
  sort(table, first, count);
  return count;
}

// Each step leaves numbers that must become running sums before the next.
KERNEL find_pattern(Index step, Terms terms, int64_t *starts, Indices tables,
                    Sparse c) {
  const Index row = thread_number();
  if (row >= c.rows)
    return;
  if (step == kMeasure) {
    Index count = 0;
    terms.for_row(row, [&](Index, Index, Index) { ++count; });
    starts[row] = 2 * lesser(count, c.columns);
  } else if (step == kGather) {
    c.offsets.set(row, gather(terms, row, tables, starts[row],
                              starts[row + 1] - starts[row]));
  } else {
    for (Index entry = c.start(row); entry < c.start(row + 1); ++entry)
      c.column_indices.set(entry,
                           tables[starts[row] + entry - c.start(row)] + c.base);
  }
}

// c = alpha a b + beta c, or alpha a + beta b, where c has every column,
// sorted.
template <class T>
KERNEL find_values(Terms terms, Scalar alpha, Scalar beta, Sparse c) {
  const Index row = thread_number();
  if (row >= c.rows)
    return;
  T *const values = static_cast<T *>(c.values);
  const T first = alpha.get<T>(), second = beta.get<T>();
  const Index start = c.start(row), end = c.start(row + 1);
  for (Index entry = start; entry < end; ++entry)
    values[entry] =
        terms.is_product && !is_zero(second) ? second * values[entry] : T(0);
  terms.for_row(row, [&](Index column, Index left, Index right) {
    const Index entry = Sparse::first_where(
        start, end, [&](Index at) { return c.column(at) >= column; });
    T term = left < 0 ? second : first * terms.a.value<T>(left);
    if (right >= 0)
      term = term * terms.b.value<T>(right);
    if (entry < end)
      values[entry] += term;
  });
}

} // namespace

EXPORT(sparse_find_pattern, find_pattern)
EXPORT(sparse_find_values, BASIC_TYPES(find_values))

} // namespace maths
