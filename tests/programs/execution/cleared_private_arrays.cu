// Every thread clears its own array, also if all then read it at one index that no compiler knows.
#include "check.h"

template <class T> __device__ T opaque(T value) {
  volatile T copy = value;
  return copy;
}
struct Numbers {
  int at[8];
};

__device__ __noinline__ int increase(Numbers given) {
  return ++given.at[opaque(3)];
}

__global__ void by_stores(int *out) {
  Numbers numbers{};
  out[2 * threadIdx.x] = increase(numbers);
  out[2 * threadIdx.x + 1] = increase(numbers);
}

__global__ void by_a_loop(int *out, int count) {
  int first[100], second[100];
  for (int i = 0; i < count; ++i)
    first[i] = 0;
  out[2 * threadIdx.x] = ++first[opaque(3)];
  memset(second, 0, sizeof second);
  out[2 * threadIdx.x + 1] = ++second[opaque(90)];
}

int main() {
  int *out, got[64];
  CHECK(cudaMalloc(&out, sizeof got));
  for (bool loops : {false, true}) {
    CHECK(cudaMemset(out, 0, sizeof got));
    if (loops)
      by_a_loop<<<1, 32>>>(out, 100);
    else
      by_stores<<<1, 32>>>(out);
    CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
    for (int value : got)
      EXPECT_EQ(value, 1);
  }
  std::puts("ok");
}
