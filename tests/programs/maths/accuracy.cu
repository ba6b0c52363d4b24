// Each maths function keeps within CUDA's published error bound, and gets its
// special cases right. With a number as its argument, this takes that many
// samples of each function and prints the largest errors.
//
// ours-only: NVIDIA's jn and yn differ from C's at zero
// Mesa's OpenCL takes about five minutes to compile it.
// timeout: 900
#include "references.h"
#include "samples.h"
#include <algorithm>

using reference::Real;

// A row gives an expression, its reference, the range of most samples, its
// bounds in ulp for float and for double, and an absolute error that also
// passes.
// clang-format off
#define EXPONENTIALS(ROW)                                                     \
  ROW(exp(x), expl(x), -limit, limit, 2, 1, 0)                                \
  ROW(exp2(x), exp2l(x), -1.5 * limit, 1.5 * limit, 2, 1, 0)                  \
  ROW(TWIN(exp10, x), powl(10, x), -limit / 2, limit / 2, 2, 1, 0)            \
  ROW(expm1(x), expm1l(x), -20, 40, 1, 1, 0)                                  \
  ROW(log(x), logl(x), 0, 4, 1, 1, 0)                                         \
  ROW(log2(x), log2l(x), 0, 4, 1, 1, 0)                                       \
  ROW(log10(x), log10l(x), 0, 4, 2, 1, 0)                                     \
  ROW(log1p(x), log1pl(x), -1, 2, 1, 1, 0)                                    \
  ROW(pow(x, y), powl(x, y), 0, 30, 4, 2, 0)                                  \
  ROW(pow(x, y * 512), powl(x, T(y) * 512), 0.3, 2, 4, 2, 0)                  \
  ROW(pow(x, rint(y)), powl(x, rintl(y)), -20, 20, 4, 2, 0)                   \
  ROW(sinh(x), sinhl(x), -5, limit, 3, 2, 0)                                  \
  ROW(cosh(x), coshl(x), -5, limit, 2, 1, 0)                                  \
  ROW(tanh(x), tanhl(x), -3, 3, 2, 1, 0)                                      \
  ROW(asinh(x), asinhl(x), -3, 3, 3, 3, 0)                                    \
  ROW(acosh(x), acoshl(x), 1, 3, 4, 3, 0)                                     \
  ROW(atanh(x), atanhl(x), -1, 1, 3, 2, 0)

#define ANGLES(ROW)                                                           \
  ROW(sin(x), sinl(x), -2e5, 2e5, 2, 2, 0)                                    \
  ROW(cos(x), cosl(x), -2e5, 2e5, 2, 2, 0)                                    \
  ROW(tan(x), tanl(x), -2e5, 2e5, 4, 2, 0)                                    \
  ROW(TWIN(sinpi, x), reference::sinpi(x), -4, 4, 1, 2, 0)                    \
  ROW(TWIN(cospi, x), reference::cospi(x), -4, 4, 1, 2, 0)                    \
  ROW(asin(x), asinl(x), -1, 1, 2, 2, 0)                                      \
  ROW(acos(x), acosl(x), -1, 1, 2, 2, 0)                                      \
  ROW(atan(x), atanl(x), -4, 4, 2, 2, 0)                                      \
  ROW(atan2(x, y), atan2l(x, y), -4, 4, 3, 2, 0)

#define ROOTS_AND_REMAINDERS(ROW)                                             \
  ROW(sqrt(x), std::sqrt(T(x)), 0, 8, 0, 0, 0)                                \
  ROW(TWIN(rsqrt, x), 1 / sqrtl(x), 0, 8, 2, 1, 0)                            \
  ROW(cbrt(x), cbrtl(x), -8, 8, 1, 1, 0)                                      \
  ROW(TWIN(rcbrt, x), 1 / cbrtl(x), -8, 8, 1, 1, 0)                           \
  ROW(hypot(x, y), reference::norm(x, y), -4, 4, 3, 2, 0)                     \
  ROW(TWIN(rhypot, x, y), 1 / reference::norm(x, y), -4, 4, 2, 1, 0)          \
  ROW(TWIN(norm3d, x, y, z), reference::norm(x, y, z), -4, 4, 3, 2, 0)        \
  ROW(TWIN(rnorm4d, x, y, z, x), 1 / reference::norm(x, y, z, x), -4, 4, 2, 1, 0) \
  ROW(fmod(x, y), fmodl(x, y), -99, 99, 0, 0, 0)                              \
  ROW(remainder(x, y), remainderl(x, y), -99, 99, 0, 0, 0)                    \
  ROW(quotient_bits(x, y), quotient_bits(T(x), T(y)), -99, 99, 0, 0, 0)       \
  ROW(ldexp(x, exponent_from(y)), ldexpl(x, exponent_from(T(y))), -99, 99, 0, 0, 0) \
  ROW(frexp_sum(x), frexp_sum(T(x)), -99, 99, 0, 0, 0)                        \
  ROW(modf(x, &y), modfl(x, &y), -99, 99, 0, 0, 0)                            \
  ROW(logb(x), logbl(x), -99, 99, 0, 0, 0)                                    \
  ROW(round(x), roundl(x), -99, 99, 0, 0, 0)                                  \
  ROW(fdim(x, y), std::fdim(T(x), T(y)), -99, 99, 0, 0, 0)                    \
  ROW(nextafter(x, y), std::nextafter(T(x), T(y)), -99, 99, 0, 0, 0)

