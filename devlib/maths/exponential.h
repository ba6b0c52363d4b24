// The exponential, for the functions that are built on it.
#pragma once
#include "native.h"
#include "polynomials.h"

namespace maths {

// An integer `n`, as a number and in the form from which 2^n is made.
template <class T> struct Exponent {
  static constexpr T offset = rounder<T> + 2 * bias<T>;
  T biased;

  // The integer nearest to `x * factor`.
  static HELPER Exponent nearest(T x, T factor) {
    return {fma(x, factor, offset)};
  }

  HELPER T value() const { return biased - offset; }

  // `x * 2^n`, in two steps so that it can overflow or become denormal.
  HELPER T scale(T x) const {
    const Bits<T> half = bits(biased) >> 1;
    return x * from_bits<T>(half << fraction_bits<T>) *
           from_bits<T>((bits(biased) - half) << fraction_bits<T>);
  }
};

// Past this size, an argument makes the exponential infinite or zero.
template <class T> constexpr T exp_limit = by_format<T>(120, 800);

// e^r for |r| <= log(2) / 2.
template <class T> HELPER T exp_reduced(T r) {
  return horner(r, T(1), T(1), exp_tail(r));
}

// `factor * e^(x.high + x.low)`, for a factor that is not far from 1.
template <class T> HELPER T portable_scaled_exp(Pair<T> x, T factor) {
  const T high = clamp(x.high, -exp_limit<T>, exp_limit<T>);
  const T low = high == x.high ? x.low : T(0);
  const auto n = Exponent<T>::nearest(high, log2_e<T>.high);
  const T r =
      fma(n.value(), -ln2<T>.high, high) + fma(n.value(), -ln2<T>.low, low);
  return n.scale(fma(factor * r, fma(r, exp_tail(r), T(1)), factor));
}

// `2^shift * e^x`
template <class T> HELPER T shifted_exp(T x, int shift) {
  x = clamp(x, -exp_limit<T>, exp_limit<T>);
  const auto n = Exponent<T>::nearest(x, log2_e<T>.high);
  const T r = fma(n.value(), -ln2<T>.low, fma(n.value(), -ln2<T>.high, x));
  const Exponent<T> shifted = {from_bits<T>(bits(n.biased) + shift)};
  return shifted.scale(exp_reduced(r));
}

template <class T> HELPER T portable_exp2(T x) {
  x = clamp(x, -2 * exp_limit<T>, 2 * exp_limit<T>);
  const Exponent<T> n = {x + Exponent<T>::offset};
  const T r = x - n.value();
  return n.scale(fma(r, exp2_tail(r), T(1)));
}

HELPER float scaled_exp(Pair<float> x, float factor) {
  return __hipparcos_native_scaled_exp(x.high, x.low, factor);
}
HELPER double scaled_exp(Pair<double> x, double factor) {
  return portable_scaled_exp(x, factor);
}

HELPER float exp(float x) { return __hipparcos_native_exp(x); }
HELPER double exp(double x) { return shifted_exp(x, 0); }

} // namespace maths
