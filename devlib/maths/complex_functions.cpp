// C's functions of complex numbers, which std::complex calls in an OpenMP
// region. They are the textbook's formulas, with no care for infinite parts.
#define DEVICE __attribute__((device))
#define INLINE __attribute__((device, always_inline)) inline

namespace complex_functions {

#define IMPORT(name, parameters)                                               \
  extern "C" DEVICE double __hipparcos_##name(parameters(double));             \
  extern "C" DEVICE float __hipparcos_##name##f(parameters(float));            \
  template <class... Rest> INLINE double name(double x, Rest... rest) {        \
    return __hipparcos_##name(x, rest...);                                     \
  }                                                                            \
  template <class... Rest> INLINE float name(float x, Rest... rest) {          \
    return __hipparcos_##name##f(x, rest...);                                  \
  }
#define ONE(T) T
#define TWO(T) T, T
IMPORT(cos, ONE)
IMPORT(cosh, ONE)
IMPORT(exp, ONE)
IMPORT(fabs, ONE)
IMPORT(log, ONE)
IMPORT(sin, ONE)
IMPORT(sinh, ONE)
IMPORT(sqrt, ONE)
IMPORT(atan2, TWO)
IMPORT(copysign, TWO)
IMPORT(hypot, TWO)

template <class T> struct Number {
  T x, y;

  INLINE Number times_i() const { return {-y, x}; }
  INLINE Number over_i() const { return {y, -x}; }
  INLINE T size() const { return hypot(x, y); }
  INLINE T angle() const { return atan2(y, x); }

  INLINE Number exponential() const {
    const T size = exp(x);
    return {size * cos(y), y == 0 ? y : size * sin(y)};
  }
  INLINE Number logarithm() const { return {log(size()), angle()}; }
  INLINE Number root() const {
    const T larger = sqrt(fabs(x) / 2 + size() / 2);
    const T smaller = larger == 0 ? 0 : fabs(y) / (2 * larger);
    return x >= 0 ? Number{larger, copysign(smaller, y)}
                  : Number{smaller, copysign(larger, y)};
  }
  INLINE Number power(Number exponent) const {
    if (x == 0 && y == 0 && exponent.x > 0)
      return {0, 0};
    const Number base = logarithm();
    return Number{exponent.x * base.x - exponent.y * base.y,
                  exponent.x * base.y + exponent.y * base.x}
        .exponential();
  }
  INLINE Number hyperbolic_sine() const {
    return {sinh(x) * cos(y), cosh(x) * sin(y)};
  }
  INLINE Number hyperbolic_cosine() const {
    return {cosh(x) * cos(y), sinh(x) * sin(y)};
  }
  INLINE Number hyperbolic_tangent() const {
    // From here on the real part rounds to one, and its terms would overflow.
    if (fabs(x) > 20)
      return {copysign(T(1), x), 4 * sin(y) * cos(y) * exp(-2 * fabs(x))};
    const T below = sinh(x) * sinh(x) + cos(y) * cos(y);
    return {sinh(x) * cosh(x) / below, sin(y) * cos(y) / below};
  }
};

} // namespace complex_functions

using complex_functions::Number;

// A complex argument comes by its address.
#define EXPORT_AS(name, T, value, ...)                                         \
  extern "C" DEVICE _Complex T __hipparcos_##name(                             \
      const Number<T> &z __VA_OPT__(, const Number<T> &__VA_ARGS__)) {         \
    const Number<T> result = value;                                            \
    return __builtin_complex(result.x, result.y);                              \
  }
#define EXPORT(name, ...)                                                      \
  EXPORT_AS(name, double, __VA_ARGS__) EXPORT_AS(name##f, float, __VA_ARGS__)
#define EXPORT_REAL(name, value)                                               \
  extern "C" DEVICE double __hipparcos_##name(const Number<double> &z) {       \
    return value;                                                              \
  }                                                                            \
  extern "C" DEVICE float __hipparcos_##name##f(const Number<float> &z) {      \
    return value;                                                              \
  }

// clang-format off
EXPORT_REAL(cabs, z.size())
EXPORT_REAL(carg, z.angle())
EXPORT(ccos, z.times_i().hyperbolic_cosine())
EXPORT(ccosh, z.hyperbolic_cosine())
EXPORT(cexp, z.exponential())
EXPORT(clog, z.logarithm())
EXPORT(cpow, z.power(exponent), exponent)
EXPORT(csin, z.times_i().hyperbolic_sine().over_i())
EXPORT(csinh, z.hyperbolic_sine())
EXPORT(csqrt, z.root())
EXPORT(ctan, z.times_i().hyperbolic_tangent().over_i())
EXPORT(ctanh, z.hyperbolic_tangent())
// clang-format on
