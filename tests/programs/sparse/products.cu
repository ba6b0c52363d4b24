// Products with sparse matrices, in every format, agree with plain loops.
// flags: -lcusparse
// devices: cpu pocl nvidia
// timeout: 300
#include "support/sparse_check.h"

template <class T, class Index> void times_dense(int m, int n, Format format) {
  const Plain plain = random_sparse<T>(m, n);
  Sparse<T, Index> a(plain, format);
  const auto operation = random_operation<T>(),
             other = cusparseOperation_t(random_below(2));
  const Plain left = plain.after(operation);
  const Factor<T> alpha, beta;
  Vector<T> x(left.columns), y(left.rows);
  const auto algorithm = format == kCoo && random_below(2)
                             ? CUSPARSE_SPMV_COO_ALG2
                             : CUSPARSE_SPMV_ALG_DEFAULT;
  size_t bytes;
  OK(cusparseSpMV_bufferSize(handle, operation, &alpha.value, a, x.described,
                             &beta.value, y.described, kDataType<T>, algorithm,
                             &bytes));
  OK(cusparseSpMV_preprocess(handle, operation, &alpha.value, a, x.described,
                             &beta.value, y.described, kDataType<T>, algorithm,
                             buffer));
  const auto multiply = [&] {
    OK(cusparseSpMV(handle, operation, &alpha.value, a, x.described,
                    &beta.value, y.described, kDataType<T>, algorithm, buffer));
  };
  random_below(3) ? multiply() : run_captured(stream, 1, multiply);
  y.blend(left * x.plain(), alpha.wide, beta.wide);
  EXPECT_SAME(y, 0);

  const int width = 1 + random_below(9);
  Dense<T> b(other ? width : left.columns, other ? left.columns : width),
      c(left.rows, width, b.by_rows);
  const auto step = [&](auto call, auto last) {
    OK(call(handle, operation, other, &alpha.value, a, b.described, &beta.value,
            c.described, kDataType<T>, CUSPARSE_SPMM_ALG_DEFAULT, last));
  };
  step(cusparseSpMM_bufferSize, &bytes);
  step(cusparseSpMM_preprocess, buffer), step(cusparseSpMM, buffer);
  c.blend(left * b.plain().after(other), alpha.wide, beta.wide);
  EXPECT_SAME(c.stored, 0);
}

template <class T> void sampled(int m, int n) {
  const Plain before = random_sparse<T>(m, n);
  Sparse<T> c(before);
  Dense<T> a(m, 5), b(n, 5);
  const Factor<T> alpha, beta;
  const auto step = [&](auto call, auto last) {
    OK(call(handle, CUSPARSE_OPERATION_NON_TRANSPOSE,
            CUSPARSE_OPERATION_TRANSPOSE, &alpha.value, a.described,
            b.described, &beta.value, c, kDataType<T>,
            CUSPARSE_SDDMM_ALG_DEFAULT, last));
  };
  size_t bytes;
  step(cusparseSDDMM_bufferSize, &bytes);
  step(cusparseSDDMM_preprocess, buffer), step(cusparseSDDMM, buffer);
  const Plain product = a.plain() * b.plain().after(1);
  EXPECT_CLOSE(c.read(),
               Plain(m, n,
                     [&](int i, int j) {
                       return before(i, j) == 0.0
                                  ? 0
                                  : alpha.wide * product(i, j) +
                                        beta.wide * before(i, j);
                     }),
               0);
}

// Where either has a term, also if the terms cancel.
Plain pattern(const Plain &plain) {
  return {plain.rows, plain.columns,
          [&](int i, int j) { return plain(i, j) != 0.0; }};
}

