// The functions that clang calls to multiply and divide _Complex numbers, with
// the rules for infinities of the C standard's Annex G.
#include "core.h"

namespace maths {

template <class T> struct Complex {
  T real, imaginary;

  HELPER bool is_lost() const { return is_nan(real) && is_nan(imaginary); }
  HELPER bool has_infinity() const {
    return is_infinite(real) || is_infinite(imaginary);
  }
  HELPER Complex times(T factor) const {
    return {real * factor, imaginary * factor};
  }
  HELPER Complex conjugate() const { return {real, -imaginary}; }
  HELPER Complex times(Complex other) const {
    return {real * other.real - imaginary * other.imaginary,
            real * other.imaginary + imaginary * other.real};
  }
  HELPER Complex scaled(int exponent) const {
    return {ldexp(real, exponent), ldexp(imaginary, exponent)};
  }

  // A finite number that points the same way, with NaNs taken for zeros.
  HELPER Complex direction() const { return {part(real), part(imaginary)}; }
  HELPER T part(T x) const {
    const T size = has_infinity() ? T(is_infinite(x)) : is_nan(x) ? T(0) : x;
    return copysign(size, x);
  }
};

template <class T> HELPER Complex<T> multiply(Complex<T> x, Complex<T> y) {
  const Complex<T> product = x.times(y);
  if (!product.is_lost())
    return product;
  const Complex<T> direction = x.direction().times(y.direction());
  const bool infinite =
      x.has_infinity() || y.has_infinity() || direction.has_infinity();
  return infinite ? direction.times(infinity<T>) : product;
}

template <class T> HELPER Complex<T> divide(Complex<T> x, Complex<T> y) {
  const T largest = fmax(fabs(y.real), fabs(y.imaginary));
  const int exponent = can_split(largest) ? split(largest).exponent : 0;
  const Complex<T> unit = y.scaled(-exponent);
  const T norm = fma(unit.real, unit.real, unit.imaginary * unit.imaginary);
  const Complex<T> above = x.times(unit.conjugate());
  const Complex<T> quotient =
      Complex<T>{above.real / norm, above.imaginary / norm}.scaled(-exponent);
  if (!quotient.is_lost())
    return quotient;
  if (norm == 0)
    return x.times(copysign(infinity<T>, y.real));
  const Complex<T> direction = x.direction().times(y.direction().conjugate());
  if (x.has_infinity() && is_finite(norm))
    return direction.times(infinity<T>);
  if (y.has_infinity() && is_finite(x.real) && is_finite(x.imaginary))
    return direction.times(T(0));
  return quotient;
}

} // namespace maths

#define EXPORT_COMPLEX(name, T, operation)                                     \
  EXPORT _Complex T __hipparcos_##name(T a, T b, T c, T d) {                   \
    const auto result = maths::operation<T>({a, b}, {c, d});                   \
    return __builtin_complex(result.real, result.imaginary);                   \
  }

EXPORT_COMPLEX(__mulsc3, float, multiply)
EXPORT_COMPLEX(__muldc3, double, multiply)
EXPORT_COMPLEX(__divsc3, float, divide)
EXPORT_COMPLEX(__divdc3, double, divide)
