// A pass of plain complex numbers on a GPU, whose length is a power of two.
//
// A thread keeps 16 points in registers, evenly spaced over its line. They come
// straight from memory and go straight back, and shared memory only deals them
// out again between the stages, which are Stockham's.
#include "pass.h"

namespace maths {
namespace {

constexpr int kPoints = 16;

// Multiplies each point by a root to the power of its index. `power` gives the
// powers of two, and the others are their products.
template <int kRadix, class C, class Power>
__device__ void turn(C (&x)[kRadix], Power power) {
  C factors[kRadix];
#pragma unroll
  for (int i = 1; i < kRadix; ++i) {
    const int lowest = i & -i;
    factors[i] = i == lowest ? power(i) : factors[lowest] * factors[i - lowest];
    x[i] = x[i] * factors[i];
  }
}

// A thread's line, and its first point. Neighbouring threads get whatever lies
// side by side in memory.
struct Seat {
  int line, first;

  template <class R>
  __device__ Seat(const Points<R> &points, int line_bits, int gap_bits) {
    const bool is_across = points.line_step < points.point_step;
    line = is_across ? threadIdx.x & ((1 << line_bits) - 1)
                     : threadIdx.x >> gap_bits;
    first = is_across ? threadIdx.x >> line_bits
                      : threadIdx.x & ((1 << gap_bits) - 1);
  }
};

// The last stage, of a smaller radix, leaves each point where it is.
template <int kRadix, class C>
__device__ void finish(C (&x)[kPoints], const C *roots, int first, int gap) {
  constexpr int kGroups = kPoints / kRadix;
#pragma unroll
  for (int group = 0; group < kGroups; ++group) {
    C own[kRadix];
#pragma unroll
    for (int i = 0; i < kRadix; ++i)
      own[i] = x[group + i * kGroups];
    turn(own, [&](int i) { return roots[(first + group * gap) * i]; });
    butterfly(own, roots, 0);
#pragma unroll
    for (int i = 0; i < kRadix; ++i)
      x[group + i * kGroups] = own[i];
  }
}

template <class R>
__global__ void __launch_bounds__(kThreads, kIsDouble<R> ? 2 : 3)
    transform(Pass pass, Index length_bits, Index lines_bits) {
  using C = Complex<R>;
  extern __shared__ __attribute__((aligned(16))) unsigned char memory[];
  const int bits = length_bits, gap_bits = bits - 4, gap = 1 << gap_bits;
  const Block block(pass, lines_bits);
  const Points<R> from(block, pass.from), to(block, pass.to);
  const C *const roots = static_cast<const C *>(pass.roots);
  // The gaps keep threads from meeting in a bank.
  const auto shared = [&](int line, int point) -> C & {
    return reinterpret_cast<C *>(
        memory)[line * (17 * gap | 1) + point + (point >> 4)];
  };

  Seat seat(from, lines_bits, gap_bits);
  const int line = lesser(seat.line, block.count - 1);
  const C *const source =
      from.data + line * from.line_step + seat.first * from.point_step;
  C x[kPoints];
#pragma unroll
  for (int i = 0; i < kPoints; ++i)
    x[i] = conjugate_if(pass.from.flags & End::kConjugatedFirst,
                        source[i * (gap * from.point_step)]);
  if (pass.fine_turns) {
    const Index angle = block.start(pass.turns) + line * pass.turns[0];
    const C common = between<R>(pass, angle * seat.first);
    turn(x, [&](int i) { return between<R>(pass, angle * (gap * i)); });
#pragma unroll
    for (int i = 0; i < kPoints; ++i)
      x[i] = x[i] * common;
  }

  // The stages so far have made transforms of 2^done points.
  for (int done = 0; done + 4 <= bits; done += 4) {
    const int within = seat.first & ((1 << done) - 1);
    if (done > 0)
      turn(x, [&](int i) { return roots[(within << (gap_bits - done)) * i]; });
    butterfly(x, roots, 0);
    if (done + 4 == bits)
      break;
    if (done > 0)
      __syncthreads();
#pragma unroll
    for (int i = 0; i < kPoints; ++i)
      shared(seat.line, (seat.first - within) * 16 + within + (i << done)) =
          x[i];
    __syncthreads();
    seat = Seat(to, lines_bits, gap_bits);
#pragma unroll
    for (int i = 0; i < kPoints; ++i)
      x[i] = shared(seat.line, seat.first + i * gap);
  }
  if (bits % 4 == 1)
    finish<2>(x, roots, seat.first, gap);
  else if (bits % 4 == 2)
    finish<4>(x, roots, seat.first, gap);
  else if (bits % 4 == 3)
    finish<8>(x, roots, seat.first, gap);

  const bool conjugates = bool(pass.to.flags & End::kConjugatedFirst) !=
                          bool(pass.to.flags & End::kConjugatedLast);
  C *const target =
      to.data + seat.line * to.line_step + seat.first * to.point_step;
  if (seat.line < block.count)
#pragma unroll
    for (int i = 0; i < kPoints; ++i)
      target[i * (gap * to.point_step)] = conjugate_if(conjugates, x[i]);
}

} // namespace

EXPORT(fft_pass_of_powers, transform<float>, transform<double>)

} // namespace maths
