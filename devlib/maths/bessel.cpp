// Bessel functions of integer order.
#include "bessel_polynomials.h"
#include "exponential.h"
#include "logarithm.h"
#include "trigonometry.h"

namespace maths {

template <class T> struct Kinds {
  T first, second;
};

// Both kinds beyond 8: with a = x - (2 * order + 1) * pi / 4, they are
// sqrt(2 / (pi x)) times (P cos a - Q sin a) and (P sin a + Q cos a).
template <int order, class T> HELPER Kinds<T> far_bessel(T x) {
  if (x == infinity<T>)
    return {0, 0};
  const T inverse = 1 / x, square = inverse * inverse;
  const T p = order ? hankel_p1(square) : hankel_p0(square);
  const T q = inverse * (order ? hankel_q1(square) : hankel_q0(square));
  const auto [sin, cos] = sincos(x);
  const T sin_a = order ? -(sin + cos) : sin - cos;
  const T cos_a = order ? sin - cos : sin + cos;
  const T size = T(0.56418958354775629) / sqrt(x);
  return {size * fma(p, cos_a, -q * sin_a), size * fma(p, sin_a, q * cos_a)};
}

template <class T> __attribute__((device)) T j0(T x) {
  x = fabs(x);
  if (x < T(1.5))
    return fma(x * x, j0_tail(x * x), T(1));
  return x <= 8 ? j0_middle(x) : far_bessel<0>(x).first;
}

template <class T> __attribute__((device)) T j1(T x) {
  const T size = fabs(x);
  if (size < 2)
    return x * j1_ratio(x * x);
  return flip_sign(size <= 8 ? j1_middle(size) : far_bessel<1>(size).first,
                   bits(x));
}

template <class T> __attribute__((device)) T y0(T x) {
  if (x < T(0.5))
    return fma(two_over_pi<T>.high * log(x), j0(at_least(x, T(0))),
               y0_regular(x * x));
  return x <= 8 ? y0_middle(x) : far_bessel<0>(x).second;
}

template <class T> __attribute__((device)) T y1(T x) {
  if (x <= 0)
    return log(x);
  if (x < 1)
    return fma(two_over_pi<T>.high * log(x), j1(x), x * y1_regular(x * x)) -
           two_over_pi<T>.high / x;
  return x <= 8 ? y1_middle(x) : far_bessel<1>(x).second;
}

// Climbs the recurrence f(k + 1) = (2k / x) f(k) - f(k - 1) from orders 0
// and 1.
template <class T> HELPER T climb(int order, T x, T previous, T current) {
  for (int k = 1; k < order && is_finite(current); ++k) {
    const T next = fma(2 * T(k) / x, current, -previous);
    previous = current;
    current = next;
  }
  return current;
}

// Below its order the first kind falls, and only descending is stable. This
// runs the recurrence down on the ratios f(k) / f(k - 1), from far enough above
// that the start does not matter.
template <class T> HELPER T descend(int order, T x) {
  T ratio = 0, product = 1;
  const long long start = order + 16LL + (long long)sqrt(40 * T(order));
  for (long long k = start; k >= 2; --k) {
    ratio = x / fma(-x, ratio, 2 * T(k));
    product *= k <= order ? ratio : T(1);
  }
  // The one of the first two orders that is further from a zero sets the scale.
  const T zeroth = j0(x), first = j1(x);
  return product * (fabs(first) > fabs(zeroth)
                        ? first
                        : zeroth * x / fma(-x, ratio, T(2)));
}

template <class T> HELPER T jn(int order, T x) {
  if (order < 2)
    return order < 0 ? not_a_number<T> : order == 0 ? j0(x) : j1(x);
  const T size = fabs(x);
  const T result = size > T(order) ? climb(order, size, j0(size), j1(size))
                                   : descend(order, size);
  return order & 1 ? flip_sign(result, bits(x)) : result;
}

template <class T> HELPER T yn(int order, T x) {
  if (order < 0)
    return not_a_number<T>;
  return order == 0 ? y0(x) : climb(order, x, y0(x), y1(x));
}

// `factor * e^x / sqrt(x)`
template <class T> HELPER T growing(T x, T factor) {
  x = at_most(x, exp_limit<T>);
  return scaled_exp(Pair<T>{x, 0}, factor / sqrt(x));
}

template <class T> HELPER T cyl_bessel_i0(T x) {
  x = fabs(x);
  return x <= 8 ? fma(x * x, i0_tail(x * x), T(1)) : growing(x, i0_far(1 / x));
}

template <class T> HELPER T cyl_bessel_i1(T x) {
  const T size = fabs(x);
  return size <= 8 ? x * fma(x * x, i1_tail(x * x), T(0.5))
                   : copysign(growing(size, i1_far(1 / size)), x);
}

} // namespace maths

EXPORT_UNARY(j0)
EXPORT_UNARY(j1)
EXPORT_UNARY(y0)
EXPORT_UNARY(y1)
EXPORT_UNARY(cyl_bessel_i0)
EXPORT_UNARY(cyl_bessel_i1)

EXPORT float __hipparcos_jnf(int n, float x) { return maths::jn(n, x); }
EXPORT double __hipparcos_jn(int n, double x) { return maths::jn(n, x); }
EXPORT float __hipparcos_ynf(int n, float x) { return maths::yn(n, x); }
EXPORT double __hipparcos_yn(int n, double x) { return maths::yn(n, x); }
