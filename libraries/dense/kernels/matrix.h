// A batch of matrices in any of BLAS's storage schemes. src/matrix.rs has its
// twin, and says what the fields mean.
#pragma once
#include "../../common/kernels/numbers.h"

namespace maths {

struct Matrix {
  enum : int {
    kListed = 1,
    kConjugated = 2,
    kMirrored = 4,
    kHermitian = 8,
    kUnitDiagonal = 16,
    kOnes = 32
  };

  void *data;
  Index offset, rows, columns, row_step, column_step, batch_step, below, above;
  Type type;
  int flags, row_bend, column_bend;

  __device__ bool has(int flag) const { return flags & flag; }
  __device__ bool holds(Index row, Index column) const {
    return row - column <= below && column - row <= above;
  }
};

// One member of a batch.
template <class T> struct View {
  using V = Value<T>;
  const Matrix &matrix;
  void *data;
  Index offset;

  __device__ View(const Matrix &matrix, Index member)
      : matrix(matrix), data(matrix.has(Matrix::kListed) && matrix.data
                                 ? static_cast<void **>(matrix.data)[member]
                                 : matrix.data),
        offset(matrix.offset + member * matrix.batch_step) {}

  __device__ V load_at(Index place) const {
    return conjugate_if(matrix.has(Matrix::kConjugated),
                        load<T>(data, matrix.type, offset + place));
  }

  // These two are for a matrix that is not packed, and ignore its structure.
  __device__ V operator()(Index row, Index column) const {
    return load_at(row * matrix.row_step + column * matrix.column_step);
  }
  __device__ void set(Index row, Index column, V value) const {
    store_at(row * matrix.row_step + column * matrix.column_step, value);
  }

  // Any element, whether it is stored or implied.
  __device__ V get(Index row, Index column) const {
    if (matrix.has(Matrix::kOnes) ||
        (row == column && matrix.has(Matrix::kUnitDiagonal)))
      return 1;
    const bool is_mirror =
        matrix.has(Matrix::kMirrored) && !matrix.holds(row, column);
    const Index i = is_mirror ? column : row, j = is_mirror ? row : column;
    if (!matrix.holds(i, j))
      return 0;
    return conjugate_if(is_mirror && matrix.has(Matrix::kHermitian),
                        in_form(load_at(place(i, j)), i, j));
  }

  // Stores an element that the matrix holds.
  __device__ void put(Index row, Index column, V value) const {
    store_at(place(row, column), in_form(value, row, column));
  }

  // A Hermitian matrix has a real diagonal, whatever is stored.
  __device__ V in_form(V value, Index row, Index column) const {
    return row == column && matrix.has(Matrix::kHermitian) ? V(real(value))
                                                           : value;
  }

  __device__ void store_at(Index place, V value) const {
    store<T>(data, matrix.type, offset + place,
             conjugate_if(matrix.has(Matrix::kConjugated), value));
  }

private:
  __device__ Index place(Index row, Index column) const {
    return row * matrix.row_step + column * matrix.column_step +
           matrix.row_bend * (row * (row + 1) >> 1) +
           matrix.column_bend * (column * (column + 1) >> 1);
  }
};

// The element that a thread is given. A block covers 2^row_bits rows and
// 2^column_bits columns of as many members as then fill it.
struct Place {
  Index row, column, member;

  __device__ Place(Index rows, Index columns, Index row_bits,
                   Index column_bits) {
    const unsigned down = ((rows - 1) >> row_bits) + 1;
    const unsigned across = ((columns - 1) >> column_bits) + 1;
    const unsigned rest = threadIdx.x >> row_bits;
    row = (Index(blockIdx.x % down) << row_bits) +
          (threadIdx.x & ((1u << row_bits) - 1));
    column = (Index(blockIdx.x / down % across) << column_bits) +
             (rest & ((1u << column_bits) - 1));
    member = Index(blockIdx.x / down / across) *
                 (kThreads >> (row_bits + column_bits)) +
             (rest >> column_bits);
  }

  __device__ bool is_in(const Matrix &matrix, Index count) const {
    return row < matrix.rows && column < matrix.columns && member < count &&
           matrix.holds(row, column);
  }
};

// The terms that a block sums, and of which member.
struct Terms {
  Index member, first, end;

  __device__ Terms(Index number, Index depth, Index slice)
      : member(slice ? 0 : number), first(number * slice),
        end(slice ? lesser(depth, first + slice) : depth) {}
};

// Where a product goes: d = alpha * product + beta * c.
struct Sink {
  Matrix d, c;
  Scalar alpha, beta;
};

template <class T> struct Outlet {
  using V = Value<T>;
  View<T> d, c;
  V alpha, beta;

  __device__ Outlet(const Sink &sink, Index member)
      : d(sink.d, member), c(sink.c, member), alpha(sink.alpha.get<T>()),
        beta(sink.beta.get<T>()) {}

  // As in the reference BLAS, c is not read when beta is zero. A CPU gains from
  // being told that the columns are contiguous.
  template <bool kIsContiguous = false>
  __device__ void give(Index row, Index column, V product) const {
    if (row >= d.matrix.rows || column >= d.matrix.columns ||
        !d.matrix.holds(row, column))
      return;
    const auto place = [&](const Matrix &matrix) {
      return (kIsContiguous ? row : row * matrix.row_step) +
             column * matrix.column_step;
    };
    V value = alpha * product;
    if (!is_zero(beta))
      value = multiply_add(
          beta, c.in_form(c.load_at(place(c.matrix)), row, column), value);
    d.store_at(place(d.matrix), d.in_form(value, row, column));
  }
};

} // namespace maths
