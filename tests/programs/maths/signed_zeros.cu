// Minima and maxima count negative zero as the lesser, and pass over a NaN.
// variant: -G
#include "device_check.h"

template <class Real> __device__ void order_zeros() {
  const Real plus = opaque(Real(0)), minus = opaque(-Real(0));
  REQUIRE(signbit(fmin(plus, minus)) && signbit(fmin(minus, plus)));
  REQUIRE(!signbit(fmax(plus, minus)) && !signbit(fmax(minus, plus)));
  REQUIRE(!signbit(fmin(plus, opaque(plus))) &&
          signbit(fmax(minus, opaque(minus))));
  REQUIRE(!signbit(fmax(minus, Real(0))) && signbit(fmin(minus, Real(0))));
  REQUIRE(!signbit(fmax(plus, -Real(0))) && signbit(fmin(plus, -Real(0))));
  const Real nan = opaque(Real(NAN)), two = opaque(Real(2));
  REQUIRE(fmax(nan, Real(0)) == 0 && fmax(two, Real(0)) == 2);
  REQUIRE(fmin(nan, two) == 2 && fmax(two, nan) == 2);
  REQUIRE(fmin(two, -two) == -2 && fmax(two, opaque(two)) == 2);
}

int main() {
  check_on_device(64, [] __device__() {
    order_zeros<float>();
    order_zeros<double>();
  });
  std::puts("ok");
}
