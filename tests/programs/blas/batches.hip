// AMD's batched forms give each member what the plain routine gives it.
// flags: -lhipblas
// devices: cpu
// says: hipparcos: hipblasDaxpyBatched is not supported
#include "check.h"
#include <algorithm>
#include <hipblas/hipblas.h>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

constexpr int kCount = 3, kStep = 24, kOperands = 3, kSize = kCount * kStep;
hipblasHandle_t handle;

// Three operands of three members each, with their lists.
struct Operands {
  double *all, **lists;

  Operands() {
    CHECK(hipMallocManaged(&all, kOperands * kSize * sizeof *all));
    CHECK(hipMallocManaged(&lists, kOperands * kCount * sizeof *lists));
    for (int i = 0; i < kOperands * kSize; ++i)
      all[i] = 1 + i * i % 11;
    for (int i = 0; i < kOperands * kCount; ++i)
      lists[i] = all + i * kStep;
  }
  ~Operands() {
    CHECK(hipFree(all));
    CHECK(hipFree(lists));
  }
  double *first(int operand) const { return all + operand * kSize; }
  double **list(int operand) const { return lists + operand * kCount; }
  bool operator==(const Operands &other) const {
    CHECK(hipDeviceSynchronize());
    return std::equal(all, all + kOperands * kSize, other.all);
  }
};

// Each call takes a, b and c: one member, the first of several, or their list.
template <class Plain, class Spaced, class Listed>
void compare(Plain plain, Spaced spaced, Listed listed) {
  const Operands untouched, one, two, three;
  for (int i = 0; i < kCount; ++i)
    OK(plain(one.list(0)[i], one.list(1)[i], one.list(2)[i], one.first(2) + i));
  OK(spaced(two.first(0), two.first(1), two.first(2), two.first(2)));
  OK(listed(three.list(0), three.list(1), three.list(2), three.first(2)));
  EXPECT(one == two && one == three && !(one == untouched));
}

#define CALL(...)                                                              \
  [&](auto a, auto b, auto c, double *result) { return __VA_ARGS__; }

int main() {
  const double two = 2;
  const auto lower = HIPBLAS_FILL_MODE_LOWER;
  const auto plain = HIPBLAS_OP_N;
  const auto stored = HIPBLAS_DIAG_NON_UNIT;
  const auto left = HIPBLAS_SIDE_LEFT;
  const auto type = HIP_R_64F;
  OK(hipblasCreate(&handle));
  compare(CALL(hipblasDaxpy(handle, 5, &two, a, 2, b, -1)),
          CALL(hipblasDaxpyStridedBatched(handle, 5, &two, a, 2, kStep, b, -1,
                                          kStep, kCount)),
          CALL(hipblasDaxpyBatched_64(handle, 5, &two, a, 2, b, -1, kCount)));
  compare(CALL(hipblasDdot(handle, 5, a, 2, b, 1, result)),
          CALL(hipblasDdotStridedBatched(handle, 5, a, 2, kStep, b, 1, kStep,
                                         kCount, result)),
          CALL(hipblasDotBatchedEx_v2(handle, 5, a, type, 2, b, type, 1, kCount,
                                      result, type, type)));
  compare(CALL(hipblasDscal(handle, 5, &two, a, 3)),
          CALL(hipblasScalStridedBatchedEx(handle, 5, &two, type, a, type, 3,
                                           kStep, kCount, type)),
          CALL(hipblasDscalBatched(handle, 5, &two, a, 3, kCount)));
  compare(CALL(hipblasDtpmv(handle, lower, plain, stored, 4, a, b, 1)),
          CALL(hipblasDtpmvStridedBatched(handle, lower, plain, stored, 4, a,
                                          kStep, b, 1, kStep, kCount)),
          CALL(hipblasDtpmvBatched(handle, lower, plain, stored, 4, a, b, 1,
                                   kCount)));
  compare(
      CALL(hipblasDger(handle, 4, 3, &two, a, 1, b, 2, c, 5)),
      CALL(hipblasDgerStridedBatched(handle, 4, 3, &two, a, 1, kStep, b, 2,
                                     kStep, c, 5, kStep, kCount)),
      CALL(hipblasDgerBatched(handle, 4, 3, &two, a, 1, b, 2, c, 5, kCount)));
  compare(CALL(hipblasDsymm(handle, left, lower, 4, 3, &two, a, 4, b, 5, &two,
                            c, 6)),
          CALL(hipblasDsymmStridedBatched(handle, left, lower, 4, 3, &two, a, 4,
                                          kStep, b, 5, kStep, &two, c, 6, kStep,
                                          kCount)),
          CALL(hipblasDsymmBatched(handle, left, lower, 4, 3, &two, a, 4, b, 5,
                                   &two, c, 6, kCount)));
  compare(
      CALL(hipblasDtrsm(handle, left, lower, plain, stored, 4, 3, &two, a, 4, b,
                        5)),
      CALL(hipblasDtrsmStridedBatched(handle, left, lower, plain, stored, 4, 3,
                                      &two, a, 4, kStep, b, 5, kStep, kCount)),
      CALL(hipblasDtrsmBatched(handle, left, lower, plain, stored, 4, 3, &two,
                               a, 4, b, 5, kCount)));

  // The host reads the lists, which a graph could not.
  const Operands operands;
  const auto add = [&](int count) {
    return hipblasDaxpyBatched(handle, 5, &two, operands.list(0), 1,
                               operands.list(1), 1, count);
  };
  EXPECT_EQ(add(-1), HIPBLAS_STATUS_INVALID_VALUE);
  hipStream_t stream;
  hipGraph_t graph;
  CHECK(hipStreamCreate(&stream));
  OK(hipblasSetStream(handle, stream));
  CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  EXPECT_EQ(add(kCount), HIPBLAS_STATUS_NOT_SUPPORTED);
  CHECK(hipStreamEndCapture(stream, &graph));
  std::puts("ok");
}
