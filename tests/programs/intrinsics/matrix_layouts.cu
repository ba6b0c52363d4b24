// Fragments are loaded and stored in each order, in shared and in global memory.
// devices: cpu nvidia
#include "device_check.h"
#include <mma.h>
#include <type_traits>

using namespace nvcuda::wmma;

constexpr int kStride = 48, kCells = 32 * kStride;
struct __align__(32) Matrices {
  char a[4 * kCells], b[4 * kCells], c[4 * kCells];
};
__device__ Matrices in_global;

__device__ int a_at(int row, int k) { return (row * 3 + k * k) % 11; }
__device__ int b_at(int k, int column) { return (k * 5 + column * 7) % 9; }

template <class Order> __device__ int place(int row, int column) {
  return std::is_same<Order, row_major>::value ? row * kStride + column
                                               : column * kStride + row;
}

template <int M, int N, int K, class Element, class Sum, class Order>
__device__ void multiply(Matrices &memory) {
  fragment<matrix_a, M, N, K, Element, Order> a;
  fragment<matrix_b, M, N, K, Element, Order> b;
  fragment<accumulator, M, N, K, Sum> sum;
  using Stored = typename decltype(a)::storage_element_type;
  Stored *const left = (Stored *)memory.a, *const right = (Stored *)memory.b;
  Sum *const sums = (Sum *)memory.c;
  const int lane = threadIdx.x;
#pragma unroll 1
  for (int other = 0; other < 32; ++other) {
    left[place<Order>(lane, other)] = Stored(a_at(lane, other));
    right[place<Order>(lane, other)] = Stored(b_at(lane, other));
    sums[place<Order>(lane, other)] = Sum(lane - 2 * other);
  }
  __syncwarp();
  const layout_t order =
      std::is_same<Order, row_major>::value ? mem_row_major : mem_col_major;
  load_matrix_sync(a, left, kStride);
  load_matrix_sync(b, right, kStride);
  load_matrix_sync(sum, sums, kStride, order);
  mma_sync(sum, a, b, sum);
  store_matrix_sync(sums, sum, kStride, order);
  __syncwarp();
#pragma unroll 1
  for (int cell = lane; cell < M * N; cell += 32) {
    const int row = cell / N, column = cell % N;
    int want = row - 2 * column;
#pragma unroll 1
    for (int k = 0; k < K; ++k)
      want += a_at(row, k) * b_at(k, column);
    REQUIRE(int(sums[place<Order>(row, column)]) == want);
  }
  __syncwarp();
}

template <int M, int N, int K, class Element, class Sum> void check_shape() {
  check_on_device(32, [] __device__ {
    __shared__ Matrices in_shared;
#pragma unroll 1
    for (int round = 0; round < 2; ++round) {
      multiply<M, N, K, Element, Sum, row_major>(round ? in_shared : in_global);
      multiply<M, N, K, Element, Sum, col_major>(round ? in_shared : in_global);
    }
  });
}

int main() {
  check_shape<16, 16, 16, half, float>();
  check_shape<8, 32, 16, half, half>();
  check_shape<32, 8, 16, signed char, int>();
  check_shape<16, 16, 8, precision::tf32, float>();
  std::puts("ok");
}
