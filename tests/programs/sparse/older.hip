// hipSPARSE's older calls, which CUDA has dropped, on one small matrix.
// flags: -lhipsparse
// devices: cpu
#include "check.h"
#include <algorithm>
#include <hipsparse/hipsparse.h>
#include <vector>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

template <class T> T *holding(std::vector<T> values) {
  T *data;
  CHECK(hipMallocManaged(&data, values.size() * sizeof(T)));
  return std::copy(values.begin(), values.end(), data) - values.size();
}

template <class T> bool has(const T *data, std::vector<T> values) {
  CHECK(hipDeviceSynchronize());
  return std::equal(values.begin(), values.end(), data);
}

int main() {
  // 2 0 0
  // 1 4 0
  // 0 3 1
  double *values = holding<double>({2, 1, 4, 3, 1}),
         *x = holding<double>({1, 2, 3}), *y = holding(std::vector<double>(9)),
         one = 1, zero = 0;
  int *offsets = holding<int>({0, 1, 3, 5}),
      *columns = holding<int>({0, 0, 1, 1, 2}),
      *starts = holding(std::vector<int>(4)),
      *others = holding(std::vector<int>(9)), count;
  const auto plain = HIPSPARSE_OPERATION_NON_TRANSPOSE,
             transposed = HIPSPARSE_OPERATION_TRANSPOSE;
  const auto policy = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;
  const auto base = HIPSPARSE_INDEX_BASE_ZERO;
  hipsparseHandle_t handle;
  hipsparseMatDescr_t a;
  OK(hipsparseCreate(&handle));
  OK(hipsparseCreateMatDescr(&a));

  OK(hipsparseDcsrmv(handle, transposed, 3, 3, 5, &one, a, values, offsets,
                     columns, x, &zero, y));
  EXPECT(has(y, {4, 17, 3}));
  csrsv2Info_t single;
  OK(hipsparseCreateCsrsv2Info(&single));
  OK(hipsparseDcsrsv2_analysis(handle, transposed, 3, 5, a, values, offsets,
                               columns, single, policy, nullptr));
  OK(hipsparseDcsrsv2_solve(handle, transposed, 3, 5, &one, a, values, offsets,
                            columns, single, y, y, policy, nullptr));
  EXPECT(has(y, {1, 2, 3}));
  EXPECT_EQ(hipsparseDcsrsv2_solve(handle, plain, 3, 5, &one, a, values,
                                   offsets, columns, single, y, y, policy,
                                   nullptr),
            HIPSPARSE_STATUS_INVALID_VALUE);

  OK(hipsparseDcsrmm(handle, plain, 3, 1, 3, 5, &one, a, values, offsets,
                     columns, x, 3, &zero, y, 3));
  EXPECT(has(y, {2, 9, 9}));
  csrsm2Info_t several;
  OK(hipsparseCreateCsrsm2Info(&several));
  OK(hipsparseDcsrsm2_analysis(handle, 0, plain, plain, 3, 1, 5, &one, a,
                               values, offsets, columns, y, 3, several, policy,
                               nullptr));
  OK(hipsparseDcsrsm2_solve(handle, 0, plain, plain, 3, 1, 5, &one, a, values,
                            offsets, columns, y, 3, several, policy, nullptr));
  EXPECT(has(y, {1, 2, 3}));

  hipsparseHybMat_t hybrid;
  OK(hipsparseCreateHybMat(&hybrid));
  OK(hipsparseDcsr2hyb(handle, 3, 3, a, values, offsets, columns, hybrid, 0,
                       HIPSPARSE_HYB_PARTITION_AUTO));
  OK(hipsparseDhybmv(handle, plain, &one, a, hybrid, x, &one, y));
  EXPECT(has(y, {3, 11, 12}));
  OK(hipsparseDhyb2csr(handle, a, hybrid, y, starts, others));
  EXPECT(has(starts, {0, 1, 3, 5}) && has(others, {0, 0, 1, 1, 2}) &&
         has(y, {2, 1, 4, 3, 1}));
  OK(hipsparseXcsrgeamNnz(handle, 3, 3, a, 5, offsets, columns, a, 5, offsets,
                          columns, a, starts, &count));
  OK(hipsparseDcsrgeam(handle, 3, 3, &one, a, 5, values, offsets, columns, &one,
                       a, 5, values, offsets, columns, a, y, starts, others));
  EXPECT(count == 5 && has(y, {4, 2, 8, 6, 2}));
  OK(hipsparseDcsrmm2(handle, plain, transposed, 3, 1, 3, 5, &one, a, values,
                      offsets, columns, x, 1, &zero, y, 3));
  EXPECT(has(y, {2, 9, 9}));
  OK(hipsparseDestroyHybMat(hybrid));

  OK(hipsparseXcsrgemmNnz(handle, plain, transposed, 3, 3, 3, a, 5, offsets,
                          columns, a, 5, offsets, columns, a, starts, &count));
  OK(hipsparseDcsrgemm(handle, plain, transposed, 3, 3, 3, a, 5, values,
                       offsets, columns, a, 5, values, offsets, columns, a, y,
                       starts, others));
  EXPECT(count == 7 && has(starts, {0, 2, 5, 7}) &&
         has(others, {0, 1, 0, 1, 2, 1, 2}) &&
         has(y, {4, 2, 2, 17, 12, 12, 10}));

  OK(hipsparseDcsr2csc(handle, 3, 3, 5, values, offsets, columns, y, others,
                       starts, HIPSPARSE_ACTION_NUMERIC, base));
  EXPECT(has(starts, {0, 2, 4, 5}) && has(others, {0, 1, 1, 2, 2}) &&
         has(y, {2, 1, 4, 3, 1}));
  OK(hipsparseDcsr2dense(handle, 3, 3, a, values, offsets, columns, y, 3));
  EXPECT(has(y, {2, 1, 0, 0, 4, 3, 0, 0, 1}));
  OK(hipsparseDdense2csr(handle, 3, 3, a, y, 3, nullptr, values, starts,
                         others));
  EXPECT(has(starts, {0, 1, 3, 5}) && has(others, {0, 0, 1, 1, 2}) &&
         has(values, {2, 1, 4, 3, 1}));
  OK(hipsparseDgthrz(handle, 3, y, x, offsets + 1, base));
  EXPECT(has(x, {1, 0, 3}) && has(y, {2, 0, 0, 0, 4, 0}));

  OK(hipsparseDsctr(handle, 3, x, offsets + 1, y, base));
  OK(hipsparseDaxpyi(handle, 3, &one, x, offsets + 1, y, base));
  EXPECT(has(y, {2, 2, 0, 0, 4, 6}));
  double product;
  OK(hipsparseDdoti(handle, 3, x, offsets + 1, y, &product, base));
  OK(hipsparseDgthr(handle, 3, y, x, offsets + 1, base));
  EXPECT(product == 20 && has(x, {2, 0, 6}));
  OK(hipsparseDroti(handle, 3, x, offsets + 1, y, &one, &one, base));
  EXPECT(has(x, {4, 0, 12}) && has(y, {2, 0, 0, 0, 4, 0}));

  // Read by columns, the same arrays are the transpose.
  OK(hipsparseDcsc2dense(handle, 3, 3, a, values, columns, offsets, y, 3));
  EXPECT(has(y, {2, 0, 0, 1, 4, 0, 0, 3, 1}));
  OK(hipsparseDdense2csc(handle, 3, 3, a, y, 3, nullptr, values, others,
                         starts));
  EXPECT(has(starts, {0, 1, 3, 5}) && has(others, {0, 0, 1, 1, 2}));

  OK(hipsparseSetMatType(a, HIPSPARSE_MATRIX_TYPE_SYMMETRIC));
  EXPECT_EQ(hipsparseDcsrmv(handle, plain, 3, 3, 5, &one, a, values, offsets,
                            columns, x, &zero, y),
            HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
  std::puts("ok");
}
