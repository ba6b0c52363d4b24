// The gamma function and its logarithm.
#include "exponential.h"
#include "logarithm.h"
#include "trigonometry.h"

namespace maths {

// Stirling's series takes over at this size.
template <class T> constexpr T stirling_from = 10;

// The gamma function, by its recurrence from 1 + t with t in [-0.375, 0.625].
template <class T> HELPER Pair<T> gamma_by_recurrence(T x) {
  const T n = rint(x - T(0.125)), t = x - n;
  const Pair<T> slope = euler_gamma<T> + t * reciprocal_gamma_tail(t);
  Pair<T> above = {1, 0}, below = normalised(slope * t + T(1));
  for (T k = 1; k < n; ++k)
    above = above * (x - k);
  for (T k = 0; k < 1 - n; ++k)
    below = below * exact_sum(x, k);
  return normalised(above / below);
}

template <class T> HELPER Pair<T> log_gamma_by_series(T x) {
  const T inverse = 1 / x;
  // x (log x - 1) overflows later than x log x.
  const Pair<T> logarithm = normalised(precise_log_pair(x) + T(-1));
  const Pair<T> sum = logarithm * exact_sum(x, T(-0.5)) + stirling_constant<T>;
  return normalised(sum + inverse * stirling_tail(inverse * inverse));
}

// log |gamma(x)| for a large `x` of either sign, where `sine` is sin(pi x).
template <class T> HELPER Pair<T> large_log_gamma(T x, T sine) {
  const Pair<T> direct = log_gamma_by_series(fabs(x));
  if (x > 0)
    return direct;
  const Pair<T> product = exact_product(fabs(sine), -x);
  const Pair<T> divisor =
      precise_log_pair(product.high) + product.low / product.high;
  return normalised(log_pi<T> + -(direct + divisor));
}

template <class T> HELPER bool is_pole(T x) { return x <= 0 && x == rint(x); }
template <class T> HELPER bool is_tiny(T x) {
  return fabs(x) < 1 / integers_from<T> / 16;
}

template <class T> HELPER T tgamma(T x) {
  if (is_tiny(x) || is_nan(x))
    return 1 / x;
  if (is_pole(x))
    return not_a_number<T>;
  // The recurrence goes on while it gives factorials exactly.
  if (x > -stirling_from<T> && x < by_format<T>(15, 24))
    return gamma_by_recurrence(x).high;
  const T sine = sincospi(x).sin;
  const T sign = x > 0 ? T(1) : copysign(T(1), sine);
  return scaled_exp(large_log_gamma(at_most(x, T(200)), sine), sign);
}

template <class T> HELPER T lgamma(T x) {
  if (is_pole(x) || x == infinity<T>)
    return infinity<T>;
  if (is_tiny(x) || is_nan(x))
    return -log(fabs(x));
  if (fabs(x) < stirling_from<T>) {
    const Pair<T> gamma = gamma_by_recurrence(x);
    return (log_pair(fabs(gamma.high)) + gamma.low / gamma.high).rounded();
  }
  // An overflow leaves a NaN in the pair.
  const T result = large_log_gamma(x, sincospi(x).sin).high;
  return is_nan(result) ? infinity<T> : result;
}

} // namespace maths

EXPORT_UNARY(lgamma)
EXPORT_UNARY(tgamma)