template <class T> void times_sparse(int m, int k, int n) {
  const Plain left = random_sparse<T>(m, k), right = random_sparse<T>(k, n);
  Sparse<T> a(left, kCsr, 0), b(right, kCsr, 0),
      c(pattern(left) * pattern(right), kCsr, 0);
  const Factor<T> alpha(2), zero(0);
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  cusparseSpMatDescr_t result;
  cusparseSpGEMMDescr_t steps;
  c.spoil();
  OK(cusparseCreateCsr(&result, m, n, 0, c.offsets->device, nullptr, nullptr,
                       CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                       CUSPARSE_INDEX_BASE_ZERO, kDataType<T>));
  OK(cusparseSpGEMM_createDescr(&steps));
  const auto step = [&](auto call, auto... rest) {
    OK(call(handle, plain, plain, &alpha.value, a, b, &zero.value, result,
            kDataType<T>, CUSPARSE_SPGEMM_DEFAULT, steps, rest...));
  };
  size_t first, second;
  step(cusparseSpGEMM_workEstimation, &first, nullptr);
  step(cusparseSpGEMM_workEstimation, &first, buffer);
  step(cusparseSpGEMM_compute, &second, nullptr);
  step(cusparseSpGEMM_compute, &second, (char *)buffer + kBufferBytes);
  int64_t rows, columns, count;
  OK(cusparseSpMatGetSize(result, &rows, &columns, &count));
  EXPECT(rows == m && columns == n && count == c.count);
  OK(cusparseCsrSetPointers(result, c.offsets->device, c.minors->device,
                            c.values->device));
  step(cusparseSpGEMM_copy);
  EXPECT_SAME(*c.offsets, 0);
  EXPECT_SAME(*c.minors, 0);
  EXPECT_CLOSE(c.read(),
               left * right *
                   Plain(n, n, [](int i, int j) { return 2.0 * (i == j); }),
               0);
  OK(cusparseSpGEMM_destroyDescr(steps));
  OK(cusparseDestroySpMat(result));
}

// The pattern is found once, and serves other values.
template <class T> void reused(int m, int k, int n) {
  const Plain left = random_sparse<T>(m, k), right = random_sparse<T>(k, n);
  Sparse<T> a(left, kCsr, 0), b(right, kCsr, 0),
      c(pattern(left) * pattern(right), kCsr, 0);
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  cusparseSpGEMMDescr_t steps;
  c.spoil();
  OK(cusparseSpGEMM_createDescr(&steps));
  const auto step = [&](auto call, auto... rest) {
    OK(call(handle, plain, plain, a, b, c, CUSPARSE_SPGEMM_DEFAULT, steps,
            rest...));
  };
  size_t sizes[5];
  const auto room = [](int part) {
    return (char *)buffer + part * kBufferBytes / 2;
  };
  step(cusparseSpGEMMreuse_workEstimation, sizes, nullptr);
  step(cusparseSpGEMMreuse_workEstimation, sizes, room(0));
  step(cusparseSpGEMMreuse_nnz, sizes + 1, nullptr, sizes + 2, nullptr,
       sizes + 3, nullptr);
  step(cusparseSpGEMMreuse_nnz, sizes + 1, room(1), sizes + 2, room(2),
       sizes + 3, room(3));
  step(cusparseSpGEMMreuse_copy, sizes + 4, nullptr);
  step(cusparseSpGEMMreuse_copy, sizes + 4, room(4));
  EXPECT_SAME(*c.minors, 0);
  const Factor<T> one(1), zero(0);
  for (int round = 0; round < 2; ++round) {
    a.values->host = Array<T>::random_numbers(a.count), a.values->upload();
    OK(cusparseSpGEMMreuse_compute(handle, plain, plain, &one.value, a, b,
                                   &zero.value, c, kDataType<T>,
                                   CUSPARSE_SPGEMM_DEFAULT, steps));
    EXPECT_CLOSE(c.read(), a.read() * right, 0);
  }
  OK(cusparseSpGEMM_destroyDescr(steps));
}

