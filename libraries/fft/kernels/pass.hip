// A pass of any length and layout, whose points stay in shared memory.
#include "pass.h"

namespace maths {
namespace {

// The lines of one block. With kFixedBits of zero or more, their number is
// known here, and a CPU makes one vector of them.
template <class R, int kFixedBits> struct Lines : Block {
  using C = Complex<R>;
  const Pass &pass;
  R *const shared;
  const int bits = kFixedBits < 0 ? pass.line_bits : kFixedBits;

  __device__ Lines(const Pass &pass, R *shared)
      : Block(pass, kFixedBits < 0 ? pass.line_bits : kFixedBits), pass(pass),
        shared(shared) {}

  // A vector wants the parts of its numbers apart, and a GPU wants a gap now
  // and then, so that threads meet in no bank.
  __device__ C get(int line, int point) const {
    if (kFixedBits >= 0)
      return {shared[(2 * point << bits) + line],
              shared[((2 * point + 1) << bits) + line]};
    return reinterpret_cast<C *>(shared)[place(line, point)];
  }
  __device__ void set(int line, int point, C value) const {
    if (kFixedBits >= 0)
      shared[(2 * point << bits) + line] = value.re,
                                   shared[((2 * point + 1) << bits) + line] =
                                       value.im;
    else
      reinterpret_cast<C *>(shared)[place(line, point)] = value;
  }
  __device__ int place(int line, int point) const {
    return (point << bits) + line + (point << bits >> 4);
  }

  // Neighbouring threads get neighbouring lines.
  template <class Visit> __device__ void across(int points, Visit visit) const {
    const int line = threadIdx.x & ((1 << bits) - 1);
    if (line < count)
      for (int point = threadIdx.x >> bits; point < points;
           point += kThreads >> bits)
        visit(line, point);
  }
  // Neighbouring threads get neighbouring points.
  template <class Visit> __device__ void along(Visit visit) const {
    const int run_bits = 8 - lesser(bits, 4);
    for (int line = threadIdx.x >> run_bits; line < count;
         line += kThreads >> run_bits)
      for (int point = threadIdx.x & ((1 << run_bits) - 1); point < pass.length;
           point += 1 << run_bits)
        visit(line, point);
  }

  // Calls `plain` with each point's address, if the end is plain and contiguous
  // in some way, and otherwise `special` with its line's place and its index.
  template <class Plain, class Special>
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
      along([&](int line, int point) {
        plain(line, point, data[line * line_step + point]);
      });
    else if (point_step < line_step)
      along(any);
    else
      across(pass.length, any);
  }

  __device__ void load() const {
    const End &end = pass.from;
    const bool conjugates = end.flags & End::kConjugatedFirst;
    for_each(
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
    for_each(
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
};

template <class R, int kFixedBits> KERNEL transform(Pass pass) {
  extern __shared__ __attribute__((aligned(16))) unsigned char memory[];
  const Lines<R, kFixedBits> lines(pass, reinterpret_cast<R *>(memory));
  lines.load();
  __syncthreads();
  if (pass.fine_turns) {
    lines.turn();
    __syncthreads();
  }
  for (int stage = 0, size = pass.length; stage < pass.stages; ++stage) {
    const int radix = pass.radices[stage];
    if (radix == 8)
      lines.template stage<8>(size);
    else if (radix == 4)
      lines.template stage<4>(size);
    else if (radix == 2)
      lines.template stage<2>(size);
    else if (radix == 3)
      lines.template stage<3>(size);
    else if (radix == 5)
      lines.template stage<5>(size);
    else
      lines.template stage<7>(size);
    size /= radix;
    __syncthreads();
  }
  lines.store();
}

} // namespace

EXPORT(fft_pass, transform<float, -1>, transform<double, -1>)
EXPORT(fft_pass_of_sixteen, transform<float, 4>, transform<double, 4>)

} // namespace maths
