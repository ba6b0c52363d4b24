// Large products on a GPU. Each operand is first copied into the order in which
// it is read, and padded with zeros. One kernel then serves every layout, reads
// whole cells of 16 bytes, and tests no bounds.
//
// An operand has lines, which are the rows of a and the columns of b. A panel
// is kLines lines, and a step is a few terms of a panel, in kThreads cells.
#include "matrix.h"

namespace maths {
namespace {

// src/packed.rs has the twins of these two.
constexpr int kLines = 128, kStepsTogether = 4;

using Floats = __hipparcos_floats4;
using Doubles = __hipparcos_doubles2;
using Words = __hipparcos_words4;

// Each format tells a thread which cell it packs, and what goes into it.
// `element` takes a line of the panel and a term of the step.

// Floats, term by term.
template <class T> struct ByTerms {
  using Stored = T;
  using Cell = Floats;
  static constexpr int kTerms = 8;

  __device__ static unsigned term() { return threadIdx.x / 4 % 8; }
  __device__ static unsigned quad() {
    return threadIdx.x / 32 * 4 + threadIdx.x % 4;
  }
  __device__ static unsigned place() { return term() * (kLines / 4) + quad(); }
  template <class Element> __device__ static Cell cell(Element element, bool) {
    const unsigned line = 4 * quad();
    return {element(line, term()), element(line + 1, term()),
            element(line + 2, term()), element(line + 3, term())};
  }
};

// The matrix units' formats. A warp's cells are its registers for 16 lines, of
// which each lane has two neighbours.
struct ByLanes {
  __device__ static unsigned place() { return threadIdx.x; }
  __device__ static unsigned line() { return threadIdx.x / 4 * 2; }
  __device__ static unsigned part() { return threadIdx.x % 4; }
};

struct Halves : ByLanes {
  using Stored = uint16_t;
  using Cell = Words;
  static constexpr int kTerms = 16;

  template <class Element>
  __device__ static Cell cell(Element element, bool is_left) {
    const auto pair = [&](unsigned own, unsigned term) {
      return element(line() + own, 4 * part() + term) |
             unsigned(element(line() + own, 4 * part() + term + 1)) << 16;
    };
    const Cell cell = {pair(0, 0), pair(0, 2), pair(1, 0), pair(1, 2)};
    return is_left ? cell.xzyw : cell;
  }
};

struct Wholes : ByLanes {
  using Stored = double;
  using Cell = Doubles;
  static constexpr int kTerms = 4;

