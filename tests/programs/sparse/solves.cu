// Triangular and tridiagonal solves leave no residual, and incomplete factors
// multiply back to the matrix wherever it has an entry.
// flags: -lcusparse
// devices: cpu pocl nvidia
// timeout: 300
#include "support/sparse_check.h"

template <class T> Plain dominant(int n, int rarity) {
  const Plain half = random_sparse<T>(n, n, rarity);
  return {n, n, [&](int i, int j) {
            return i == j ? 2
                          : (i > j ? half(i, j) : std::conj(half(j, i))) / 64.0;
          }};
}

Plain triangle(const Plain &plain, bool is_upper, bool is_unit) {
  return {plain.rows, plain.rows, [&](int i, int j) {
            return i == j && is_unit               ? 1
                   : i == j || (i < j) == is_upper ? plain(i, j)
                                                   : 0;
          }};
}

template <class T> void triangular(int n, int rarity, Format format) {
  auto fill = cusparseFillMode_t(random_below(2));
  auto diagonal = cusparseDiagType_t(random_below(2));
  const auto operation = random_operation<T>(),
             plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  const Plain whole = dominant<T>(n, rarity),
              used = triangle(whole, fill, diagonal).after(operation);
  Sparse<T> a(whole, format);
  OK(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &fill,
                               sizeof fill));
  OK(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal,
                               sizeof diagonal));
  const Factor<T> alpha(-2);
  size_t bytes;

  Vector<T> b(n), x(n);
  cusparseSpSVDescr_t one;
  OK(cusparseSpSV_createDescr(&one));
  const auto step = [&](auto call, auto... rest) {
    OK(call(handle, operation, &alpha.value, a, b.described, x.described,
            kDataType<T>, CUSPARSE_SPSV_ALG_DEFAULT, one, rest...));
  };
  step(cusparseSpSV_bufferSize, &bytes), step(cusparseSpSV_analysis, buffer);
  run_captured(stream, 1, [&] { step(cusparseSpSV_solve); });
  x.download(), b.blend(b.plain(), -2);
  EXPECT_CLOSE(used * x.plain(), b.plain(), kRounding<T>);
  if (format == kCsr && diagonal == CUSPARSE_DIAG_TYPE_NON_UNIT) {
    Array<T> doubled(a.values->host), pivots(std::vector<Wide>(n, 8));
    for (Wide &value : doubled.host)
      value *= 2;
    doubled.upload();
    const auto expect_solved = [&](Wide pivot) {
      step(cusparseSpSV_solve), x.download();
      const Plain now(n, n, [&](int i, int j) {
        return i == j ? pivot : 2.0 * used(i, j);
      });
      EXPECT_CLOSE(now * x.plain(), b.plain(), kRounding<T>);
    };
    OK(cusparseSpSV_updateMatrix(handle, one, doubled.device,
                                 CUSPARSE_SPSV_UPDATE_GENERAL));
    expect_solved(4);
    OK(cusparseSpSV_updateMatrix(handle, one, pivots.device,
                                 CUSPARSE_SPSV_UPDATE_DIAGONAL));
    expect_solved(8);
  }
  OK(cusparseSpSV_destroyDescr(one));

  Dense<T> c(n, 9), y(n, 9);
  cusparseSpSMDescr_t many;
  OK(cusparseSpSM_createDescr(&many));
  const auto wide_step = [&](auto call, auto... rest) {
    OK(call(handle, operation, plain, &alpha.value, a, c.described, y.described,
            kDataType<T>, CUSPARSE_SPSM_ALG_DEFAULT, many, rest...));
  };
  wide_step(cusparseSpSM_bufferSize, &bytes),
      wide_step(cusparseSpSM_analysis, buffer);
  wide_step(cusparseSpSM_solve);
  y.stored.download(), c.blend(c.plain(), -2);
  EXPECT_CLOSE(used * y.plain(), c.plain(), kRounding<T>);
  OK(cusparseSpSM_destroyDescr(many));
}

