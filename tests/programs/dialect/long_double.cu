// A kernel computes with `long double` in `double`.
// variant: -G
#include "device_check.h"
#include <cmath>
#include <limits>

template <class T> __device__ T third(T value) { return value / 3; }

__device__ __noinline__ long double harmonic(int count) {
  long double sum = 0;
  for (int term = 1; term <= count; ++term)
    sum += 1.0L / term;
  return sum;
}

__global__ void negate(long double *numbers) {
  numbers[threadIdx.x] = -numbers[threadIdx.x];
}

// nvcc's kernels read the host's bits as another form.
void check_host_form() {
#ifdef __HIPPARCOS__
  using Limits = std::numeric_limits<double>;
  const long double given[] = {0.0,
                               0.1L,
                               -3,
                               1e400L,
                               1e-400L,
                               Limits::max(),
                               Limits::denorm_min(),
                               -3e-310,
                               Limits::infinity(),
                               Limits::quiet_NaN()};
  constexpr int count = sizeof given / sizeof *given;
  long double *on_device, found[count];
  CALL(Malloc, &on_device, sizeof given);
  CALL(Memcpy, on_device, given, sizeof given, cudaMemcpyHostToDevice);
  negate<<<1, count>>>(on_device);
  CALL(Memcpy, found, on_device, sizeof given, cudaMemcpyDeviceToHost);
  for (int index = 0; index < count - 1; ++index)
    MUST(found[index] == -double(given[index]) &&
         std::signbit(found[index]) != std::signbit(given[index]));
  MUST(std::isnan(found[count - 1]));
  CALL(Free, on_device);
#endif
}

int main() {
  check_on_device(32, [] __device__ {
    const int thread = threadIdx.x;
    long double number = thread + 1;
    REQUIRE(third(number) == third(double(thread + 1)) &&
            number + 1e-18L == number);
    number = -number * 2.5L + 0.25f;
    REQUIRE(int(number) == -(10 * thread + 9) / 4 && float(number) < -2);
    double sum = 0;
    for (int term = 1; term <= thread; ++term)
      sum += 1.0 / term;
    REQUIRE(harmonic(thread) == sum);
  });
  check_host_form();
  std::puts("ok");
}
