// A pass of any length and layout.
#include "pass.h"

namespace maths {
namespace {

// Where a GPU keeps a block's lines: in shared memory, with a gap now and then,
// so that threads meet in no bank.
template <class R> struct Together {
  Complex<R> *const shared;
  const int bits;

  __device__ Complex<R> get(int line, int point) const {
    return shared[place(line, point)];
  }
  __device__ void set(int line, int point, Complex<R> value) const {
    shared[place(line, point)] = value;
  }
  __device__ int place(int line, int point) const {
    return (point << bits) + line + (point << bits >> 4);
  }
  __device__ static void meet() { __syncthreads(); }

  // Neighbouring threads get neighbouring lines.
  template <class Visit>
  __device__ void across(int lines, int points, Visit visit) const {
    const int line = threadIdx.x & ((1 << bits) - 1);
    if (line < lines)
      for (int point = threadIdx.x >> bits; point < points;
           point += kThreads >> bits)
        visit(line, point);
  }
  // Neighbouring threads get neighbouring points.
  template <class Visit>
  __device__ void along(int lines, int points, Visit visit) const {
    const int run_bits = 8 - lesser(bits, 4);
    for (int line = threadIdx.x >> run_bits; line < lines;
         line += kThreads >> run_bits)
      for (int point = threadIdx.x & ((1 << run_bits) - 1); point < points;
           point += 1 << run_bits)
        visit(line, point);
  }
  // Lends `visit` each point of lines that are contiguous in memory.
  template <bool kWrites, class Visit>
  __device__ void in_memory(int lines, int points, Complex<R> *data,
                            Index line_step, Visit visit) const {
    along(lines, points, [&](int line, int point) {
      visit(line, point, data[line * line_step + point]);
    });
  }
};

// On a CPU, a thread keeps a whole line to itself. A block is then one vector
// of lines, in which every index and every root is the same for all.
template <class R> struct Alone {
  // src/pass.rs has the twins of these two.
  static constexpr int bits = 4, kMostPoints = 16384 / sizeof(Complex<R>);
  R *const parts;

  __device__ Complex<R> get(int, int point) const {
    return {parts[2 * point], parts[2 * point + 1]};
  }
  __device__ void set(int, int point, Complex<R> value) const {
    parts[2 * point] = value.re, parts[2 * point + 1] = value.im;
  }
  __device__ static void meet() {}

  template <class Visit>
  __device__ void across(int, int points, Visit visit) const {
#pragma unroll 1
    for (int point = 0; point < points; ++point)
      visit(threadIdx.x, point);
  }
  template <class Visit>
  __device__ void along(int lines, int points, Visit visit) const {
    across(lines, points, visit);
  }
  // Neighbouring points move together, which spares a gather for each.
  template <bool kWrites, class Visit>
  __device__ void in_memory(int, int points, Complex<R> *data, Index line_step,
                            Visit visit) const {
    constexpr int kRun = 32 / sizeof(Complex<R>);
    Complex<R> *const own = data + threadIdx.x * line_step;
    int first = 0;
    for (; first + kRun <= points; first += kRun) {
      Complex<R> run[kRun], *const kept = own + first;
#pragma unroll
      for (int i = 0; i < kRun * !kWrites; ++i)
        run[i] = {kept[i].re, kept[i].im};
#pragma unroll
      for (int i = 0; i < kRun; ++i)
        visit(0, first + i, run[i]);
#pragma unroll
      for (int i = 0; i < kRun * kWrites; ++i)
        kept[i].re = run[i].re, kept[i].im = run[i].im;
    }
#pragma unroll 1
    for (; first < points; ++first)
      visit(0, first, own[first]);
  }
};

// The lines of one block.
template <class R, class Store> struct Lines : Block, Store {
  using C = Complex<R>;
  using Store::get, Store::set;
  const Pass &pass;

  __device__ Lines(const Pass &pass, Store store)
      : Block(pass, store.bits), Store(store), pass(pass) {}

  template <class Visit> __device__ void across(int points, Visit visit) const {
    Store::across(count, points, visit);
  }

  // Calls `plain` with each point's address, if the end is plain and contiguous
  // in some way, and otherwise `special` with its line's place and its index.
  template <bool kWrites, class Plain, class Special>
  __device__ void for_each(const End &end, Plain plain, Special special) const {
    const Index first = start(end.indices), offset = start(end.steps);
    const Points<R> points(*this, end);
    const Index line_step = points.line_step, point_step = points.point_step;
    const bool is_plain =
        !end.factors && !(end.flags & (End::kReal | End::kHalf));
    C *const data = points.data;
    const auto any = [&](int line, int point) {
      special(line, point, offset + line * end.steps[0],
              first + line * end.indices[0] + point * end.point_index);
    };
    if (is_plain && line_step == 1)
      across(pass.length, [&](int line, int point) {
        plain(line, point, data[line + point * point_step]);
      });
    else if (is_plain && point_step == 1)
      Store::template in_memory<kWrites>(count, pass.length, data, line_step,
                                         plain);
    else if (point_step < line_step)
      Store::along(count, pass.length, any);
    else
      across(pass.length, any);
  }

  __device__ void load() const {
    const End &end = pass.from;
    const bool conjugates = end.flags & End::kConjugatedFirst;
    for_each<false>(
        end,
        [&](int line, int point, C &at) {
          set(line, point, conjugate_if(conjugates, at));
        },
        [&](int line, int point, Index offset, Index index) {
          C value = 0;
          if (index < end.limit) {
            const bool is_mirror =
                end.flags & End::kHalf && 2 * index > end.limit;
            offset +=
                (is_mirror ? end.limit - index : index) * end.element_step;
            value = end.flags & End::kReal ? static_cast<R *>(end.data)[offset]
                                           : static_cast<C *>(end.data)[offset];
            value = conjugate_if(conjugates != is_mirror, value);
            if (end.factors)
              value = value * static_cast<const C *>(end.factors)[index];
          }
          set(line, point, value);
        });
  }

  __device__ void store() const {
    const End &end = pass.to;
    const bool first = end.flags & End::kConjugatedFirst,
               last = end.flags & End::kConjugatedLast;
    const auto result = [&](int line, int point) {
      return get(line, pass.places[point]);
    };
    for_each<true>(
        end,
        [&](int line, int point, C &at) {
          at = conjugate_if(first != last, result(line, point));
        },
        [&](int line, int point, Index offset, Index index) {
          if (index >= (end.flags & End::kHalf ? end.limit / 2 + 1 : end.limit))
            return;
          C value = conjugate_if(first, result(line, point));
          if (end.factors)
            value = value * static_cast<const C *>(end.factors)[index];
          offset += index * end.element_step;
          if (end.flags & End::kReal)
            static_cast<R *>(end.data)[offset] = value.re;
          else
            static_cast<C *>(end.data)[offset] = conjugate_if(last, value);
        });
  }

  // The factors between this pass and those before it.
  __device__ void turn() const {
    const Index first = start(pass.turns);
    across(pass.length, [&](int line, int point) {
      const Index angle = (first + line * pass.turns[0]) * point;
      set(line, point, get(line, point) * between<R>(pass, angle));
    });
  }

  // Turns each transform of `size` points into kRadix shorter ones, in place.
  template <int kRadix> __device__ void stage(int size) const {
    const C *const roots = static_cast<const C *>(pass.roots);
    const int gap = size / kRadix, groups = pass.length / size;
    // Exact for the numbers that fit in shared memory.
    const uint64_t inverse = (1u << 28) / gap + 1;
    across(pass.length / kRadix, [&](int line, int number) {
      const int group = number * inverse >> 28, k = number - group * gap;
      const int first = group * size + k;
      C x[kRadix];
#pragma unroll
      for (int i = 0; i < kRadix; ++i)
        x[i] = get(line, first + i * gap);
      butterfly(x, roots, pass.length / kRadix);
#pragma unroll
      for (int i = 0; i < kRadix; ++i)
        set(line, first + i * gap,
            i == 0 || gap == 1 ? x[i] : x[i] * roots[i * k * groups]);
    });
  }

  __device__ void transform() const {
    load();
    Store::meet();
    if (pass.fine_turns) {
      turn();
      Store::meet();
    }
    for (int number = 0, size = pass.length; number < pass.stages; ++number) {
      const int radix = pass.radices[number];
      if (radix == 8)
        stage<8>(size);
      else if (radix == 4)
        stage<4>(size);
      else if (radix == 2)
        stage<2>(size);
      else if (radix == 3)
        stage<3>(size);
      else if (radix == 5)
        stage<5>(size);
      else
        stage<7>(size);
      size /= radix;
      Store::meet();
    }
    store();
  }
};

template <class R> KERNEL transform_together(Pass pass) {
  extern __shared__ __attribute__((aligned(16))) unsigned char memory[];
  const Together<R> store = {reinterpret_cast<Complex<R> *>(memory),
                             pass.line_bits};
  Lines<R, Together<R>>(pass, store).transform();
}

template <class R> KERNEL transform_alone(Pass pass) {
  R parts[2 * Alone<R>::kMostPoints];
  const Lines<R, Alone<R>> lines(pass, {parts});
  if (int(threadIdx.x) < lines.count)
    lines.transform();
}

} // namespace

EXPORT(fft_pass, REAL_TYPES(transform_together))
EXPORT(fft_pass_on_cpu, REAL_TYPES(transform_alone))

} // namespace maths