#define SPECIAL(ROW)                                                          \
  ROW(erf(x), erfl(x), -6, 6, 2, 2, 0)                                        \
  ROW(erfc(x), erfcl(x), -3, sqrt(limit), 4, 5, 0)                            \
  ROW(TWIN(erfcx, x), reference::erfcx(x), -9, 30, 4, 4, 0)                   \
  ROW(TWIN(erfinv, x), reference::erfinv(x), -1, 1, 2, 5, 0)                  \
  ROW(TWIN(erfcinv, x), reference::erfcinv(x), 0, 2, 4, 6, 0)                 \
  ROW(TWIN(normcdf, x), reference::normcdf(x), -sqrt(2 * limit), 6, 5, 5, 0)  \
  ROW(TWIN(normcdfinv, x), 0 - sqrtl(2) * reference::erfcinv(2 * x), 0, 1, 5, 8, 0) \
  ROW(tgamma(x), tgammal(x), -limit / 4, limit / 3, 5, 10, 0)                 \
  ROW(lgamma(x), lgammal(x), -30, 30, 6, 4, x < -2.26 ? 4 * epsilon : 0)

#define BESSEL(ROW)                                                           \
  ROW(TWIN(j0, x), j0l(x), -12, 12, 9, 7, far_error(x))                       \
  ROW(TWIN(j1, x), j1l(x), -12, 12, 9, 7, far_error(x))                       \
  ROW(TWIN(y0, x), y0l(x), 0, 12, 9, 7, far_error(x))                         \
  ROW(TWIN(y1, x), y1l(x), 0, 12, 9, 7, far_error(x))                         \
  ROW(TWIN(jn, 9, x), jnl(9, x), -30, 30, 24, 24, far_error(x))               \
  ROW(TWIN(yn, 9, x), ynl(9, x), 0, 30, 24, 24, far_error(x))                 \
  ROW(TWIN(cyl_bessel_i0, x), reference::bessel_i(0, x), -20, 20, 6, 6, 0)    \
  ROW(TWIN(cyl_bessel_i1, x), reference::bessel_i(1, x), -20, 20, 6, 6, 0)

// CUDA bounds these only over a range, to which `within` brings a sample.
#define INTRINSICS(ROW)                                                       \
  ROW(__sinf(within(x, 3.14f)), sinl(within(x, 3.14f)), -4, 4, 0, 0, 3.6e-7)  \
  ROW(__cosf(within(x, 3.14f)), cosl(within(x, 3.14f)), -4, 4, 0, 0, 4.2e-7)  \
  ROW(__expf(within(x, 8)), expl(within(x, 8)), -8, 8, 11, 0, 0)              \
  ROW(__exp10f(within(x, 3)), powl(10, within(x, 3)), -3, 3, 10, 0, 0)        \
  ROW(__logf(x), logl(x), 0, 4, 3, 0, 3.6e-7)                                 \
  ROW(__log2f(x), log2l(x), 0, 4, 2, 0, 2.4e-7)                               \
  ROW(__log10f(x), log10l(x), 0, 4, 3, 0, 1.2e-7)                             \
  ROW(__fdividef(x, within(y, 1e30f)), x / within(y, 1e30f), -9, 9, 2, 0, 0)  \
  ROW(__frsqrt_rn(x), 1 / sqrtl(x), 0, 4, 0, 0, 0)                            \
  ROW(__saturatef(x), x > 0 ? fminl(x, 1) : 0, -1, 2, 0, 0, 1e-300)
// clang-format on

