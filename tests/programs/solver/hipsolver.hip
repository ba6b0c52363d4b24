// hipSOLVER's own forms, whose parameters differ from cuSOLVER's, on one small
// matrix.
// flags: -lhipsolver
// devices: cpu
#include "check.h"
#include <cmath>
#include <hipsolver/hipsolver.h>
#include <vector>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

template <class T> T *holding(std::vector<T> values) {
  T *data;
  CHECK(hipMallocManaged(&data, values.size() * sizeof(T)));
  return std::copy(values.begin(), values.end(), data) - values.size();
}

// Signs are the algorithm's choice.
bool has_sizes(const double *data, std::vector<double> values) {
  CHECK(hipDeviceSynchronize());
  const auto is_near = [](double a, double b) {
    return std::abs(a - std::abs(b)) < 1e-12;
  };
  return std::equal(values.begin(), values.end(), data, is_near);
}

// Its eigenvalues are 1 and 3, and it takes (1, 2) to (4, 5).
double *matrix() { return holding<double>({2, 1, 1, 2}); }
double *side() { return holding<double>({4, 5}); }

int main() {
  const auto lower = HIPSOLVER_FILL_MODE_LOWER;
  const auto vectors = HIPSOLVER_EIG_MODE_VECTOR;
  hipsolverHandle_t handle;
  OK(hipsolverCreate(&handle));
  int *info = holding<int>({7}), *pivots = holding<int>({0, 0}), size, count;
  double *a = matrix(), *b = side(), *values = side(), *const none = nullptr;

  OK(hipsolverDgetrf_bufferSize(handle, 2, 2, a, 2, &size));
  OK(hipsolverDgetrf(handle, 2, 2, a, 2, none, 0, pivots, info));
  OK(hipsolverDgetrs(handle, HIPSOLVER_OP_N, 2, 1, a, 2, pivots, b, 2, none, 0,
                     info));
  EXPECT(has_sizes(b, {1, 2}) && *info == 0 && size > 0);
  OK(hipsolverDDgesv(handle, 2, 1, matrix(), 2, pivots, side(), 2, b = side(),
                     2, none, 0, &count, info));
  EXPECT(has_sizes(b, {1, 2}));
  OK(hipsolverDDgels(handle, 2, 2, 1, matrix(), 2, side(), 2, b = side(), 2,
                     none, 0, &count, info));
  EXPECT(has_sizes(b, {1, 2}));

  OK(hipsolverDpotrf(handle, lower, 2, a = matrix(), 2, none, 0, info));
  OK(hipsolverDpotrs(handle, lower, 2, 1, a, 2, b = side(), 2, none, 0, info));
  OK(hipsolverDpotri(handle, lower, 2, a, 2, none, 0, info));
  EXPECT(has_sizes(b, {1, 2}) && has_sizes(a, {2 / 3.0, 1 / 3.0, 1, 2 / 3.0}));
  double **list = holding<double *>({matrix(), b = side()});
  OK(hipsolverDpotrfBatched(handle, lower, 2, list, 2, none, 0, info, 1));
  OK(hipsolverDpotrsBatched(handle, lower, 2, 1, list, 2, list + 1, 2, none, 0,
                            info, 1));
  EXPECT(has_sizes(b, {1, 2}));

  const double length = std::sqrt(5);
  OK(hipsolverDgeqrf(handle, 2, 2, a = matrix(), 2, values, none, 0, info));
  OK(hipsolverDormqr(handle, HIPSOLVER_SIDE_LEFT, HIPSOLVER_OP_T, 2, 1, 2, a, 2,
                     values, b = matrix(), 2, none, 0, info));
  OK(hipsolverDorgqr(handle, 2, 2, 2, a, 2, values, none, 0, info));
  EXPECT(has_sizes(b, {length, 0}) && has_sizes(a, {2 / length, 1 / length}));

  hipsolverSyevjInfo_t jacobi;
  hipsolverGesvdjInfo_t singular;
  OK(hipsolverCreateSyevjInfo(&jacobi));
  OK(hipsolverCreateGesvdjInfo(&singular));
  OK(hipsolverDsyevd(handle, vectors, lower, 2, matrix(), 2, values = side(),
                     none, 0, info));
  EXPECT(has_sizes(values, {1, 3}));
  OK(hipsolverDsyevj(handle, vectors, lower, 2, matrix(), 2, values = side(),
                     none, 0, info, jacobi));
  EXPECT(has_sizes(values, {1, 3}));
  OK(hipsolverDsyevjBatched(handle, vectors, lower, 2, matrix(), 2,
                            values = side(), none, 0, info, jacobi, 1));
  EXPECT(has_sizes(values, {1, 3}));
  OK(hipsolverDsyevdx(handle, vectors, HIPSOLVER_EIG_RANGE_V, lower, 2,
                      matrix(), 2, 2, 9, 0, 0, &count, values = side(), none, 0,
                      info));
  EXPECT(count == 1 && has_sizes(values, {3}));
  OK(hipsolverDsygvd(handle, HIPSOLVER_EIG_TYPE_2, vectors, lower, 2, matrix(),
                     2, matrix(), 2, values = side(), none, 0, info));
  EXPECT(has_sizes(values, {1, 9}));
  OK(hipsolverDsygvj(handle, HIPSOLVER_EIG_TYPE_1, vectors, lower, 2, matrix(),
                     2, matrix(), 2, values = side(), none, 0, info, jacobi));
  EXPECT(has_sizes(values, {1, 1}));
  OK(hipsolverDgesvd(handle, 'N', 'N', 2, 2, matrix(), 2, values = side(), none,
                     2, none, 2, none, 0, none, info));
  EXPECT(has_sizes(values, {3, 1}));
  OK(hipsolverDgesvdj(handle, vectors, 0, 2, 2, matrix(), 2, values = side(),
                      matrix(), 2, matrix(), 2, none, 0, info, singular));
  EXPECT(has_sizes(values, {3, 1}));
  OK(hipsolverDgesvdjBatched(handle, vectors, 2, 2, matrix(), 2,
                             values = side(), matrix(), 2, matrix(), 2, none, 0,
                             info, singular, 1));
  EXPECT(has_sizes(values, {3, 1}));
  OK(hipsolverDestroy(handle));
  std::puts("ok");
}
