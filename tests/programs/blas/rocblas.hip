// rocBLAS's and hipBLASLt's names reach the same routines, with their own
// numbers and statuses.
// flags: -lrocblas -lhipblaslt
// devices: cpu
// says: hipparcos: hipblasLtMatrixTransformDescCreate is not supported
#include "check.h"
#include <hipblaslt/hipblaslt.h>
#include <rocblas/rocblas.h>

int main() {
  float *a, one = 1, two = 2;
  CHECK(hipMallocManaged(&a, 12 * sizeof *a));
  float *const c = a + 4, *const d = a + 8;
  for (int i = 0; i < 12; ++i)
    a[i] = i + 1;
  rocblas_handle handle;
  EXPECT_EQ(rocblas_create_handle(&handle), rocblas_status_success);
  const auto multiply = [&](rocblas_handle handle, int n, float *result) {
    const rocblas_datatype type = rocblas_datatype_f32_r;
    return rocblas_gemm_ex(handle, rocblas_operation_transpose,
                           rocblas_operation_none, n, 2, 2, &one, a, type, 2, a,
                           type, 2, &two, c, type, 2, result, type, 2, type,
                           rocblas_gemm_algo_standard, 0, 0);
  };
  EXPECT_EQ(multiply(handle, 2, d), rocblas_status_success);
  CHECK(hipDeviceSynchronize());
  EXPECT(d[0] == 15 && d[1] == 23 && d[2] == 25 && d[3] == 41 && c[0] == 5);
  EXPECT_EQ(multiply(nullptr, 2, d), rocblas_status_invalid_handle);
  EXPECT_EQ(multiply(handle, -1, d), rocblas_status_invalid_size);
  EXPECT_EQ(multiply(handle, 2, nullptr), rocblas_status_invalid_pointer);
  const auto *pairs = reinterpret_cast<rocblas_float_complex *>(a);
  rocblas_float_complex product;
  EXPECT_EQ(rocblas_cdotc(handle, 1, pairs, 1, pairs + 1, 1, &product), 0);
  EXPECT(product.real() == 11 && product.imag() == -2);
  EXPECT_EQ(rocblas_destroy_handle(handle), rocblas_status_success);

  hipblasLtHandle_t light;
  hipblasLtMatmulDesc_t described;
  hipblasLtMatrixLayout_t layout;
  hipblasLtMatrixTransformDesc_t transform;
  const hipblasOperation_t transposed = HIPBLAS_OP_T;
  EXPECT_EQ(hipblasLtCreate(&light), 0);
  EXPECT_EQ(
      hipblasLtMatmulDescCreate(&described, HIPBLAS_COMPUTE_32F, HIP_R_32F), 0);
  EXPECT_EQ(hipblasLtMatmulDescSetAttribute(
                described, HIPBLASLT_MATMUL_DESC_TRANSB, &transposed, 4),
            0);
  EXPECT_EQ(hipblasLtMatrixLayoutCreate(&layout, HIP_R_32F, 2, 2, 2), 0);
  EXPECT_EQ(hipblasLtMatmul(light, described, &one, a, layout, a, layout, &one,
                            c, layout, d, layout, nullptr, nullptr, 0, nullptr),
            0);
  CHECK(hipDeviceSynchronize());
  EXPECT(d[0] == 15 && d[1] == 20 && d[2] == 21 && d[3] == 28);
  EXPECT_EQ(hipblasLtMatrixTransformDescCreate(&transform, HIP_R_32F),
            HIPBLAS_STATUS_NOT_SUPPORTED);
  std::puts("ok");
}
