// Changes of format, and sorting, give the arrays that the host makes.
// flags: -lcusparse
// devices: cpu pocl nvidia
#include "support/sparse_check.h"

template <class T> void with_dense(int m, int n, Format format) {
  const Plain plain = random_sparse<T>(m, n);
  Sparse<T> a(plain, format);
  Dense<T> dense(m, n);
  OK(cusparseSparseToDense(handle, a, dense.described,
                           CUSPARSE_SPARSETODENSE_ALG_DEFAULT, buffer));
  dense.stored.download();
  EXPECT_CLOSE(dense.plain(), plain, 0);
  a.spoil();
  int64_t rows, columns, count;
  OK(cusparseDenseToSparse_analysis(
      handle, dense.described, a, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
  OK(cusparseSpMatGetSize(a, &rows, &columns, &count));
  EXPECT(rows == m && columns == n && count == a.count);
  OK(cusparseDenseToSparse_convert(handle, dense.described, a,
                                   CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
#ifndef __HIPPARCOS__
  // NVIDIA's does not sort the entries of a row.
  a.minors->download(), a.values->download();
#endif
  a.expect_whole();
  EXPECT_CLOSE(a.read(), plain, 0);
}

template <class T> void transpose(int m, int n) {
  const Plain plain = random_sparse<T>(m, n);
  Sparse<T> a(plain), b(plain, kCsc, a.base);
  b.spoil();
  OK(cusparseCsr2cscEx2(handle, m, n, a.count, a.values->device, *a.offsets,
                        *a.minors, b.values->device, *b.offsets, *b.minors,
                        kDataType<T>, CUSPARSE_ACTION_NUMERIC,
                        cusparseIndexBase_t(a.base), CUSPARSE_CSR2CSC_ALG1,
                        buffer));
  b.expect_whole();

  Matrices<T> dense(m, n);
  Array<int> counts(m);
  int total = -1;
  dense.blend(plain), dense.upload();
  OK(SPARSE(nnz)(handle, CUSPARSE_DIRECTION_ROW, m, n, a.properties, dense,
                 dense.pitch, counts, &total));
  for (int i = 0; i < m; ++i)
    counts[i] = (*a.offsets)[i + 1] - (*a.offsets)[i];
  EXPECT_SAME(counts, 0);
  EXPECT_EQ(total, a.count);
}

template <class T> void all() {
  for (const Format format : {kCsr, kCsc, kCoo})
    with_dense<T>(2, 30, format), with_dense<T>(45, 9, format);
  transpose<T>(3, 5), transpose<T>(20, 300);
}

// With `keeps_rows`, entries move only within their rows.
void sort(int m, int n, bool keeps_rows) {
  Sparse<float> a(random_sparse<float>(m, n), kCsr,
                  keeps_rows ? random_below(2) : 0);
  Array<int> rows(a.majors->host), columns(a.minors->host), order(a.count),
      offsets(m + 1);
  for (int i = 1; i < a.count; ++i)
    if (const int j = keeps_rows ? i - 1 : random_below(i);
        !keeps_rows || rows[i] == rows[j])
      std::swap(rows[i], rows[j]), std::swap(columns[i], columns[j]);
  rows.upload(), columns.upload();
  OK(cusparseCreateIdentityPermutation(handle, a.count, order));
  if (keeps_rows)
    OK(cusparseXcsrsort(handle, m, n, a.count, a.properties, *a.offsets,
                        columns, order, buffer));
  else
    OK(cusparseXcoosortByRow(handle, m, n, a.count, rows, columns, order,
                             buffer));
  EXPECT(rows.read() == a.majors->host && columns.read() == a.minors->host);
  order.download();
  for (int i = 0; i < a.count; ++i)
    EXPECT(columns[order[i].real()] == (*a.minors)[i] &&
           rows[order[i].real()] == (*a.majors)[i]);
  const auto base = cusparseIndexBase_t(a.base);
  OK(cusparseXcoo2csr(handle, rows, a.count, m, offsets, base));
  OK(cusparseXcsr2coo(handle, offsets, a.count, m, order, base));
  EXPECT(offsets.read() == a.offsets->host && order.read() == a.majors->host);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  for (const bool keeps_rows : {false, true})
    sort(2, 9, keeps_rows), sort(300, 40, keeps_rows), sort(9, 600, keeps_rows);
  finish();
}
