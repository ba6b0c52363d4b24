// Cube roots, reciprocal roots and the lengths of vectors.
#include "native.h"
#include "polynomials.h"

namespace maths {

// |x| as `cube * 8^exponent`, with the reciprocal cube root of `cube` to at
// least half the format's precision.
template <class T> struct CubeRoot {
  T cube, inverse;
  int exponent;
};

template <class T> HELPER CubeRoot<T> cube_root(T x) {
  const Split<T> parts = split(fabs(x));
  // The offset keeps the dividend positive.
  const int exponent = int(u32(parts.exponent + 1200) / 3) - 400;
  const int extra = parts.exponent - 3 * exponent;
  const T cube = parts.fraction * power_of_two<T>(extra);
  T y =
      rcbrt_estimate(parts.fraction) * (extra == 0   ? T(1)
                                        : extra == 1 ? T(0.79370052598409974)
                                                     : T(0.62996052494743658));
  if constexpr (sizeof(T) == 8)
    y = fma(y * T(1.0 / 3), fma(-cube * y, y * y, T(1)), y);
  return {cube, y, exponent};
}

template <class T> HELPER T cbrt(T x) {
  const auto [cube, y, exponent] = cube_root(x);
  const T root = cube * y * y;
  const Pair<T> cubed = exact_product(root, root) * root;
  const T excess = (cubed.high - cube) + cubed.low;
  const T size = fma(excess, y * y * T(-1.0 / 3), root);
  return can_split(x) ? copysign(size * power_of_two<T>(exponent), x)
                      : flushed(x);
}

template <class T> HELPER T rcbrt(T x) {
  const auto [cube, y, exponent] = cube_root(x);
  const Pair<T> one = exact_product(y, y) * y * cube;
  const T size = fma(y * T(1.0 / 3), (1 - one.high) - one.low, y);
  return can_split(x) ? copysign(size * power_of_two<T>(-exponent), x) : 1 / x;
}

// The reciprocal square root of a pair near 1, all but correctly rounded.
template <class T> HELPER T precise_rsqrt(Pair<T> x) {
  const T y = rsqrt(x.high);
  const Pair<T> one = x * exact_product(y, y);
  const T lack = (1 - one.high) - one.low;
  return fma(y * lack, fma(lack, T(0.375), T(0.5)), y);
}

// The sum of the squares of a vector that was first multiplied by `factor`, a
// power of two, so that no square overflows or vanishes.
template <class T> struct Squares {
  Pair<T> sum;
  T factor, inverse_factor;
  bool has_infinity;
};

template <class T> HELPER Squares<T> squares(int count, const T *values) {
  T largest = smallest_normal<T>;
  for (int index = 0; index < count; ++index)
    largest = at_least(largest, fabs(values[index]));
  const T unit = from_bits<T>(bits(at_most(largest, 1 / smallest_normal<T>)) &
                              bits(infinity<T>));
  const T factor = from_bits<T>(2 * bits(T(1)) - bits(unit));
  Pair<T> sum = {0, 0};
  for (int index = 0; index < count; ++index)
    sum = sum + exact_product(values[index] * factor, values[index] * factor);
  return {sum, factor, unit, largest == infinity<T>};
}

template <class T> HELPER T norm(int count, const T *values) {
  const Squares<T> all = squares(count, values);
  // Two terms lose too little to be worth their errors.
  const T sum = count <= 2 ? all.sum.high : all.sum.rounded();
  return all.has_infinity ? infinity<T> : sqrt(sum) * all.inverse_factor;
}

template <class T> HELPER T rnorm(int count, const T *values) {
  const Squares<T> all = squares(count, values);
  const T finite = precise_rsqrt(all.sum) * all.factor;
  return all.has_infinity ? T(0) : all.sum.high == 0 ? infinity<T> : finite;
}

template <class T, class... Rest> HELPER T length(T first, Rest... rest) {
  const T values[] = {first, rest...};
  return norm(1 + sizeof...(rest), values);
}
template <class T, class... Rest> HELPER T rlength(T first, Rest... rest) {
  const T values[] = {first, rest...};
  return rnorm(1 + sizeof...(rest), values);
}

} // namespace maths

EXPORT_UNARY(cbrt)
EXPORT_UNARY(rcbrt)
EXPORT_UNARY(rsqrt)

// clang-format off
#define EXPORT_LENGTHS(T, f)                                                                   \
  EXPORT T __hipparcos_hypot##f(T a, T b) { return maths::length(a, b); }                      \
  EXPORT T __hipparcos_rhypot##f(T a, T b) { return maths::rlength(a, b); }                    \
  EXPORT T __hipparcos_norm3d##f(T a, T b, T c) { return maths::length(a, b, c); }             \
  EXPORT T __hipparcos_rnorm3d##f(T a, T b, T c) { return maths::rlength(a, b, c); }           \
  EXPORT T __hipparcos_norm4d##f(T a, T b, T c, T d) { return maths::length(a, b, c, d); }     \
  EXPORT T __hipparcos_rnorm4d##f(T a, T b, T c, T d) { return maths::rlength(a, b, c, d); }   \
  EXPORT T __hipparcos_norm##f(int n, const T *values) { return maths::norm(n, values); }      \
  EXPORT T __hipparcos_rnorm##f(int n, const T *values) { return maths::rnorm(n, values); }
// clang-format on

EXPORT_LENGTHS(float, f)
EXPORT_LENGTHS(double, )

EXPORT float __hipparcos_frsqrt_rn(float x) {
  using namespace maths;
  if (!is_positive_finite(x))
    return 1 / sqrt(x);
  const auto [fraction, exponent] = split(x);
  const float reduced = exponent & 1 ? 2 * fraction : fraction;
  return precise_rsqrt(Pair<float>{reduced, 0}) *
         power_of_two<float>(-(exponent >> 1));
}