  template <class Element> __device__ static Cell cell(Element element, bool) {
    return {element(line(), part()), element(line() + 1, part())};
  }
};

// The rows of `from` are the lines. `steps` is a multiple of kStepsTogether.
template <class Format>
KERNEL pack(typename Format::Cell *cells, Matrix from, Index steps,
            Index is_left) {
  const unsigned runs = steps / kStepsTogether;
  const unsigned panels = (from.rows + kLines - 1) / kLines;
  const View<typename Format::Stored> view(from, blockIdx.x / runs / panels);
  const Index top = Index(blockIdx.x / runs % panels) * kLines;
  const Index first =
      Index(blockIdx.x % runs) * kStepsTogether * Format::kTerms;
  const int lines = lesser<Index>(kLines, from.rows - top);
  const int terms = lesser<Index>(kThreads, from.columns - first);
  const Index corner = top * from.row_step + first * from.column_step;
  typename Format::Cell packed[kStepsTogether];
#pragma unroll
  for (int step = 0; step < kStepsTogether; ++step) {
    const auto element = [&](int line, int term) {
      term += step * Format::kTerms;
      return line < lines && term < terms
                 ? view.load_at(corner + line * from.row_step +
                                term * from.column_step)
                 : Value<typename Format::Stored>(0);
    };
    packed[step] = Format::cell(element, is_left);
  }
#pragma unroll
  for (int step = 0; step < kStepsTogether; ++step)
    cells[(Index(blockIdx.x) * kStepsTogether + step) * kThreads +
          Format::place()] = packed[step];
}

// A block's part of the result, which is one panel down and kPanels across.
template <class T, int kPanels> struct Tile {
  // The results pass through shared memory in slabs of so many columns.
  static constexpr int kSlab = 16, kPitch = kLines + 4;
  static constexpr int kColumns = kPanels * kLines;
  const Sink &sink;
  unsigned down, across, row, column, member;

  __device__ explicit Tile(const Sink &sink)
      : sink(sink), down((sink.d.rows + kLines - 1) / kLines),
        across((sink.d.columns + kColumns - 1) / kColumns),
        row(blockIdx.x % down), column(blockIdx.x / down % across),
        member(blockIdx.x / down / across) {}

  __device__ bool is_stored() const {
    const Index distance = Index(row) * kLines - Index(column) * kColumns;
    return distance - kColumns <= sink.d.below &&
           -distance - kLines <= sink.d.above;
  }
  __device__ bool has_terms() const { return !is_zero(sink.alpha.get<T>()); }
  __device__ Index left_panel(Index steps) const {
    return (Index(member) * down + row) * steps * kThreads;
  }
  // The last panel stands in for one beyond it, whose results are not stored.
  __device__ Index right_panel(Index steps, unsigned which) const {
    const unsigned panels = (sink.d.columns + kLines - 1) / kLines;
    const unsigned own = lesser(column * kPanels + which, panels - 1);
    return (Index(member) * panels + own) * steps * kThreads;
  }

  // `put` takes a slab's number, and writes the thread's sums into it. The code
  // that stores then stands only once, and neighbours store side by side.
  template <class Put> __device__ void give(Value<T> *slab, Put put) const {
    const Outlet<T> out(sink, member);
    const unsigned line = threadIdx.x % kLines;
#pragma unroll 1
    for (int number = 0; number < kColumns / kSlab; ++number) {
      __syncthreads();
      put(number);
      __syncthreads();
#pragma unroll 2
      for (int j = threadIdx.x / kLines; j < kSlab; j += kThreads / kLines)
        out.give(Index(row) * kLines + line,
                 Index(column) * kColumns + number * kSlab + j,
                 slab[j * kPitch + line]);
    }
  }
};

// A thread makes 2 by 2 squares of 4 by 4 elements. It fetches the next two
// steps while it sums those in shared memory.
template <class T>
__global__ void __launch_bounds__(kThreads, 2)
    multiply_floats(Sink sink, const Floats *left, const Floats *right,
                    Index steps) {
  constexpr int kSteps = 2, kCells = kSteps * kThreads;
  __shared__ Floats staged[2][2][kCells];
  const Tile<T, 1> tile(sink);
  if (!tile.is_stored())
    return;
  left += tile.left_panel(steps) + threadIdx.x;
  right += tile.right_panel(steps, 0) + threadIdx.x;
  // A warp is 8 threads down and 4 across.
  const unsigned x = threadIdx.x % 8 + threadIdx.x / 32 % 2 * 8;
  const unsigned y = threadIdx.x / 8 % 4 + threadIdx.x / 64 * 4;
  Floats sums[8][2] = {}, next[2][kSteps];
  const auto fetch = [&] {
#pragma unroll
    for (int i = 0; i < kSteps; ++i)
      next[0][i] = left[i * kThreads], next[1][i] = right[i * kThreads];
  };
  fetch();
  for (int rest = tile.has_terms() ? steps / kSteps : 0; rest > 0; --rest) {
    auto &own = staged[rest & 1];
#pragma unroll
    for (int i = 0; i < 2 * kSteps; ++i)
      own[i % 2][i / 2 * kThreads + threadIdx.x] = next[i % 2][i / 2];
    left += rest > 1 ? kCells : 0, right += rest > 1 ? kCells : 0;
    __syncthreads();
    fetch();
#pragma unroll
    for (int term = 0; term < 8 * kSteps; ++term) {
      const Floats columns[] = {own[1][term * 32 + y],
                                own[1][term * 32 + y + 16]};
#pragma unroll
      for (int i = 0; i < 2; ++i) {
        const Floats rows = own[0][term * 32 + x + i * 16];
#pragma unroll
        for (int j = 0; j < 8; ++j)
          sums[j][i] += rows * columns[j / 4][j % 4];
      }
    }
  }
  Floats *const slab = &staged[0][0][0];
  tile.give(reinterpret_cast<float *>(slab), [&](int number) {
#pragma unroll
    for (int j = 0; j < 8; ++j)
      if (number == j / 4 * 4 + y / 4)
#pragma unroll
        for (int i = 0; i < 2; ++i)
          slab[(y % 4 * 4 + j % 4) * (tile.kPitch / 4) + x + i * 16] =
              sums[j][i];
  });
}

// Each unit adds the product of 16 rows and 8 columns to `sums`. Those are the
// lane's first row in two columns, and then its second.
template <bool kIsBfloat> struct HalfUnit {
  using Stored = Narrow;
  using Cell = Words;
  using Sums = Floats;
  static constexpr int kAcross = 4, kAhead = 2;

  __device__ static void add(Sums &sums, Cell a, Cell b, int half) {
    const __hipparcos_words2 columns = half ? b.zw : b.xy;
    sums = kIsBfloat ? __hipparcos_native_mma_bf16(a, columns, sums)
                     : __hipparcos_native_mma_f16(a, columns, sums);
  }
};

struct DoubleUnit {
  using Stored = double;
  using Cell = Doubles;
  using Sums = double __attribute__((ext_vector_type(4)));
  static constexpr int kAcross = 2, kAhead = 4;

