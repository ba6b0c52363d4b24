// Products and quotients of the compiler's complex numbers, which std::complex
// is made of, keep C's rules for infinities.
// ours-only: nvcc has no _Complex in device code
#include "device_check.h"

template <class T, class Complex> __device__ void check() {
  const Complex a = {opaque(T(1)), 2}, b = {opaque(T(3)), -4};
  const Complex product = a * b, quotient = product / b;
  REQUIRE(__real__ product == 11 && __imag__ product == 2);
  REQUIRE(__real__ quotient == 1 && __imag__ quotient == 2);
  const Complex infinite = {opaque(T(INFINITY)), NAN};
  REQUIRE(isinf(__real__(infinite * b)) && __real__(a / infinite) == 0);
}

int main() {
  check_on_device(1, [] __device__ {
    check<float, _Complex float>();
    check<double, _Complex double>();
  });
  std::puts("ok");
}