// The members share their pattern, and each has values of its own.
template <class T> void batch(Format format) {
  const int m = 9, k = 6, n = 4, count = 3;
  Sparse<T> a(random_sparse<T>(m, k, 2), format, 0);
  const auto repeated = [](std::vector<Wide> one) {
    std::vector<Wide> all;
    for (int member = 0; member < count; ++member)
      all.insert(all.end(), one.begin(), one.end());
    return all;
  };
  Array<int> rows(repeated(a.majors->host)), columns(repeated(a.minors->host));
  Array<T> values(a.count * count);
  if (format == kCoo) {
    OK(cusparseCooSetPointers(a, rows.device, columns.device, values.device));
    OK(cusparseCooSetStridedBatch(a, count, a.count));
  } else {
    OK(cusparseCsrSetPointers(a, a.offsets->device, columns.device,
                              values.device));
    OK(cusparseCsrSetStridedBatch(a, count, 0, a.count));
  }
  Matrices<T> b(k, n, count), c(m, n, count);
  const auto describe = [](Matrices<T> &matrix) {
    cusparseDnMatDescr_t made;
    OK(cusparseCreateDnMat(&made, matrix.rows, matrix.columns, matrix.pitch,
                           matrix.device, kDataType<T>, CUSPARSE_ORDER_COL));
    OK(cusparseDnMatSetStridedBatch(made, count, matrix.step));
    return made;
  };
  const Factor<T> alpha, beta;
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  OK(cusparseSpMM(handle, plain, plain, &alpha.value, a, describe(b),
                  &beta.value, describe(c), kDataType<T>,
                  CUSPARSE_SPMM_ALG_DEFAULT, buffer));
  for (int member = 0; member < count; ++member) {
    Plain left(m, k);
    for (int i = 0; i < a.count; ++i)
      left(rows[i].real(), columns[i].real()) = values[member * a.count + i];
    c.blend(left * b.plain(member), alpha.wide, beta.wide, member);
  }
  EXPECT_SAME(c, 0);
}

template <class T> void sum(int m, int n) {
  const Plain left = random_sparse<T>(m, n), right = random_sparse<T>(m, n);
  Sparse<T> a(left), b(right, kCsr, a.base),
      c(Plain(m, n,
              [&](int i, int j) {
                return left(i, j) != 0.0 || right(i, j) != 0.0;
              }),
        kCsr, a.base);
  const Factor<T> alpha, beta;
  int count = -1;
  c.spoil();
  OK(cusparseXcsrgeam2Nnz(handle, m, n, a.properties, a.count, *a.offsets,
                          *a.minors, b.properties, b.count, *b.offsets,
                          *b.minors, c.properties, *c.offsets, &count, buffer));
  EXPECT_EQ(count, c.count);
  OK(SPARSE(csrgeam2)(handle, m, n, alpha, a.properties, a.count, *a.values,
                      *a.offsets, *a.minors, beta, b.properties, b.count,
                      *b.values, *b.offsets, *b.minors, c.properties, *c.values,
                      *c.offsets, *c.minors, buffer));
  EXPECT_SAME(*c.minors, 0);
  EXPECT_CLOSE(c.read(),
               Plain(m, n,
                     [&](int i, int j) {
                       return alpha.wide * left(i, j) + beta.wide * right(i, j);
                     }),
               0);
}

