// A sparse matrix. src/sparse.rs has its twin, and says what the fields mean.
#pragma once
#include "../../dense/kernels/matrix.h"

namespace maths {

struct Sparse {
  Indices offsets, row_indices, column_indices, order;
  void *values;
  Index rows, columns, count, base;
  Type type;
  int is_conjugated;

  // A row's entries have the places from its start to the next row's.
  __device__ Index start(Index row) const { return offsets[row] - base; }
  __device__ Index entry(Index place) const {
    return order.data ? order[place] : place;
  }
  __device__ Index column(Index entry) const {
    return column_indices[entry] - base;
  }
  template <class T> __device__ Value<T> value(Index entry) const {
    return conjugate_if(is_conjugated, load<T>(values, type, entry));
  }

  // For a matrix with no `order`.
  __device__ Index row(Index entry) const {
    if (row_indices.data)
      return row_indices[entry] - base;
    return first_where(0, rows,
                       [&](Index row) { return start(row + 1) > entry; });
  }

  template <class Visit> __device__ void for_row(Index row, Visit visit) const {
    for (Index place = start(row), end = start(row + 1); place < end; ++place)
      visit(entry(place));
  }

  // The first number in a range for which `holds` does, or else its end.
  template <class Test>
  __device__ static Index first_where(Index first, Index end, Test holds) {
    while (first < end) {
      const Index middle = (first + end) / 2;
      if (holds(middle))
        end = middle;
      else
        first = middle + 1;
    }
    return first;
  }
};

} // namespace maths
