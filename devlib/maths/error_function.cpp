// The error function, its relatives and their inverses.
#include "exponential.h"
#include "logarithm.h"

namespace maths {

template <class T> HELPER T erf(T x) {
  const T size = fabs(x), limited = at_most(size, by_format<T>(4, 6));
  const T far = 1 - exp(-fma(limited, limited, erfc_exponent(limited)));
  const T near = fma(size, erf_tail(x * x), size);
  return copysign(size < 1 ? near : far, x);
}

// From here on, e^(x^2) erfc(x) is 1 / (x sqrt(pi)).
template <class T> constexpr T erfcx_limit = 0x1p60;

// e^(x^2) erfc(x) for x from 0 to the limit. Times 1 + 2x it is a smooth
// function, near 1, of (x - 3) / (x + 3), which maps the half line to [-1, 1).
// Each quotient is an estimate that its remainder corrects.
template <class T> HELPER T erfcx_positive(T x) {
  x = at_most(x, erfcx_limit<T>);
  const T inverse = reciprocal(x + 3);
  const T mapped = fma(inverse, T(-6), T(1));
  const T lack = fma(-mapped, x, fma(mapped + 1, T(-3), x));
  const T excess = erfcx_excess(fma(lack, inverse, mapped));
  const T factor = reciprocal(fma(x, T(2), T(1)));
  const T result = fma(excess, factor, factor);
  return fma(fma(-2 * result, x, T(1)) + (excess - result), factor, result);
}

template <class T> HELPER T erfcx(T x) {
  if (x > erfcx_limit<T>)
    return T(0.56418958354775629) / x;
  const T mirrored = erfcx_positive(fabs(x));
  return x < 0 ? scaled_exp(exact_product(x, x), T(2)) - mirrored : mirrored;
}

template <class T> HELPER T erfc(T x) {
  const T tail = scaled_exp(exact_product(x, -x), erfcx_positive(fabs(x)));
  return x < 0 ? 2 - tail : tail;
}

template <class T> HELPER T normcdf(T x) {
  const T factor = erfcx_positive(fabs(x) * root_two<T>.high / 2) / 2;
  const T tail = scaled_exp(exact_product(x, T(-0.5) * x), factor);
  return x > 0 ? 1 - tail : tail;
}

// The inverse of erf at `x`, given 1 - x^2. With w = -log(1 - x^2), it is x
// times a smooth function of w, and far out sqrt(w) times one of log(w).
template <class T> HELPER T invert_erf(T x, T complement) {
  const T w = -log(complement);
  if (w <= 4)
    return copysign(fma(x, half_root_pi<T>.high,
                        x * fma(w, erfinv_slope(w), half_root_pi<T>.low)),
                    x);
  const T root = sqrt(w);
  const T far = fma(root, erfinv_far_excess(log(w)), root);
  return copysign(w == infinity<T> ? w : far, x);
}

template <class T> HELPER T erfinv(T x) {
  return invert_erf(x, fma(-x, x, T(1)));
}

template <class T> HELPER T erfcinv(T y) {
  return invert_erf(1 - y, 2 * fma(-y, y / 2, y));
}

template <class T> HELPER T normcdfinv(T p) {
  return fma(erfcinv(2 * p), -root_two<T>.high, T(0));
}

} // namespace maths

EXPORT_UNARY(erf)
EXPORT_UNARY(erfc)
EXPORT_UNARY(erfcx)
EXPORT_UNARY(erfinv)
EXPORT_UNARY(erfcinv)
EXPORT_UNARY(normcdf)
EXPORT_UNARY(normcdfinv)
