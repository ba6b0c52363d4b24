// Each shape of PTX's mma gives the product, with the elements in the lanes
// that its layout names.
#include "device_check.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

using u32 = unsigned;

__device__ int left(int row, int k) { return (3 * row + 5 * k) % 7 - 2; }
__device__ int right(int k, int column) { return (k + 4 * column) % 5 - 1; }

// Element `i` of this lane's sums, which start as `i`.
__device__ int product(int i, int depth) {
  const int row = threadIdx.x / 4 + i / 2 * 8,
            column = threadIdx.x % 4 * 2 + i % 2;
  int sum = i;
  for (int k = 0; k < depth; ++k)
    sum += left(row, k) * right(k, column);
  return sum;
}

// This lane's registers of both factors, for a depth of `Steps` times four
// registers.
template <class T, int Steps> struct Factors {
  u32 a[2 * Steps], b[Steps];

  __device__ Factors() {
    constexpr int kPacked = 4 / sizeof(T);
    const int group = threadIdx.x / 4;
    for (int step = 0; step < Steps; ++step) {
      T upper[kPacked], lower[kPacked], column[kPacked];
      for (int i = 0; i < kPacked; ++i) {
        const int k = (4 * step + threadIdx.x % 4) * kPacked + i;
        upper[i] = T(left(group, k)), lower[i] = T(left(group + 8, k));
        column[i] = T(right(k, group));
      }
      memcpy(&a[2 * step], upper, 4), memcpy(&a[2 * step + 1], lower, 4);
      memcpy(&b[step], column, 4);
    }
  }
};

template <class T, int N>
__device__ bool is_product(const T (&sums)[N], int depth) {
  bool good = true;
  for (int i = 0; i < N; ++i)
    good &= float(sums[i]) == product(i, depth);
  return good;
}

__device__ void bytes() {
  const Factors<signed char, 2> f;
  int deep[] = {0, 1, 2, 3}, low[] = {0, 1};
  asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, "
      "{%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(deep[0]), "+r"(deep[1]), "+r"(deep[2]), "+r"(deep[3])
      : "r"(f.a[0]), "r"(f.a[1]), "r"(f.a[2]), "r"(f.a[3]), "r"(f.b[0]),
        "r"(f.b[1]));
  asm("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%2}, {%3}, "
      "{%0, %1};"
      : "+r"(low[0]), "+r"(low[1])
      : "r"(f.a[0]), "r"(f.b[0]));
  REQUIRE(is_product(deep, 32) && is_product(low, 16));
}

#define SHALLOW(T, type)                                                       \
  [] {                                                                         \
    const Factors<T, 1> f;                                                     \
    float sums[] = {0, 1, 2, 3};                                               \
    asm("mma.sync.aligned.m16n8k8.row.col.f32." type "." type ".f32 "          \
        "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"                  \
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])           \
        : "r"(f.a[0]), "r"(f.a[1]), "r"(f.b[0]));                              \
    return is_product(sums, 8);                                                \
  }()

__device__ void halves() {
  REQUIRE(SHALLOW(__half, "f16") && SHALLOW(__nv_bfloat16, "bf16"));
  const Factors<__half, 1> f;
  __half sums[] = {0, 1, 2, 3};
  u32 words[2];
  memcpy(words, sums, sizeof sums);
  asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3}, "
      "{%4}, {%0, %1};"
      : "+r"(words[0]), "+r"(words[1])
      : "r"(f.a[0]), "r"(f.a[1]), "r"(f.b[0]));
  memcpy(sums, words, sizeof sums);
  REQUIRE(is_product(sums, 8));
}

__device__ void transposing() {
  const u32 row = threadIdx.x / 4, column = threadIdx.x % 4 * 2;
  u32 pair = (8 * row + column) * 0x10001 + 0x10000;
  asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(pair));
  REQUIRE(pair == (8 * column + row) * 0x10001 + 0x80000);
}

int main() {
  check_on_device(32, [] __device__ {
    bytes();
    halves();
    transposing();
  });
  std::puts("ok");
}
