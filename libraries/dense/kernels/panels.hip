// Products for CPUs. A block is a few vector registers of rows, so each thread
// has one row, and keeps a few columns of it in registers.
#include "matrix.h"

namespace maths {
namespace {

// src/panels.rs has the twins of these five.
constexpr int kColumns = 6, kGroups = 16, kPackedTerms = 256, kMostPanels = 32;
constexpr int kRowsInBlock = 16;

// Copies `a` into panels of a block's rows, in the order in which they are
// read.
template <class T> KERNEL pack(Value<T> *panels, Matrix a) {
  const unsigned down = (a.rows + blockDim.x - 1) / blockDim.x;
  const unsigned across = (a.columns + kPackedTerms - 1) / kPackedTerms;
  const Index panel = blockIdx.x % down, member = blockIdx.x / down / across;
  const Index first = Index(blockIdx.x / down % across) * kPackedTerms;
  const Index row = panel * blockDim.x + threadIdx.x;
  const View<T> from(a, member);
  Value<T> *const to =
      panels + (member * down + panel) * a.columns * blockDim.x + threadIdx.x;
  const auto copy = [&](Index start) {
    for (Index k = first; k < lesser(a.columns, first + kPackedTerms); ++k)
      to[k * blockDim.x] =
          row < a.rows ? from.load_at(start + k * a.column_step) : Value<T>(0);
  };
  a.row_step == 1 ? copy(row) : copy(row * a.row_step);
}

// The columns of `b`, and those of the sink, are contiguous.
template <class T>
KERNEL multiply_panels(Sink sink, const Value<T> *panels, Matrix b) {
  using V = Value<T>;
  const unsigned down = (sink.d.rows + blockDim.x - 1) / blockDim.x;
  const unsigned across =
      (b.columns + kColumns * kGroups - 1) / (kColumns * kGroups);
  const Index panel = blockIdx.x % down, member = blockIdx.x / down / across;
  const Index first = Index(blockIdx.x / down % across) * kColumns * kGroups;
  const Index top = panel * blockDim.x,
              end = lesser(b.columns, first + kColumns * kGroups);
  const V *const left =
      panels + (member * down + panel) * b.rows * blockDim.x + threadIdx.x;
  const View<V> right(b, member);
  const Outlet<T> out(sink, member);
  const Index depth = is_zero(out.alpha) ? 0 : b.rows;
  for (Index side = first; side < end; side += kColumns) {
    if (top - (side + kColumns) > sink.d.below ||
        side - (top + blockDim.x) > sink.d.above)
      continue;
    const V *columns[kColumns];
    V sums[kColumns] = {};
#pragma unroll
    for (int j = 0; j < kColumns; ++j)
      columns[j] = static_cast<const V *>(right.data) + right.offset +
                   lesser(side + j, end - 1) * b.column_step;
#pragma unroll 2
    for (Index k = 0; k < depth; ++k)
#pragma unroll
      for (int j = 0; j < kColumns; ++j)
        sums[j] = multiply_add(left[k * blockDim.x], columns[j][k], sums[j]);
#pragma unroll
    for (int j = 0; j < kColumns; ++j)
      out.template give<true>(top + threadIdx.x, side + j, sums[j]);
  }
}

// A matrix with contiguous columns, times a vector. A block has `panels` panels
// of rows, and sweeps down a few columns at a time, so that it reads long runs.
template <class T>
KERNEL multiply_columns(Sink sink, Matrix a, Matrix x, Index slice,
                        Index panels) {
  constexpr int kTogether = 8;
  const unsigned each = panels * blockDim.x, down = (a.rows + each - 1) / each;
  const Index top = Index(blockIdx.x % down) * each;
  const Outlet<T> out(sink, blockIdx.x / down);
  const Terms terms(blockIdx.x / down, is_zero(out.alpha) ? 0 : a.columns,
                    slice);
  const View<T> matrix(a, terms.member), vector(x, terms.member);
  const int rows = lesser<Index>(each, a.rows - top);
  const int whole = rows / blockDim.x, lane = threadIdx.x;
  const bool has_rest = whole * int(blockDim.x) + lane < rows;
  T sums[kMostPanels + 1];
  for (int panel = 0; panel <= whole; ++panel)
    sums[panel] = 0;
  const auto sweep = [&](Index first, auto count) {
    const T *const own = static_cast<const T *>(matrix.data) + matrix.offset +
                         top + first * a.column_step + lane;
    T factors[count];
#pragma unroll
    for (int k = 0; k < count; ++k)
      factors[k] = vector(first + k, 0);
    const auto add = [&](Index panel) {
      T sum = sums[panel];
#pragma unroll
      for (int k = 0; k < count; ++k)
        sum += own[panel * blockDim.x + k * a.column_step] * factors[k];
      sums[panel] = sum;
    };
#pragma unroll 1
    for (Index panel = 0; panel < whole; ++panel)
      add(panel);
    if (has_rest)
      add(whole);
  };
  Index first = terms.first;
  for (; first + kTogether <= terms.end; first += kTogether)
    sweep(first, std::integral_constant<int, kTogether>());
  for (; first < terms.end; ++first)
    sweep(first, std::integral_constant<int, 1>());
  for (int panel = 0; panel * int(blockDim.x) < rows; ++panel)
    out.give(top + panel * blockDim.x + lane, 0, sums[panel]);
}

// A matrix with contiguous rows, times a contiguous vector. A block has as many
// rows as threads. All threads share each row, and then each adds up one's
// parts.
template <class T>
KERNEL multiply_rows(Sink sink, Matrix a, Matrix x, Index slice) {
  constexpr int kTogether = 4;
  __shared__ T parts[kRowsInBlock][kRowsInBlock];
  const unsigned down = (a.rows + kRowsInBlock - 1) / kRowsInBlock;
  const Index top = Index(blockIdx.x % down) * kRowsInBlock;
  const Outlet<T> out(sink, blockIdx.x / down);
  const Terms terms(blockIdx.x / down, is_zero(out.alpha) ? 0 : a.columns,
                    slice);
  const View<T> matrix(a, terms.member), vector(x, terms.member);
  const int rows = lesser<Index>(kRowsInBlock, a.rows - top);
  for (int first = 0; first < rows; first += kTogether) {
    T sums[kTogether] = {};
    const auto add = [&](Index k) {
#pragma unroll
      for (int i = 0; i < kTogether; ++i) {
        const Index row = top + lesser(first + i, rows - 1);
        sums[i] = multiply_add(matrix.load_at(row * a.row_step + k),
                               vector.load_at(k), sums[i]);
      }
    };
    Index k = terms.first;
    for (; k + kRowsInBlock <= terms.end; k += kRowsInBlock)
      add(k + threadIdx.x);
    if (k + threadIdx.x < terms.end)
      add(k + threadIdx.x);
#pragma unroll
    for (int i = 0; i < kTogether; ++i)
      parts[first + i][threadIdx.x] = sums[i];
  }
  __syncthreads();
  if (int(threadIdx.x) >= rows)
    return;
  T sum = 0;
  for (int part = 0; part < kRowsInBlock; ++part)
    sum += parts[threadIdx.x][part];
  out.give(top + threadIdx.x, 0, sum);
}

} // namespace

EXPORT(dense_multiply_rows, BASIC_TYPES(multiply_rows))
EXPORT(dense_multiply_columns, REAL_TYPES(multiply_columns))
EXPORT(dense_pack, ALL_TYPES(pack))
EXPORT(dense_multiply_panels, ALL_TYPES(multiply_panels))

} // namespace maths
