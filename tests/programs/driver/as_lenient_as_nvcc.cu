// Code that nvcc accepts, and that clang refuses at a first reading.
// ours-only: under nvcc, a kernel cannot really call a host function
#include "device_check.h"
#include <string>

template <class T> struct Scale {
  template <int By> static __device__ T by(T value) { return By * value; }
  template <int By> __device__ T plus(T value) const { return By + value; }
};

template <class T, int N>
__device__ T without_keyword(T value, Scale<T> scale) {
  return Scale<T>::by<N>(value) + Scale<T>::by<1>(value) + scale.plus<N>(0);
}

template <class T> T never_instantiated(T value) {
  using ::undeclared;
  return undeclared(value);
}

template <class T> struct Box {
  T value;
  __host__ __device__ T *place();
};
template <class T> T *Box<T>::place() { return &value; }
__host__ __device__ int square(int value);
int square(int value) { return value * value; }

struct Counter {
  int count;
  __device__ Counter() : count(-1) {}
};

template <class T> __device__ void count(T t) {
  __shared__ Counter counter;
  static __shared__ Counter pair[2];
  if (t == 0)
    counter.count = pair[1].count = 0;
  __syncthreads();
  // A closure does not copy a __shared__ variable.
  [=] { atomicAdd(&counter.count, 1), atomicAdd(&pair[1].count, 2); }();
  __syncthreads();
  REQUIRE(counter.count == 64 && pair[1].count == 128);
}

int triple(int value) { return 3 * value; }
__host__ int negate(int value) { return -value; }

template <class T> __host__ __device__ T calls_host(T value, bool never) {
  if (never)
    std::exit(std::to_string(value).size());
  return triple(negate(value));
}

// On the device side, host code meets an operator that only devices have.
struct Length {
  int metres;
};
#ifdef __CUDA_ARCH__
__device__
#endif
    Length operator+(Length a, Length b) {
  return {a.metres + b.metres};
}
Length twice(Length length) { return length + length; }

int main() {
  MUST(twice({4}).metres == 8);
  check_on_device(64, [] __device__ {
    const int t = threadIdx.x;
    REQUIRE(without_keyword<int, 5>(t, {}) == 6 * t + 5);
    REQUIRE(calls_host(t, opaque(false)) == -3 * t);
    count(t);
    REQUIRE(square(*Box<int>{t}.place()) == t * t);
    int sum;
    asm("{ .reg .u32 a; mov.u32 a, %laneid;"
        "mov.u32 %0, %tid.x; add.u32 %0, %0, a; }"
        : "=r"(sum));
    REQUIRE(sum == t + t % 32);
  });
  std::puts("ok");
}