template <class T> void incomplete(int n) {
  const Plain whole = dominant<T>(n, 3);
  const auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
  const auto expect_entries = [&](const Plain &product) {
    EXPECT_CLOSE(Plain(n, n,
                       [&](int i, int j) {
                         return whole(i, j) == 0.0 ? 0 : product(i, j);
                       }),
                 whole, kRounding<T>);
  };
  int bytes, position = 0;
  Sparse<T> a(whole), b(whole);
  const auto step = [&](Sparse<T> &matrix, auto call, auto... rest) {
    OK(call(handle, n, matrix.count, matrix.properties, *matrix.values,
            *matrix.offsets, *matrix.minors, rest...));
  };
  csrilu02Info_t lu;
  OK(cusparseCreateCsrilu02Info(&lu));
  step(a, SPARSE(csrilu02_bufferSize), lu, &bytes);
  step(a, SPARSE(csrilu02_analysis), lu, policy, buffer),
      step(a, SPARSE(csrilu02), lu, policy, buffer);
  OK(cusparseXcsrilu02_zeroPivot(handle, lu, &position));
  EXPECT_EQ(position, -1);
  expect_entries(triangle(a.read(), false, true) *
                 triangle(a.read(), true, false));
  (*a.values)[0] = 0, a.values->upload();
  step(a, SPARSE(csrilu02), lu, policy, buffer);
  GIVES(CUSPARSE_STATUS_ZERO_PIVOT,
        cusparseXcsrilu02_zeroPivot(handle, lu, &position));
  EXPECT_EQ(position, a.base);
  double least = 1e-3;
  T boost = narrow<T>(2);
  OK(SPARSE(csrilu02_numericBoost)(handle, lu, 1, &least, &boost));
  a.values->upload();
  step(a, SPARSE(csrilu02), lu, policy, buffer);
  expect_entries(triangle(a.read(), false, true) *
                 triangle(a.read(), true, false));
  OK(cusparseDestroyCsrilu02Info(lu));

  csric02Info_t cholesky;
  OK(cusparseCreateCsric02Info(&cholesky));
  step(b, SPARSE(csric02_bufferSize), cholesky, &bytes);
  step(b, SPARSE(csric02_analysis), cholesky, policy, buffer),
      step(b, SPARSE(csric02), cholesky, policy, buffer);
  OK(cusparseXcsric02_zeroPivot(handle, cholesky, &position));
  const Plain lower = triangle(b.read(), false, false);
  expect_entries(lower * lower.after(2));
  OK(cusparseDestroyCsric02Info(cholesky));
}

// Every other pivot is too small to use where rows may be exchanged.
template <class T> void tridiagonal(int n, bool is_batch) {
  const int count = 3;
  Matrices<T> below(n, count, 1, 2), middle(n, count, 1, 2),
      above(n, count, 1, 2), x(n, count, 1, 2);
  for (int i = 0; i < n * count; ++i) {
    const int row = i % n, system = i / n;
    middle(row, system) = is_batch ? 16 : row % 2 * 0.25;
    below(row, system) = row == 0 ? 0 : is_batch || row % 2 ? 2 : 0.125;
    above(row, system) = row == n - 1               ? 0
                         : is_batch || row % 2 == 0 ? -3
                                                    : 0.125;
  }
  below.upload(), middle.upload(), above.upload();
  const Plain b = x.plain();
  if (is_batch)
    OK(SPARSE(gtsv2StridedBatch)(handle, n, below, middle, above, x, count,
                                 x.pitch, buffer));
  else
    OK(SPARSE(gtsv2)(handle, n, count, below, middle, above, x, x.pitch,
                     buffer));
  x.download();
  EXPECT_CLOSE(Plain(n, count,
                     [&](int i, int j) {
                       return middle(i, j) * x(i, j) +
                              (i > 0 ? below(i, j) * x(i - 1, j) : 0) +
                              (i + 1 < n ? above(i, j) * x(i + 1, j) : 0);
                     }),
               b, kRounding<T>);
}

// The systems lie side by side, and need no pivots.
template <class T> void interleaved(int n, int count) {
  const auto band = [&](int skipped, double value) {
    return Plain(count, n,
                 [&](int system, int row) {
                   return row == skipped ? 0 : value + system;
                 })
        .values;
  };
  Array<T> below(band(0, 1)), middle(band(-1, 16)), above(band(n - 1, -3));
  Matrices<T> x(count, n, 1, 0);
  const Plain b = x.plain();
  size_t bytes;
  if (count == 1) {
    OK(SPARSE(gtsv2_nopivot_bufferSizeExt)(handle, n, 1, below, middle, above,
                                           x, n, &bytes));
    OK(SPARSE(gtsv2_nopivot)(handle, n, 1, below, middle, above, x, n, buffer));
  } else {
    OK(SPARSE(gtsvInterleavedBatch_bufferSizeExt)(handle, 0, n, below, middle,
                                                  above, x, count, &bytes));
    OK(SPARSE(gtsvInterleavedBatch)(handle, 0, n, below, middle, above, x,
                                    count, buffer));
  }
  x.download();
  EXPECT_CLOSE(Plain(count, n,
                     [&](int j, int i) {
                       return middle[i * count + j] * x(j, i) +
                              (i > 0 ? below[i * count + j] * x(j, i - 1) : 0) +
                              (i + 1 < n ? above[i * count + j] * x(j, i + 1)
                                         : 0);
                     }),
               b, kRounding<T>);
}

template <class T> void all() {
  interleaved<T>(9, 1), interleaved<T>(7, 5);
  for (const Format format : {kCsr, kCsr, kCoo})
    triangular<T>(1, 1, format), triangular<T>(37, 3, format);
  triangular<T>(300, 2000, kCsr);
  incomplete<T>(2), incomplete<T>(41);
  tridiagonal<T>(4, false), tridiagonal<T>(50, false), tridiagonal<T>(21, true);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  finish();
}
