// Changes of format, and sorting, give the arrays that the host makes.
// flags: -lcusparse
// devices: cpu pocl nvidia
#include "support/sparse_check.h"
#include <utility>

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

// Each row starts reversed. Sorting it can be undone.
template <class T> void unsorted(int m, int n) {
  Sparse<T> a(random_sparse<T>(m, n));
  Array<int> columns(a.minors->host);
  Array<T> values(a.values->host);
  for (int row = 0; row < m; ++row)
    for (auto *host : {&columns.host, &values.host})
      std::reverse(host->begin() + int((*a.offsets)[row].real()) - a.base,
                   host->begin() + int((*a.offsets)[row + 1].real()) - a.base);
  columns.upload(), values.upload();
  csru2csrInfo_t order;
  size_t bytes;
  OK(cusparseCreateCsru2csrInfo(&order));
  OK(SPARSE(csru2csr_bufferSizeExt)(handle, m, n, a.count, values, *a.offsets,
                                    columns, order, &bytes));
  OK(SPARSE(csru2csr)(handle, m, n, a.count, a.properties, values, *a.offsets,
                      columns, order, buffer));
  EXPECT(columns.read() == a.minors->host && values.read() == a.values->host);
  OK(SPARSE(csr2csru)(handle, m, n, a.count, a.properties, values, *a.offsets,
                      columns, order, buffer));
  EXPECT_SAME(columns, 0);
  EXPECT_SAME(values, 0);
  OK(cusparseDestroyCsru2csrInfo(order));
}

template <class T> void all() {
  unsorted<T>(12, 30);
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
  // The calls for columns are given the transpose.
  if (keeps_rows && m % 2)
    OK(cusparseXcscsort(handle, n, m, a.count, a.properties, *a.offsets,
                        columns, order, buffer));
  else if (keeps_rows)
    OK(cusparseXcsrsort(handle, m, n, a.count, a.properties, *a.offsets,
                        columns, order, buffer));
  else if (m % 2)
    OK(cusparseXcoosortByColumn(handle, n, m, a.count, columns, rows, order,
                                buffer));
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

// What a descriptor is given, it tells.
void descriptors() {
  Sparse<float, int64_t> csr(random_sparse<float>(5, 7), kCsr, 1),
      csc(random_sparse<float>(5, 7), kCsc, 1),
      coo(random_sparse<float>(5, 7), kCoo, 1);
  int64_t rows, columns, count, pitch;
  void *first, *second, *values;
  cusparseIndexType_t width, other_width = CUSPARSE_INDEX_64I;
  cusparseIndexBase_t base;
  cudaDataType type;
  const auto expect_told = [&](Sparse<float, int64_t> &a,
                               cusparseFormat_t wanted) {
    cusparseFormat_t format;
    OK(cusparseSpMatGetFormat(a, &format));
    EXPECT(format == wanted && rows == 5 && columns == 7 && count == a.count);
    EXPECT(first == (a.format == kCoo ? a.majors : a.offsets)->device);
    EXPECT(second == a.minors->device && values == a.values->device);
    EXPECT(width == CUSPARSE_INDEX_64I && other_width == width);
    EXPECT(base == CUSPARSE_INDEX_BASE_ONE && type == CUDA_R_32F);
  };
  OK(cusparseCsrGet(csr, &rows, &columns, &count, &first, &second, &values,
                    &width, &other_width, &base, &type));
  expect_told(csr, CUSPARSE_FORMAT_CSR);
  OK(cusparseCscGet(csc, &rows, &columns, &count, &first, &second, &values,
                    &width, &other_width, &base, &type));
  expect_told(csc, CUSPARSE_FORMAT_CSC);
  OK(cusparseCooGet(coo, &rows, &columns, &count, &first, &second, &values,
                    &width, &base, &type));
  expect_told(coo, CUSPARSE_FORMAT_COO);
  const auto expect_kept = [&](auto set, auto get, auto described) {
    OK(set(described, buffer));
    OK(get(described, &values));
    EXPECT(std::exchange(values, nullptr) == buffer);
  };
  expect_kept(cusparseSpMatSetValues, cusparseSpMatGetValues, csr.described);

  Dense<double> dense(3, 4, true);
  cusparseOrder_t order;
  OK(cusparseDnMatGet(dense.described, &rows, &columns, &pitch, &values, &type,
                      &order));
  EXPECT(rows == 3 && columns == 4 && pitch == dense.stored.pitch);
  EXPECT(type == CUDA_R_64F && order == CUSPARSE_ORDER_ROW);
  expect_kept(cusparseDnMatSetValues, cusparseDnMatGetValues, dense.described);
  Vector<float> vector(6);
  OK(cusparseDnVecGet(vector.described, &rows, &values, &type));
  EXPECT(rows == 6 && values == vector.device && type == CUDA_R_32F);
  expect_kept(cusparseDnVecSetValues, cusparseDnVecGetValues, vector.described);
  cusparseSpVecDescr_t few;
  OK(cusparseCreateSpVec(&few, 9, 2, first, second, width, base, type));
  OK(cusparseSpVecGet(few, &rows, &count, &second, &values, &width, &base,
                      &type));
  EXPECT(rows == 9 && count == 2 && second == first);
  expect_kept(cusparseSpVecSetValues, cusparseSpVecGetValues, few);

  OK(cusparseSetMatFillMode(csr.properties, CUSPARSE_FILL_MODE_UPPER));
  OK(cusparseSetMatDiagType(csr.properties, CUSPARSE_DIAG_TYPE_UNIT));
  EXPECT(cusparseGetMatFillMode(csr.properties) == CUSPARSE_FILL_MODE_UPPER);
  EXPECT(cusparseGetMatDiagType(csr.properties) == CUSPARSE_DIAG_TYPE_UNIT);
  EXPECT(cusparseGetMatIndexBase(csr.properties) == CUSPARSE_INDEX_BASE_ONE);
  EXPECT(cusparseGetMatType(csr.properties) == CUSPARSE_MATRIX_TYPE_GENERAL);
  EXPECT(cusparseGetErrorName(CUSPARSE_STATUS_ZERO_PIVOT) ==
         std::string("CUSPARSE_STATUS_ZERO_PIVOT"));
}

int main() {
  start();
  descriptors();
  FOR_EACH_TYPE(all);
  for (const bool keeps_rows : {false, true})
    sort(2, 9, keeps_rows), sort(300, 40, keeps_rows), sort(9, 600, keeps_rows);
  finish();
}
