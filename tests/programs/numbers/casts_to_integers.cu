// A cast to an integer saturates. A NaN gives the top bit if either type has 64
// bits, and zero otherwise. A bool is true unless its byte is zero.
// flags: --extended-lambda
// variant: -G
#include "device_check.h"
#include <climits>
#include <cmath>

__device__ void cast_nan(double wide, float narrow) {
  REQUIRE((int)narrow == 0);
  REQUIRE((unsigned)narrow == 0);
  REQUIRE((short)narrow == 0);
  REQUIRE((int)wide == INT_MIN);
  REQUIRE((unsigned)wide == 1u << 31);
  REQUIRE((long long)narrow == LLONG_MIN);
  REQUIRE((long long)wide == LLONG_MIN);
  REQUIRE((unsigned long long)narrow == 1ull << 63);
  REQUIRE((unsigned long long)wide == 1ull << 63);
  REQUIRE((int)floor(wide) == INT_MIN);
  REQUIRE(llrint(wide) == LLONG_MIN);
  REQUIRE(__double2int_rn(wide) == INT_MIN);
  REQUIRE(__float2ll_ru(narrow) == LLONG_MIN);
  int whole;
  asm("cvt.rzi.s32.f64 %0, %1;" : "=r"(whole) : "d"(wide));
  REQUIRE(whole == INT_MIN);
}

__device__ void cast_large(double wide, float narrow) {
  REQUIRE((int)narrow == INT_MAX);
  REQUIRE((int)-wide == INT_MIN);
  REQUIRE((unsigned)-narrow == 0);
  REQUIRE((long long)wide == LLONG_MAX);
  REQUIRE((unsigned long long)narrow == ULLONG_MAX);
  int constant = (int)INFINITY;
  REQUIRE(constant == INT_MAX);
}

__global__ void count_true(const bool *flags, int *count) {
  *count = (flags[0] ? 1 : 0) + (flags[1] ? 10 : 0) + (flags[2] ? 100 : 0);
}

int main() {
  check_on_device(32, [] __device__ {
    cast_nan(opaque<double>(NAN), opaque(NAN));
    cast_nan(opaque<double>(-NAN), opaque(-NAN));
    cast_large(opaque(1e30), opaque(1e30f));
  });

  int *memory, count;
  CALL(Malloc, &memory, 2 * sizeof(int));
  CALL(Memcpy, memory, "\x02\xff", 3, cudaMemcpyHostToDevice);
  count_true<<<1, 1>>>((bool *)memory, memory + 1);
  CALL(Memcpy, &count, memory + 1, sizeof count, cudaMemcpyDeviceToHost);
  MUST(count == 11);
  std::puts("ok");
}
