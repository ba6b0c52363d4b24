// Maths functions resolve as in CUDA: float stays float, integers and mixed
// arguments become double, and std:: has the same functions.
// flags: --expt-relaxed-constexpr
// variant: --use_fast_math
#include "check.h"
#include <algorithm>
#include <cmath>
#include <complex>
#include <math_constants.h>
#include <type_traits>

#define HAS_TYPE(type, ...)                                                    \
  static_assert(std::is_same<decltype(__VA_ARGS__), type>::value, #__VA_ARGS__)

// Each row is evaluated on the device, with one == 1.0f and two == 2.
// clang-format off
#define ROWS(ROW)                                                 \
  ROW(float, sin(one), 0.8414709848)                              \
  ROW(float, std::cos(one), 0.5403023059)                         \
  ROW(float, tanf(one), 1.557407725)                              \
  ROW(float, std::exp(one), CUDART_L2E_F * 1.884169385)           \
  ROW(float, log10f(100 * one), 2)                                \
  ROW(float, powf(3 * one, 2.5f), 15.58845727)                    \
  ROW(float, rsqrt(4 * one), 0.5)                                 \
  ROW(float, sqrtf(9 * one) / (two * one), 1.5)                   \
  ROW(float, fdividef(one, 8), 0.125)                             \
  ROW(float, abs(-one), 1)                                        \
  ROW(float, max(one, CUDART_NAN_F), 1)                           \
  ROW(double, sqrt(two), CUDART_SQRT_TWO)                         \
  ROW(double, std::log(two), CUDART_LN2)                          \
  ROW(double, pow(two, 10), 1024)                                 \
  ROW(double, std::pow(3 * one, 0.5), 1.732050808)                \
  ROW(double, fmax(one, 1.5), 1.5)                                \
  ROW(double, atan2(two, 2.0), CUDART_PIO4)                       \
  ROW(double, min(one, 0.25), 0.25)                               \
  ROW(double, __hiloint2double(0x3ff80000, two - 2), 1.5)         \
  ROW(int, __double2hiint(-two), -0x40000000)                     \
  ROW(int, __float_as_int(one), 0x3f800000)                       \
  ROW(int, abs(-two), 2)                                          \
  ROW(int, min(two, -3), -3)                                      \
  ROW(int, ilogb(1024 * one), 10)                                 \
  ROW(unsigned, max(-two, 1u), 4294967294.0)                      \
  ROW(long, lround(-2.5f * one), -3)                              \
  ROW(long long, llrint(2.5 * one), 2)                            \
  ROW(long long, llmax(two, -5), 2)                               \
  ROW(bool, isinf(one / (two - 2)), 1)                            \
  ROW(bool, std::isnan(nanf("") + one), 1)                        \
  ROW(bool, signbit(-one), 1)
// clang-format on

__global__ void evaluate(float one, int two, double *out) {
#define STORE(type, expression, want)                                          \
  HAS_TYPE(type, expression);                                                  \
  *out++ = expression;
  ROWS(STORE)
}

void expect_near(const char *what, double got, double want) {
  if (std::fabs(got - want) <= 2e-6 * std::fabs(want))
    return;
  std::printf("%s is %.9g, expected %.9g\n", what, got, want);
  std::exit(1);
}

int main() {
  double out[64], *device_out;
  CHECK(cudaMalloc(&device_out, sizeof out));
  evaluate<<<1, 1>>>(1, 2, device_out);
  CHECK(cudaMemcpy(out, device_out, sizeof out, cudaMemcpyDeviceToHost));
  const double *got = out;
#define COMPARE(type, expression, want) expect_near(#expression, *got++, want);
  ROWS(COMPARE)

  // CUDA's additions exist on the host too.
  expect_near("rsqrtf", rsqrtf(4), 0.5);
  expect_near("sinpi", sinpi(-1.25), CUDART_SQRT_HALF);
  expect_near("cospif", cospif(3), -1);
  expect_near("erfinv", erfinv(-0.5), -0.4769362762);
  expect_near("normcdfinv", normcdfinv(0.975), 1.959963985);
  expect_near("normcdf", normcdf(1.0), 0.8413447461);
  expect_near("erfcx", erfcx(40.0), 0.01410033598);
  EXPECT_EQ(max(2, 3) + min(1.5f, 2.0), 4.5);
  std::puts("ok");
}
