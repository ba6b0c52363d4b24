// Device code may use a literal's suffix, which takes a `long double`.
#include "device_check.h"

constexpr double operator""_halves(long double count) { return count / 2; }

int main() {
  check_on_device(32, [] __device__ {
    const long double number = threadIdx.x;
    REQUIRE(number * 3.0_halves == 1.5 * threadIdx.x);
  });
  std::puts("ok");
}
