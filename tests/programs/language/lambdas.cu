// Lambdas carry their captures into kernels, and two with the same signature
// stay distinct.
// flags: --extended-lambda
#include "check.h"

constexpr int kCount = 50;

template <class Body> __global__ void for_each(Body body) {
  body(int(threadIdx.x));
}

struct Offset {
  int amount;
  void apply(int *data) const {
    for_each<<<1, kCount>>>(
        [*this, data] __device__(int i) { data[i] += amount; });
  }
};

template <int Factor> void multiply(int *data) {
  for_each<<<1, kCount>>>([=] __device__(int i) { data[i] *= Factor; });
}

int main() {
  int out[kCount], *data;
  CHECK(cudaMalloc(&data, sizeof out));
  char small = 3;
  double large = 100;

  const auto expected = [](int i) {
    return ((5 * i + 106) * 2 - 7) * 5;
  }; // Host only.
  const auto seed = [=] __host__ __device__(int i) {
    return i * small + int(large);
  };
  for_each<<<1, kCount>>>([=] __device__(int i) { data[i] = seed(i); });
  for_each<<<1, kCount>>>([=] __device__(int i) {
    int sum = 0;
    const auto add = [&sum](auto... values) { ((sum += int(values)), ...); };
    auto ticket = [next = i]() mutable { return next++; };
    add(ticket(), 2.5f);
    add(ticket(), small);
    data[i] += sum;
  });
  multiply<2>(data);
  Offset{-7}.apply(data);
  multiply<5>(data);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, data, sizeof out, cudaMemcpyDeviceToHost));
  EXPECT_EQ(seed(4), 112);
  for (int i = 0; i < kCount; ++i)
    EXPECT_EQ(out[i], expected(i));
  std::puts("ok");
}
