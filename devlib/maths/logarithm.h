// The logarithm, for the functions that are built on it.
#pragma once
#include "native.h"
#include "polynomials.h"

namespace maths {

// A positive number as `(1 + offset) * 2^exponent`, where `1 + offset` lies
// between the square roots of a half and of two.
template <class T> struct NearOne {
  T offset, exponent;
};

template <class T> HELPER NearOne<T> near_one(T x) {
  const bool denormal = x < smallest_normal<T>;
  const Bits<T> lowest = bits(T(0.70710678118654752));
  const Bits<T> shifted =
      bits(denormal ? x * integers_from<T> : x) + (bits(T(1)) - lowest);
  const Bits<T> fraction = shifted & (bits(smallest_normal<T>) - 1);
  // The exponent's field becomes a number by way of the low bits of another.
  const T field =
      from_bits<T>(bits(integers_from<T>) | shifted >> fraction_bits<T>);
  constexpr T zero = integers_from<T> + bias<T>;
  return {from_bits<T>(fraction + lowest) - 1,
          field - (denormal ? zero + fraction_bits<T> : zero)};
}

// `result` where `x` is positive and finite, else the logarithm of `x`.
template <class T> HELPER T or_log_edge(T x, T result) {
  const T edge = x == 0 ? -infinity<T> : x < 0 ? not_a_number<T> : x;
  return is_positive_finite(x) ? result : edge;
}

// u = 2f / (2 + f), since log(1 + f) = 2 atanh(u / 2) = u + u^3 / 12 + ...
template <class T> HELPER Pair<T> atanh_argument(T f) {
  const T inverse = reciprocal(2 + f);
  const T u = 2 * f * inverse;
  return {u, inverse * fma(-u, f, 2 * (f - u))};
}

// log(1 + f), with about four bits to spare.
template <class T> HELPER Pair<T> log_near_one(T f) {
  const Pair<T> u = atanh_argument(f);
  const T square = u.high * u.high;
  return {u.high, fma(u.high * square, log_odd_tail(square), u.low)};
}

// `exponent * log(2) + rest`, for a rest below log(2) in size.
template <class T> HELPER Pair<T> add_log_of_power(T exponent, Pair<T> rest) {
  // The high part of the constant is short enough for its product to be exact.
  const Pair<T> sum = ordered_sum(exponent * short_ln2<T>.high, rest.high);
  return {sum.high, sum.low + fma(exponent, short_ln2<T>.low, rest.low)};
}

// For a positive, finite `x`, as is the next.
template <class T> HELPER Pair<T> log_pair(T x) {
  const NearOne<T> parts = near_one(x);
  return add_log_of_power(parts.exponent, log_near_one(parts.offset));
}

// With the ten or so spare bits that an exponential of its multiple needs.
template <class T> HELPER Pair<T> precise_log_pair(T x) {
  const NearOne<T> parts = near_one(x);
  const Pair<T> u = atanh_argument(parts.offset);
  Pair<T> square = exact_product(u.high, u.high);
  square.low = fma(2 * u.high, u.low, square.low);
  const Pair<T> factor =
      ordered_sum(twelfth<T>.high, fma(square.high, log_fifth_tail(square.high),
                                       twelfth<T>.low));
  const Pair<T> tail = square * u * factor;
  const Pair<T> sum = ordered_sum(u.high, tail.high);
  return normalised(add_log_of_power(
      parts.exponent, Pair<T>{sum.high, sum.low + (u.low + tail.low)}));
}

// In float, a longer polynomial is cheaper than a division.
HELPER float log(float x) {
  const auto [f, exponent] = near_one(x);
  const float rest = fma(f * log1p_tail(f), f, f);
  return or_log_edge(x, fma(exponent, ln2<float>.high, rest));
}
HELPER double log(double x) { return or_log_edge(x, log_pair(x).rounded()); }

template <class T> HELPER T log1p(T x) {
  const Pair<T> sum = exact_sum(T(1), x);
  const Pair<T> result = log_pair(sum.high);
  const T correction = sum.low * reciprocal(sum.high);
  const T finite = result.high + (result.low + correction);
  return fabs(x) < 1 / integers_from<T> / 2 ? x : or_log_edge(sum.high, finite);
}

template <class T> HELPER T log2(T x) {
  const NearOne<T> parts = near_one(x);
  const Pair<T> rest = log_near_one(parts.offset) * log2_e<T>;
  const Pair<T> sum = ordered_sum(parts.exponent, rest.high);
  return or_log_edge(x, sum.high + (sum.low + rest.low));
}

} // namespace maths
