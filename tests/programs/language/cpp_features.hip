// C++ that few devices run as it stands, and what nvcc defines though the
// language does not.
#include "device_check.h"
#include <algorithm>
#include <array>
#include <complex>
#include <new>

using u128 = unsigned __int128;

struct Base {
  int id = 7;
  __device__ virtual int value() const { return id; }
  __device__ virtual ~Base() {}
};
struct Left : virtual Base {
  __device__ int value() const override { return id + 100; }
};
struct Right : virtual Base {
  int extra = 5;
};
struct Both : Left, Right {};
struct Big {
  int numbers[9];
};
struct alignas(128) Aligned {
  int number;
};

__device__ Big doubled(Big big) {
  for (int &number : big.numbers)
    number *= 2;
  return big;
}

__device__ int table[4] = {1, 2, 3, 4};
__managed__ int shared_with_host = 9;
__device__ int *inside = table + 2;
__constant__ const char *names[] = {"zero", "one"};
__device__ struct Node {
  Node *next;
  long double unused;
  Big (*function)(Big);
} ring = {&ring, 1.5L, doubled};

__device__ void objects(int t) {
  Base *const object = t % 2 ? static_cast<Base *>(new Both) : new Base;
  int (Base::*const method)() const = &Base::value;
  REQUIRE((opaque(object)->*method)() == (t % 2 ? 107 : 7));
  delete opaque(object);
  Aligned *const aligned = opaque(new Aligned{t});
  REQUIRE(size_t(aligned) % 128 == 0 && aligned->number == t);
  delete aligned;
  REQUIRE(ring.next->function(Big{{t, 0, 0, 0, 0, 0, 0, 0, 4}}).numbers[8] ==
          8);
  REQUIRE(*inside == 3 && names[t % 2][1] == (t % 2 ? 'n' : 'e'));
  REQUIRE(shared_with_host == 10);
  static int calls;
  REQUIRE(atomicAdd(&calls, 1) < 40);
}

__device__ void stack(int t) {
  int *kept[3];
  for (int i = 0; i < opaque(3); ++i) {
    kept[i] = static_cast<int *>(__builtin_alloca((t + 1) * sizeof(int)));
    for (int j = 0; j <= t; ++j)
      kept[i][j] = i + j;
  }
  REQUIRE(kept[0][t] + kept[2][t] == 2 * t + 2);
}

__device__ void library(int t) {
  std::array<int, 4> numbers = {t, 5, 30, 2};
  REQUIRE(*std::max_element(numbers.begin(), numbers.end()) == std::max(t, 30));
  const std::complex<float> z(t, 1);
  REQUIRE(z * z == std::complex<float>(t * t - 1, 2 * t));
  REQUIRE(__builtin_strlen(names[t % 2]) == 4u - t % 2);
  REQUIRE(__builtin_fmodf(t, 8) == t % 8 &&
          __builtin_lroundf(t + 0.5f) == t + 1);
}

__device__ void numbers(int t) {
  const u128 wide = u128(opaque(3)) << (80 + t);
  REQUIRE(double(wide) == ldexp(3.0, 80 + t) &&
          u128(ldexpf(3, 80 + t)) == wide);
  REQUIRE(float((u128(opaque(0x1000001)) << 70) + 1) == 0x1.000002p94f);
  REQUIRE(__int128(opaque(-1e20)) / 100000000000 == -1000000000);
  const __bf16 third = __bf16(opaque(1.0f)) / __bf16(3),
               sums[2] = {third + third, third * t};
  REQUIRE(float(third) == 0x1.56p-2f && float(sums[opaque(0)]) == 0x1.56p-1f);
  REQUIRE(float(__bf16(opaque(1 + 0x1p-8 + 0x1p-40))) == 1 + 0x1p-7f);
}

#pragma clang diagnostic ignored "-Wreturn-type"
__device__ int forgets_to_return(int *place) { *place = 1; }

__device__ void as_on_nvidia(int t) {
  REQUIRE((1u << opaque(32 + t)) == 0 && (-8 >> opaque(32 + t)) == -1);
  REQUIRE(int(opaque(1e20f)) == 0x7fffffff && unsigned(opaque(-5.0)) == 0);
  REQUIRE(int(opaque(NAN)) == 0);
  int only_first;
  if (t % 32 == 0)
    only_first = t + 1;
  REQUIRE(__shfl(only_first, 0) == t / 32 * 32 + 1);
  int place = 0;
  forgets_to_return(&place);
  REQUIRE(place == 1);
  float real = t;
  float *const one = opaque(&real);
  int *const other = reinterpret_cast<int *>(opaque(&real));
  *one = 2;
  *other = 0x3f800000;
  REQUIRE(*one == 1);
}

int main() {
  shared_with_host += 1;
  check_on_device(40, [] __device__ { objects(threadIdx.x); });
  check_on_device(40, [] __device__ { stack(threadIdx.x); });
  check_on_device(40, [] __device__ { library(threadIdx.x); });
  check_on_device(40, [] __device__ { numbers(threadIdx.x); });
  check_on_device(40, [] __device__ { as_on_nvidia(threadIdx.x); });
  std::puts("ok");
}