// The float twin of a function that has no overload for floats in CUDA.
#define TWIN(name, ...)                                                        \
  (sizeof(T) == 4 ? T(name##f(__VA_ARGS__)) : T(name(__VA_ARGS__)))

__host__ __device__ inline float within(float x, float limit) {
  return x > limit ? limit : x < -limit ? -limit : x;
}

template <class T> __host__ __device__ int exponent_from(T x) {
  return x > -99 && x < 99 ? int(x * T(sizeof(T) * sizeof(T) / 2)) : 1 << 30;
}

template <class T> __host__ __device__ T frexp_sum(T x) {
  int exponent = 0;
  const T fraction = frexp(x, &exponent);
  return fraction + (x - x == 0 ? exponent : 0);
}

template <class T> __host__ __device__ T quotient_bits(T x, T y) {
  int quotient = 0;
  const T rest = remquo(x, y, &quotient);
  return rest == rest ? T(quotient % 8) : rest;
}

template <class T> struct Row {
  const char *name;
  Real (*reference)(Real, Real, Real);
  double low, high;
  int bound;
  Real (*tolerance)(Real);
};

#define DEVICE_ROW(expression, ...)                                            \
  if (row-- == 0)                                                              \
    return expression;
#define HOST_ROW(expression, reference, low, high, floats, doubles, absolute)  \
  {#expression,                                                                \
   [](Real x, Real y, Real z) -> Real { return reference; },                   \
   low,                                                                        \
   high,                                                                       \
   sizeof(T) == 4 ? floats : doubles,                                          \
   [](Real x) -> Real { return absolute; }},
#define TABLE(Name, ROWS)                                                      \
  template <class T> struct Name : Ranges<T> {                                 \
    using Ranges<T>::limit, Ranges<T>::epsilon, Ranges<T>::far_error;          \
    static __device__ T apply(int row, T x, T y, T z) {                        \
      ROWS(DEVICE_ROW) return 0;                                               \
    }                                                                          \
    static std::vector<Row<T>> rows() { return {ROWS(HOST_ROW)}; }             \
  };

template <class T> struct Ranges {
  // A little beyond where the exponential vanishes.
  static constexpr double limit = sizeof(T) == 4 ? 105 : 750;
  static constexpr double epsilon = std::numeric_limits<T>::epsilon();
  static Real far_error(Real x) {
    // Near its zeros, the reference itself is no better than this.
    const Real near = fabsl(x) < 0.5 ? 0 : 1e-19;
    return fabsl(x) < 8 ? near : sizeof(T) == 4 ? 2.2e-6 : 5e-12;
  }
};

TABLE(Exponentials, EXPONENTIALS)
TABLE(Angles, ANGLES)
TABLE(RootsAndRemainders, ROOTS_AND_REMAINDERS)
TABLE(Special, SPECIAL)
TABLE(Bessel, BESSEL)
TABLE(Intrinsics, INTRINSICS)

// As CUDA counts: the numbers from the result to the correctly rounded one.
template <class T> double ulps_between(T got, Real exact) {
  const T want = T(exact);
  if (std::isnan(got) || std::isnan(want))
    return std::isnan(got) == std::isnan(want) ? 0 : INFINITY;
  if (std::signbit(got) != std::signbit(want))
    return INFINITY;
  uint64_t a = 0, b = 0;
  std::memcpy(&a, &got, sizeof got);
  std::memcpy(&b, &want, sizeof want);
  // Zeros, infinities and poles that are exact must be met exactly.
  const bool special = exact == 0 || std::isinf(exact);
  return special && a != b ? INFINITY : double(a > b ? a - b : b - a);
}

int failures = 0;

template <template <class> class Table, class T> void check(bool verbose) {
  int number = 0;
  for (const Row<T> &row : Table<T>::rows()) {
    const auto in = samples<T>(row.low, row.high);
    const auto out = on_device<Table<T>, T>(number++, in);
    double worst = 0;
    size_t at = 0;
    for (size_t index = 0; index < in.size(); ++index) {
      const auto [x, y, z] = in[index];
      const Real exact = row.reference(x, y, z);
      const double error = ulps_between(out[index], exact);
      if (error > worst && !(fabsl(out[index] - exact) < row.tolerance(x))) {
        worst = error;
        at = index;
      }
    }
    const auto [x, y, z] = in[at];
    failures += worst > row.bound;
    if (worst > row.bound || verbose)
      std::printf("%s%zu-byte %s: %g ulp of %d at %a, %a, %a: %a, not %La\n",
                  worst > row.bound ? "FAILED " : "", sizeof(T), row.name,
                  worst, row.bound, double(x), double(y), double(z),
                  double(out[at]), row.reference(x, y, z));
  }
}

template <class T> void check_all(bool verbose) {
  check<Exponentials, T>(verbose);
  check<Angles, T>(verbose);
  check<RootsAndRemainders, T>(verbose);
  check<Special, T>(verbose);
  check<Bessel, T>(verbose);
}

int main(int count, char **arguments) {
  read_arguments(count, arguments);
  check_all<float>(count > 1);
  check_all<double>(count > 1);
  check<Intrinsics, float>(count > 1);
  EXPECT_EQ(failures, 0);
  std::puts("ok");
}
