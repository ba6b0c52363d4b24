// Device function pointers work from tables, through the host, per lane, and as
// member pointers.
#include "check.h"

constexpr int kThreads = 48;

using Operation = int (*)(int, int);

__device__ int add(int a, int b) { return a + b; }
__device__ int subtract(int a, int b) { return a - b; }
__device__ int scale_by_thread(int a, int b) { return a * b + threadIdx.x; }
__device__ Operation operations[3] = {add, subtract, scale_by_thread};

struct Pair {
  int low, high;
  __device__ int sum() const { return low + high; }
  __device__ int span() const { return high - low; }
};

struct Result {
  int from_table, from_host, from_member;
  bool same;
};

__global__ void call(Operation given, Result *out) {
  const int t = threadIdx.x;
  const Operation mine = operations[t % 3];
  int (Pair::*method)() const = t % 2 ? &Pair::span : &Pair::sum;
  out[t] = {mine(t, 7), given(100, t), (Pair{t, 500}.*method)(), mine == given};
}

int main() {
  Operation on_host[3];
  Result out[kThreads], *d_out;
  CHECK(cudaMemcpyFromSymbol(on_host, operations, sizeof on_host));
  CHECK(cudaMalloc(&d_out, sizeof out));
  for (int pick = 0; pick < 3; ++pick) {
    call<<<1, kThreads>>>(on_host[pick], d_out);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
    for (int t = 0; t < kThreads; ++t) {
      const int from_table[3] = {t + 7, t - 7, 8 * t},
                from_host[3] = {100 + t, 100 - t, 101 * t};
      EXPECT_EQ(out[t].from_table, from_table[t % 3]);
      EXPECT_EQ(out[t].from_host, from_host[pick]);
      EXPECT_EQ(out[t].from_member, t % 2 ? 500 - t : 500 + t);
      EXPECT_EQ(out[t].same, t % 3 == pick);
    }
  }
  std::puts("ok");
}
