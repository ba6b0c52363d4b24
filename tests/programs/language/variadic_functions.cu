// A device function takes a variable number of arguments, and passes them on.
// ours-only: nvcc lacks the built-in that aligns a pointer
#include "device_check.h"
#include <cstdarg>

__device__ __noinline__ double sum_listed(int pairs, va_list list) {
  double sum = 0;
  while (pairs-- > 0) {
    sum += va_arg(list, int);
    sum += va_arg(list, double);
  }
  return sum + *va_arg(list, const long *);
}

__device__ __noinline__ double sum(int pairs, ...) {
  va_list list;
  va_start(list, pairs);
  const double total = sum_listed(pairs, list);
  va_end(list);
  return total;
}

int main() {
  check_on_device(40, [] __device__() {
    const long last = threadIdx.x;
    REQUIRE(sum(opaque(2), 'a', 0.5f, -7, 0.25, &last) == 90.75 + last);
    REQUIRE(sum(opaque(0), &last) == last);
    // va_arg aligns its pointer in the same way.
    alignas(16) char bytes[32];
    REQUIRE(__builtin_align_up(bytes + opaque(3), 16) == bytes + 16);
  });
  std::puts("ok");
}
