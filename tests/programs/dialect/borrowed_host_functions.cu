// A function for both sides may name what only one side has.
// ours-only: under nvcc, a kernel cannot really call a host function
#include "device_check.h"
#include <stdexcept>
#include <string>

int triple(int value) { return 3 * value; }
__host__ int negate(int value) { return -value; }

int calls_so_far;
int count_call() { return ++calls_so_far; }
void complain() { throw std::runtime_error("host only"); }

template <class T> __host__ __device__ T calls_host(T value, bool never) {
  if (never)
    complain(), std::exit(std::to_string(value).size() + count_call());
  return triple(negate(value));
}
template __host__ __device__ long calls_host(long, bool);

__host__ __device__ int not_a_template(int value) { return triple(value); }

template <class T> __host__ __device__ T never_instantiated(T value) {
  using ::undeclared;
  return undeclared(value);
}

struct OnDevice {
  __device__ int operator()() const { return threadIdx.x; }
};

#pragma nv_exec_check_disable
template <class Work> __host__ __device__ int perhaps(Work work, bool runs) {
  return runs ? work() : -1;
}

int main() {
  MUST(perhaps(OnDevice(), false) == -1);
  const auto lane = [] __device__ {
    int lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
  };
  MUST(perhaps(lane, false) == -1);
  check_on_device(32, [=] __device__ {
    const int t = threadIdx.x;
    REQUIRE(calls_host(t, opaque(false)) == -3 * t);
    REQUIRE(not_a_template(t) == 3 * t);
    REQUIRE(perhaps(OnDevice(), true) == t && perhaps(lane, true) == t);
  });
  std::puts("ok");
}
