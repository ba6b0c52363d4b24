// Long double references for the functions that the host's library lacks.
#pragma once
#include <cmath>

namespace reference {

using Real = long double;
constexpr Real pi = 3.14159265358979323846264338327950288L;

inline Real sinpi(Real x) {
  const Real turn = remainderl(x, 2);
  const Real folded = fabsl(turn) > 0.5L ? copysignl(1, turn) - turn : turn;
  return folded == 0 ? copysignl(0, x) : sinl(pi * folded);
}

inline Real cospi(Real x) {
  return sinl(pi * (0.5L - fabsl(remainderl(x, 2))));
}

// e^(scale x^2), without the error of rounding the square.
inline Real exp_of_square(Real x, Real scale) {
  const Real square = x * x;
  const Real error = square < 1e4L ? fmal(x, x, -square) : 0;
  return expl(scale * square) * (1 + scale * error);
}

inline Real erfcx(Real x) {
  if (!(x > 10))
    return exp_of_square(x, 1) * erfcl(x);
  Real fraction = x;
  for (int term = 40; term > 0; --term)
    fraction = x + term / (2 * fraction);
  return 1 / (sqrtl(pi) * fraction);
}

inline Real normcdf(Real x) {
  const Real tail = erfcx(fabsl(x) / sqrtl(2)) * exp_of_square(x, -0.5L) / 2;
  return x > 0 ? 1 - tail : tail;
}

// The x >= 0 where erf is `value` and erfc is `complement`.
inline Real invert_erf(Real value, Real complement) {
  if (!(complement > 0))
    return complement == 0 ? INFINITY : NAN;
  const bool far = complement < 0.5L;
  Real x = far ? sqrtl(-logl(complement)) : value;
  for (int step = 0; step < 7; ++step) {
    const Real lack =
        far ? logl(erfcl(x) / complement) * erfcl(x) : value - erfl(x);
    x += lack * sqrtl(pi) / 2 * expl(x * x);
  }
  return x;
}

inline Real erfinv(Real x) {
  return copysignl(invert_erf(fabsl(x), 1 - fabsl(x)), x);
}

inline Real erfcinv(Real y) {
  return y > 1 ? -invert_erf(y - 1, 2 - y) : invert_erf(1 - y, y);
}

inline Real bessel_i(int order, Real x) {
  if (fabsl(x) > 720)
    return order ? x * INFINITY : INFINITY;
  Real term = order ? x / 2 : 1, sum = term;
  for (int k = 1; fabsl(term) > fabsl(sum) * 1e-22L; ++k)
    sum += term = term * (x / 2) * (x / 2) / (k * (k + order));
  return std::isnan(x) ? x : sum;
}

inline Real norm(Real a, Real b, Real c = 0, Real d = 0) {
  return hypotl(hypotl(a, b), hypotl(c, d));
}

} // namespace reference