  __device__ static void add(Sums &sums, Cell a, Cell b, int half) {
    sums.xy = __hipparcos_native_mma_f64(a.x, b[half], sums.xy);
    sums.zw = __hipparcos_native_mma_f64(a.y, b[half], sums.zw);
  }
};

// A warp makes 4 by kAcross squares of 16 lines. It reads its registers
// straight from memory, kAhead steps early, and the first cache shares them
// between warps.
template <class Unit>
KERNEL multiply_on_units(Sink sink, const typename Unit::Cell *left,
                         const typename Unit::Cell *right, Index steps) {
  using T = typename Unit::Stored;
  constexpr int kAcross = Unit::kAcross, kAhead = Unit::kAhead;
  using Own = Tile<T, kAcross / 2>;
  __shared__ Value<T> slab[Own::kSlab * Own::kPitch];
  const Own tile(sink);
  if (!tile.is_stored())
    return;
  const unsigned lane = threadIdx.x % 32, x = threadIdx.x / 32 % 2 * 4,
                 y = threadIdx.x / 64 * kAcross;
  left += tile.left_panel(steps) + x * 32 + lane;
  right += tile.right_panel(steps, y / 8) + y % 8 * 32 + lane;
  typename Unit::Cell rows[kAhead][4], columns[kAhead][kAcross];
  typename Unit::Sums sums[kAcross][2][4] = {};
  const auto fetch = [&](int set) {
#pragma unroll
    for (int i = 0; i < 4; ++i)
      rows[set][i] = left[set * kThreads + i * 32];
#pragma unroll
    for (int j = 0; j < kAcross; ++j)
      columns[set][j] = right[set * kThreads + j * 32];
  };
#pragma unroll
  for (int set = 0; set < kAhead; ++set)
    fetch(set);
#pragma unroll 1
  for (int rest = tile.has_terms() ? steps / kAhead : 0; rest > 0; --rest) {
    const int advance = rest > 1 ? kAhead * kThreads : 0;
    left += advance, right += advance;
    // Halves are used so fast that warps which drift apart would miss that
    // cache.
    if (kAcross == 4)
      __syncthreads();
#pragma unroll
    for (int set = 0; set < kAhead; ++set) {
#pragma unroll
      for (int j = 0; j < 2 * kAcross; ++j)
#pragma unroll
        for (int i = 0; i < 4; ++i)
          Unit::add(sums[j / 2][j % 2][i], rows[set][i], columns[set][j / 2],
                    j % 2);
      fetch(set);
    }
  }
  tile.give(slab, [&](int number) {
    Value<T> *const own =
        slab + lane % 4 * 4 * tile.kPitch + x * 16 + lane / 4 * 2;
#pragma unroll
    for (int j = 0; j < kAcross; ++j)
      if (number == y + j)
#pragma unroll
        for (int k = 0; k < 32; ++k)
          own[(k % 2 * 2 + k / 16) * tile.kPitch + k / 4 % 4 * 16 + k / 2 % 2] =
              sums[j][k / 16][k / 4 % 4][k % 4];
  });
}

} // namespace

EXPORT(dense_pack_cells, pack<ByTerms<float>>, pack<ByTerms<Narrow>>,
       pack<Halves>, pack<Wholes>)
EXPORT(dense_multiply_floats, multiply_floats<float>, multiply_floats<Narrow>)
EXPORT(dense_multiply_on_units, multiply_on_units<HalfUnit<false>>,
       multiply_on_units<HalfUnit<true>>, multiply_on_units<DoubleUnit>)

} // namespace maths
