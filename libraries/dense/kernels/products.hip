// Products of matrices that have no structure.
//
// A long sum is cut into slices of `slice` terms, so that there are enough
// blocks. Each slice's result is then a member of the sink's batch.
#include "matrix.h"

namespace maths {
namespace {

// A matrix times a vector. Either a warp sums each row, or a thread.
template <class T>
KERNEL multiply_vector(Sink sink, Matrix a, Matrix x, Index slice,
                       Index by_warps) {
  const unsigned each = by_warps ? kThreads / 32 : kThreads;
  const unsigned down = (a.rows + each - 1) / each;
  const Index top = Index(blockIdx.x % down) * each;
  const Outlet<T> out(sink, blockIdx.x / down);
  const Terms terms(blockIdx.x / down, is_zero(out.alpha) ? 0 : a.columns,
                    slice);
  const View<T> matrix(a, terms.member), vector(x, terms.member);
  Value<T> sum = 0;
  if (by_warps) {
    const Index row = top + threadIdx.x / 32, start = row * a.row_step;
    const auto add = [&](Index across, Index step) {
#pragma unroll 4
      for (Index k = terms.first + threadIdx.x % 32; k < terms.end; k += 32)
        sum = multiply_add(matrix.load_at(start + k * across),
                           vector.load_at(k * step), sum);
    };
    if (row < a.rows)
      x.row_step == 1 && a.column_step == 1 ? add(1, 1)
                                            : add(a.column_step, x.row_step);
    sum = group_total(sum, 32);
    if (threadIdx.x % 32 == 0)
      out.give(row, 0, sum);
  } else if (const Index row = top + threadIdx.x; row < a.rows) {
#pragma unroll 8
    for (Index k = terms.first; k < terms.end; ++k)
      sum = multiply_add(matrix.load_at(row + k * a.column_step), vector(k, 0),
                         sum);
    out.give(row, 0, sum);
  }
}

// A thread's share of a tile of kTile lines and kDepth terms, on its way from
// memory to shared memory. Threads read along whichever is contiguous.
template <class T, int kTile, int kDepth> struct Staged {
  using Tile = Value<T>[kDepth][kTile + 4];
  static constexpr int kShare = kTile * kDepth / kThreads;
  const View<T> view;
  const Index top;
  Value<T> share[kShare];

  template <class Visit> __device__ void for_each(Visit visit) {
    if (view.matrix.row_step == 1)
#pragma unroll
      for (int i = 0; i < kShare; ++i)
        visit(share[i], threadIdx.x % kTile,
              threadIdx.x / kTile + i * (kThreads / kTile), 1,
              view.matrix.column_step);
    else
#pragma unroll
      for (int i = 0; i < kShare; ++i)
        visit(share[i], threadIdx.x / kDepth + i * (kThreads / kDepth),
              threadIdx.x % kDepth, view.matrix.row_step, 1);
  }

  __device__ void fetch(Index first, Index end) {
    const int lines = lesser<Index>(kTile, view.matrix.rows - top);
    const int terms = lesser<Index>(kDepth, end - first);
    for_each([&](auto &value, int line, int k, Index down, Index across) {
      value = line < lines && k < terms
                  ? view.load_at((top + line) * down + (first + k) * across)
                  : Value<T>(0);
    });
  }

  __device__ void put(Tile &tile) {
    for_each([&](auto &value, int line, int k, Index, Index) {
      tile[k][line] = value;
    });
  }
};

// a times the transpose of b. Each thread makes kEach by kEach elements, in
// runs of 16 bytes, which neighbours read from shared memory with no conflict.
// It fetches the next terms while it sums those in shared memory.
template <class T>
KERNEL multiply_tiles(Sink sink, Matrix a, Matrix b, Index slice) {
  using V = Value<T>;
  constexpr int kEach = 4, kTile = 16 * kEach;
  constexpr int kDepth = sizeof(V) == 16 ? 8 : 16;
  using Operand = Staged<T, kTile, kDepth>;
  __shared__ __attribute__((aligned(16))) typename Operand::Tile left, right;
  const unsigned down = (a.rows + kTile - 1) / kTile;
  const unsigned across = (b.rows + kTile - 1) / kTile;
  const Index top = Index(blockIdx.x % down) * kTile;
  const Index side = Index(blockIdx.x / down % across) * kTile;
  const unsigned number = blockIdx.x / down / across;
  if (top - (side + kTile) > sink.d.below ||
      side - (top + kTile) > sink.d.above)
    return;
  const Terms terms(number, is_zero(sink.alpha.get<T>()) ? 0 : a.columns,
                    slice);
  Operand of_a{{a, terms.member}, top}, of_b{{b, terms.member}, side};
  const auto line = [](unsigned thread, int i) {
    constexpr int kRun = 16 / sizeof(V);
    return thread * kRun + i % kRun + i / kRun * 16 * kRun;
  };
  const unsigned x = threadIdx.x % 16, y = threadIdx.x / 16;
  V sums[kEach][kEach] = {};
  for (Index first = terms.first - kDepth; first < terms.end; first += kDepth) {
    of_a.fetch(first + kDepth, terms.end);
    of_b.fetch(first + kDepth, terms.end);
    if (first >= terms.first)
#pragma unroll 4
      for (int k = 0; k < kDepth; ++k)
#pragma unroll
        for (int j = 0; j < kEach; ++j)
#pragma unroll
          for (int i = 0; i < kEach; ++i)
            sums[j][i] = multiply_add(left[k][line(x, i)], right[k][line(y, j)],
                                      sums[j][i]);
    __syncthreads();
    of_a.put(left);
    of_b.put(right);
    __syncthreads();
  }
  // Through shared memory, neighbouring threads store neighbouring elements,
  // and the code that stores stands only once.
  const Outlet<T> out(sink, number);
#pragma unroll 1
  for (int turn = 0; turn < 2 * kEach; ++turn) {
    const bool is_own = y / 8 == turn % 2;
#pragma unroll
    for (int j = 0; j < kEach; ++j)
      if (is_own && j == turn / 2)
#pragma unroll
        for (int i = 0; i < kEach; ++i)
          left[y % 8][line(x, i)] = sums[j][i];
    __syncthreads();
#pragma unroll 1
    for (unsigned i = threadIdx.x; i < 8 * kTile; i += kThreads)
      out.give(top + i % kTile, side + line(turn % 2 * 8 + i / kTile, turn / 2),
               left[i / kTile][i % kTile]);
    __syncthreads();
  }
}

} // namespace

EXPORT(dense_multiply_vector, ALL_TYPES(multiply_vector))
EXPORT(dense_multiply_tiles, ALL_TYPES(multiply_tiles))
EXPORT(dense_multiply_integers, multiply_tiles<Integer>)

} // namespace maths
