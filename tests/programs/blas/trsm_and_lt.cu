// Triangular solves, and cuBLASLt's products, in every arrangement, agree with
// plain loops.
// flags: -lcublas -lcublasLt
#include "check.h"
#include <cublasLt.h>
#include <cublas_v2.h>
#include <vector>

#define BLAS(...) EXPECT_EQ(int(__VA_ARGS__), int(CUBLAS_STATUS_SUCCESS))

constexpr int kPitch = 8, kSize = kPitch * kPitch, kRows = 5, kColumns = 3,
              kDepth = 4;

// Two matrices of small integers, whose diagonals divide exactly.
float *numbers(int seed) {
  float *data;
  CHECK(cudaMallocManaged(&data, 2 * kSize * sizeof *data));
  for (int i = 0; i < 2 * kSize; ++i)
    data[i] = i % kSize % (kPitch + 1) ? (i * i + seed * i) % 7 - 3 : 2;
  return data;
}

float element(const float *matrix, int row, int column,
              bool transposed = false) {
  return transposed ? matrix[row * kPitch + column]
                    : matrix[column * kPitch + row];
}

void solving(cublasHandle_t handle, bool left, bool upper, bool transposed,
             bool unit) {
  float *const a = numbers(1), *const x = numbers(2), **lists;
  const std::vector<float> b(x, x + 2 * kSize);
  CHECK(cudaMallocManaged(&lists, 4 * sizeof *lists));
  for (int i = 0; i < 4; ++i)
    lists[i] = (i < 2 ? a : x) + i % 2 * kSize;
  const float alpha = 3;
  BLAS(cublasStrsmBatched(
      handle, left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT,
      upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER,
      transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
      unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, kRows, kColumns, &alpha,
      lists, kPitch, lists + 2, kPitch, 2));
  CHECK(cudaDeviceSynchronize());
  for (const int first : {0, kSize}) {
    const auto triangle = [&](int row, int column) {
      if (row == column)
        return unit ? 1.0f : 2.0f;
      return (row < column) == (upper != transposed)
                 ? element(a + first, row, column, transposed)
                 : 0;
    };
    for (int i = 0; i < kRows * kColumns; ++i) {
      const int row = i % kRows, column = i / kRows;
      float sum = 0;
      for (int k = 0; k < (left ? kRows : kColumns); ++k)
        sum += left ? triangle(row, k) * element(x + first, k, column)
                    : element(x + first, row, k) * triangle(k, column);
      EXPECT_EQ(sum, alpha * element(&b[first], row, column));
    }
  }
}

cublasLtMatrixLayout_t layout(int rows, int columns, bool by_rows) {
  cublasLtMatrixLayout_t made;
  const int32_t order = by_rows ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL,
                count = 2;
  const int64_t distance = kSize;
  BLAS(cublasLtMatrixLayoutCreate(&made, CUDA_R_32F, rows, columns, kPitch));
  BLAS(cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_ORDER,
                                        &order, 4));
  BLAS(cublasLtMatrixLayoutSetAttribute(
      made, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count, 4));
  BLAS(cublasLtMatrixLayoutSetAttribute(
      made, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &distance, 8));
  return made;
}

void multiplying(cublasLtHandle_t handle, bool transposed, bool a_by_rows,
                 bool b_by_rows, bool d_by_rows) {
  float *const A = numbers(1), *const B = numbers(2), *const C = numbers(3),
               *const D = numbers(4);
  const auto a = transposed ? layout(kDepth, kRows, a_by_rows)
                            : layout(kRows, kDepth, a_by_rows);
  const auto b = layout(kDepth, kColumns, b_by_rows),
             d = layout(kRows, kColumns, d_by_rows);
  const int32_t operation = transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  cublasLtMatmulDesc_t product;
  BLAS(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  BLAS(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA,
                                      &operation, 4));
  const float alpha = 2, beta = -1;
  const auto multiply = [&](cublasLtMatrixLayout_t second) {
    return cublasLtMatmul(handle, product, &alpha, A, a, B, second, &beta, C, d,
                          D, d, nullptr, nullptr, 0, nullptr);
  };
  BLAS(multiply(b));
  CHECK(cudaDeviceSynchronize());
  for (int i = 0; i < 2 * kRows * kColumns; ++i) {
    const int first = i % 2 * kSize, row = i / 2 % kRows,
              column = i / 2 / kRows;
    float sum = 0;
    for (int k = 0; k < kDepth; ++k)
      sum += element(A + first, row, k, transposed != a_by_rows) *
             element(B + first, k, column, b_by_rows);
    EXPECT_EQ(element(D + first, row, column, d_by_rows),
              alpha * sum + beta * element(C + first, row, column, d_by_rows));
  }
  EXPECT(multiply(d) == CUBLAS_STATUS_INVALID_VALUE);
#ifdef __HIPPARCOS__
  BLAS(cublasLtMatmulDescSetAttribute(
      product, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, &A, sizeof A));
  EXPECT(multiply(b) == CUBLAS_STATUS_NOT_SUPPORTED);
#endif
}

int main() {
  cublasHandle_t handle;
  cublasLtHandle_t light;
  BLAS(cublasCreate(&handle));
  BLAS(cublasLtCreate(&light));
  for (int ways = 0; ways < 16; ++ways) {
    solving(handle, ways & 1, ways & 2, ways & 4, ways & 8);
    multiplying(light, ways & 1, ways & 2, ways & 4, ways & 8);
  }
  std::puts("ok");
}
