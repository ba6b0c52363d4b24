// Sines and cosines, for the functions that are built on them.
#pragma once
#include "polynomials.h"

namespace maths {

// An angle as a number of quarter turns, of which the low two bits count, and a
// rest of at most about an eighth of a turn.
template <class T> struct Reduced {
  Pair<T> rest;
  Bits<T> quarters;
};

template <class T> struct SinCos {
  T sin, cos;
};

// The 32 bits of 2 / pi that follow the first `position` of its table.
HELPER u32 two_over_pi_word(u32 position) {
  const u32 *word = two_over_pi_bits + position / 32;
  return u32((u64(word[0]) << 32 | word[1]) << position % 32 >> 32);
}

// Payne and Hanek's reduction. With x = m * 2^e, the bits of 2 / pi above
// 2^(1 - e) only add whole turns, so a window below them is multiplied by m.
template <class T> RARE Reduced<T> reduce_huge(T x) {
  constexpr int words = sizeof(T) == 4 ? 3 : 6;
  const Bits<T> unit = bits(smallest_normal<T>);
  const u64 m = (bits(x) & (unit - 1)) | unit;
  const int e = int(bits(x) >> fraction_bits<T>) - bias<T> - fraction_bits<T>;
  const u32 start = u32(e - 2 + two_over_pi_padding);

  // Each step shifts a word of the product into `top`, lowest first.
  u64 carry = 0, top = 0, below = 0;
#pragma unroll
  for (int index = words - 1; index >= 0; --index) {
    const u64 word = two_over_pi_word(start + 32 * index);
    const u64 low = word * u32(m) + u32(carry);
    carry = (carry >> 32) + (low >> 32) + word * (m >> 32);
    below = below >> 32 | top << 32;
    top = top >> 32 | low << 32;
  }

  // Two bits count quarter turns, and the others are read as a signed fraction.
  const u64 quarters = (top + (u64(1) << 61)) >> 62;
  const u64 negative = 0 - (top >> 61 & 1);
  top = (top << 2 | below >> 62) ^ negative;
  below = below << 2 ^ negative;
  constexpr int piece = sizeof(T) == 4 ? 21 : 42;
  Pair<T> size = {0, 0};
#pragma unroll
  for (int index = 1; index <= 3; ++index) {
    size = size +
           T(Bits<T>(top >> (64 - piece))) * power_of_two<T>(-piece * index);
    top = top << piece | below >> (64 - piece);
    below <<= piece;
  }
  const Pair<T> rest = normalised(size * half_pi<T>);
  return {negative ? -rest : rest, Bits<T>(quarters)};
}

// For an `x` that is not negative.
template <class T> HELPER Reduced<T> reduce(T x) {
  if (__builtin_expect(x > by_format<T>(0x1p17, 0x1p31) && x < infinity<T>, 0))
    return reduce_huge(x);
  const T biased = fma(x, two_over_pi<T>.high, rounder<T>);
  const T n = biased - rounder<T>;
  const T exact = fma(n, -half_pi<T>.high, x);
  const T rest = fma(n, -half_pi_third_part<T>, fma(n, -half_pi<T>.low, exact));
  const Pair<T> precise = exact_product(n, -half_pi<T>.low) + exact;
  const T error =
      (precise.high - rest) + fma(n, -half_pi_third_part<T>, precise.low);
  return {{rest, error}, bits(biased)};
}

// The values for an angle that is `quarters` quarter turns further on.
template <class T> HELPER SinCos<T> turned(SinCos<T> rest, Bits<T> quarters) {
  const bool odd = quarters & 1;
  return {
      flip_sign(odd ? rest.cos : rest.sin, quarters << (width<T> - 2)),
      flip_sign(odd ? rest.sin : rest.cos, (quarters + 1) << (width<T> - 2))};
}

template <class T> HELPER SinCos<T> sincos(T x) {
  const Reduced<T> angle = reduce(fabs(x));
  const T r = angle.rest.high, square = r * r;
  const SinCos<T> result =
      turned<T>({fma(r * square, sin_tail(square), r),
                 horner(square, T(1), T(-0.5), cos_tail(square))},
                angle.quarters);
  return {flip_sign(result.sin, bits(x)), result.cos};
}

template <class T> HELPER SinCos<T> sincospi(T x) {
  const T size = fabs(x);
  const T within_turn = fma(rint(size * T(0.5)), T(-2), size);
  const T biased = fma(within_turn, T(2), rounder<T>);
  const T r = fma(biased - rounder<T>, T(-0.5), within_turn), square = r * r;
  const SinCos<T> result = turned<T>(
      {fma(r, pi<T>.high, r * fma(square, sinpi_tail(square), pi<T>.low)),
       fma(square, cospi_tail(square), T(1))},
      bits(biased));
  // Adding zero makes an exact zero positive.
  return {flip_sign(result.sin + 0, bits(x)), result.cos + 0};
}

} // namespace maths