template <class T> void blocks(int m, int n, int side) {
  const bool by_columns = random_below(2);
  Sparse<T> a(random_sparse<T>(m, n, 2));
  Array<T> values(a.count * side * side);
  Plain whole(m * side, n * side);
  for (int i = 0; i < a.count * side * side; ++i) {
    const int entry = i / side / side, inner = i % side,
              outer = i / side % side;
    whole((int((*a.majors)[entry].real()) - a.base) * side +
              (by_columns ? inner : outer),
          (int((*a.minors)[entry].real()) - a.base) * side +
              (by_columns ? outer : inner)) = values[i];
  }
  Matrices<T> b(n * side, 3), c(m * side, 3);
  Strided<T> x(n * side, 1), y(m * side, 1);
  const Factor<T> alpha, beta;
  const auto direction = cusparseDirection_t(by_columns);
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  OK(SPARSE(bsrmv)(handle, direction, plain, m, n, a.count, alpha, a.properties,
                   values, *a.offsets, *a.minors, side, x, beta, y));
  OK(SPARSE(bsrmm)(handle, direction, plain, plain, m, 3, n, a.count, alpha,
                   a.properties, values, *a.offsets, *a.minors, side, b,
                   b.pitch, beta, c, c.pitch));
  y.blend(whole * x.plain(), alpha.wide, beta.wide),
      c.blend(whole * b.plain(), alpha.wide, beta.wide);
  EXPECT_SAME(y, 0);
  EXPECT_SAME(c, 0);
}

template <class T> void vectors(int n) {
  const Plain row = random_sparse<T>(1, n, 2);
  Sparse<T> x(row);
  Vector<T> y(n);
  cusparseSpVecDescr_t described;
  OK(cusparseCreateSpVec(&described, n, x.count, x.minors->device,
                         x.values->device, CUSPARSE_INDEX_32I,
                         cusparseIndexBase_t(x.base), kDataType<T>));
  const auto operation = cusparseOperation_t(2 * kIsComplex<T>);
  const Factor<T> alpha, beta;
  T product;
  OK(cusparseSpVV(handle, operation, described, y.described, &product,
                  kDataType<T>, buffer));
  EXPECT_NEAR(widen(product), (row.after(1).after(2) * y.plain())(0, 0), 0);
  OK(cusparseAxpby(handle, &alpha.value, described, &beta.value, y.described));
  y.blend(row.after(1), alpha.wide, beta.wide);
  EXPECT_SAME(y, 0);
  OK(cusparseGather(handle, y.described, described));
  const Plain gathered(1, n,
                       [&](int, int j) { return row(0, j) == 0.0 ? 0 : y(j); });
  EXPECT_CLOSE(x.read(), gathered, 0);
  x.values->upload();
  OK(cusparseScatter(handle, described, y.described));
  y.blend(
      {n, 1, [&](int i, int) { return row(0, i) == 0.0 ? y(i) : row(0, i); }});
  EXPECT_SAME(y, 0);
  if constexpr (!kIsComplex<T>) {
    OK(cusparseRot(handle, &alpha.value, &beta.value, described, y.described));
    for (int i = 0; i < x.count; ++i) {
      Wide &own = (*x.values)[i], &other = y((*x.minors)[i].real() - x.base);
      std::tie(own, other) = std::pair(alpha.wide * own + beta.wide * other,
                                       alpha.wide * other - beta.wide * own);
    }
    EXPECT_SAME(*x.values, 0);
    EXPECT_SAME(y, 0);
  }
  OK(cusparseDestroySpVec(described));
}

template <class T> void all() {
  for (const int m : {1, 9, 300})
    for (const Format format : {kCsr, kCsr, kCsc, kCoo}) {
      times_dense<T, int>(m, random_of({1, 8, 70}), format);
      times_dense<T, int64_t>(random_of({2, 33}), m, format);
    }
  for (const int m : {5, 40})
    sampled<T>(m, 13), times_sparse<T>(m, 11, 300), sum<T>(m, 21),
        blocks<T>(m, 4, 2 + m % 2), vectors<T>(20 * m);
  reused<T>(20, 11, 30), batch<T>(kCsr), batch<T>(kCoo);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  Sparse<float> a(random_sparse<float>(3, 4));
  Vector<float> x(3), y(3);
  const Factor<float> one(1);
  GIVES(CUSPARSE_STATUS_INVALID_VALUE,
        cusparseSpMV(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one.value, a,
                     x.described, &one.value, y.described, CUDA_R_32F,
                     CUSPARSE_SPMV_ALG_DEFAULT, buffer));
  finish();
}
