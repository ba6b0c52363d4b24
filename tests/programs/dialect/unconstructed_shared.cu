// No constructor runs for a __shared__ variable, and an `extern` one that has a size is static.
#include "device_check.h"

struct Counter {
  int count;
  __device__ Counter() : count(-1) {}
};
struct Pair {
  Pair() {}
  int low, high;
};
template <class T> struct alignas(32) Room {
  T bytes[64];
};
struct Scratch {
  int total, part[64];
};

__shared__ Pair outside;

template <class Tally, class T> __device__ void count(T t) {
  __shared__ Tally one, two[2];
  if (t == 0)
    one.count = two[1].count = outside.low = 0;
  __syncthreads();
  // A closure does not copy a __shared__ variable.
  [=] {
    atomicAdd(&one.count, 1), atomicAdd(&two[1].count, 2),
        atomicAdd(&outside.low, 3);
  }();
  __syncthreads();
  REQUIRE(one.count == 64 && two[1].count == 128 && outside.low == 192);

  // Only its address is used, which needs no instance of its type.
  __shared__ Room<T> room;
  T *const numbers = reinterpret_cast<T *>(&room);
  __shared__ Pair pairs[64];
  numbers[t] = 2 * t, pairs[t].high = 3 * t;
  __syncthreads();
  REQUIRE(numbers[63 - t] + pairs[63 - t].high == 5 * (63 - t) &&
          size_t(numbers) % 32 == 0);
}

__global__ void add_up() {
  extern __shared__ Scratch scratch;
  extern __shared__ int words[2], dynamic[];
  if (threadIdx.x < 2)
    words[threadIdx.x] = 5, dynamic[threadIdx.x] = 7;
  scratch.part[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x == 0) {
    scratch.total = 0;
    for (int part : scratch.part)
      scratch.total += part;
  }
  __syncthreads();
  REQUIRE(scratch.total == 2016 && words[threadIdx.x % 2] == 5 &&
          dynamic[threadIdx.x % 2] == 7);
}

int main() {
  add_up<<<1, 64, 2 * sizeof(int)>>>();
  check_on_device(64, [] __device__ { count<Counter>(int(threadIdx.x)); });
  std::puts("ok");
}
