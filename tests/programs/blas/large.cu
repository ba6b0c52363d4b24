// Products that are large enough for the packed kernels, for matrix units and
// for NVIDIA's own libraries. Each result is checked by its product with a
// random vector, which is exact for small integers.
// flags: -lcublas -lcusparse
// devices: nvidia
// timeout: 300
#include "support/blas_check.h"
#include <atomic>
#include <cusparse.h>

// The CPU drivers that stand in for GPUs have few processors to fill.
const int kScale = tries_all_types() ? 5 : 1;

template <class T>
Matrices<T> operand(int operation, int rows, int columns, int count, int gap) {
  return {operation ? columns : rows, operation ? rows : columns, count, gap};
}

// With `multiply`, c becomes 2 a b - c. Only narrow results are rounded.
template <class In, class Out, class Multiply>
void check(int m, int n, int k, int count, int gap, Multiply multiply,
           const Options &o = {}) {
  auto a = operand<In>(o.trans, m, k, count, gap),
       b = operand<In>(o.other, k, n, count, gap);
  Matrices<Out> c(m, n, count, gap);
  if (sizeof(Out) == 2) {
    for (Wide &value : a.host)
      value = random_below(40) ? 0 : random_of({-1, 1});
    a.upload();
  }
  const Plain probe = Strided<double>(n, 1).plain();
  std::vector<Plain> expected;
  for (int i = 0; i < count; ++i) {
    const Plain product = a.plain(i).after(o.trans) *
                          (b.plain(i).after(o.other) * probe),
                before = c.plain(i) * probe;
    expected.emplace_back(m, 1, [&](int row, int) {
      return 2.0 * product(row, 0) - before(row, 0);
    });
  }
  multiply(o, a, b, c);
  const auto before = c.host;
  c.download();
  for (int i = 0; i < count; ++i)
    EXPECT_CLOSE(c.plain(i) * probe, expected[i], 0);
  for (size_t i = 0; i < before.size(); ++i)
    if (int(i % c.step % c.pitch) >= m)
      EXPECT(c[i] == before[i]);
}

template <class T> void basic(int m, int n, int k, int count, bool is_listed) {
  const Factor<T> alpha(2), beta(-1);
  check<T, T>(m, n, k, count, 3, [&](Options o, auto &a, auto &b, auto &c) {
    if (is_listed)
      OK(BLAS(gemmBatched)(handle, o.trans, o.other, m, n, k, alpha, a.list,
                           a.pitch, b.list, b.pitch, beta, c.list, c.pitch,
                           count));
    else
      OK(BLAS(gemmStridedBatched)(handle, o.trans, o.other, m, n, k, alpha, a,
                                  a.pitch, a.step, b, b.pitch, b.step, beta, c,
                                  c.pitch, c.step, count));
  });
}

template <class In, class Out> void mixed(cudaDataType in, cudaDataType out) {
  const int m = 130 * kScale + 1, n = 200 * kScale + 3, k = 75;
  const float alpha = 2, beta = -1;
  check<In, Out>(m, n, k, 2, 1, [&](Options o, auto &a, auto &b, auto &c) {
    OK(cublasGemmStridedBatchedEx(
        handle, o.trans, o.other, m, n, k, &alpha, a.device, in, a.pitch,
        a.step, b.device, in, b.pitch, b.step, &beta, c.device, out, c.pitch,
        c.step, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  });
}

// Only one triangle is touched.
template <class T> void triangle(int n, int k) {
  const Options o;
  Matrices<T> a(n, k), c(n, n);
  OK(BLAS(syrk)(handle, o.fill, CUBLAS_OP_N, n, k, Factor<T>(1), a, a.pitch,
                Factor<T>(1), c, c.pitch));
  o.update(false, c, a.plain() * a.plain().after(1));
  EXPECT_SAME(c, 0);
}

template <class T> void times_vector(int m, int n) {
  const Options o;
  Matrices<T> a(m, n);
  Strided<T> x(o.trans ? m : n, random_of({1, 2})), y(o.trans ? n : m, 1);
  OK(BLAS(gemv)(handle, o.trans, m, n, Factor<T>(2), a, a.pitch, x, x.step,
                Factor<T>(-1), y, y.step));
  y.blend(a.plain().after(o.trans) * x.plain(), 2, -1);
  EXPECT_SAME(y, 0);
}

template <class T> void all() {
  basic<T>(250 * kScale + 1, 190 * kScale + 3, 41, 1, false);
  basic<T>(129, 140, 67, 4 * kScale, false),
      basic<T>(140, 70, 33, 8 * kScale, true);
  times_vector<T>(330 * kScale, 270 * kScale);
}

// The call returns while a host function holds its stream back, and its
// factors are on the device.
void held_back() {
  static std::atomic<bool> is_released;
  const int n = 260;
  const Options options;
  Array<float> factors({Wide(2), Wide(-1)});
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  // The first use of a kernel may wait for the device.
  for (const bool holds : {false, true})
    check<float, float>(
        n, n, n, 1, 2,
        [&](Options o, auto &a, auto &b, auto &c) {
          is_released = !holds;
          const auto wait = [](void *) {
            while (!is_released) {
            }
          };
          CHECK(cudaLaunchHostFunc(stream, wait, nullptr));
          OK(cublasSgemm(handle, o.trans, o.other, n, n, n, factors, a, a.pitch,
                         b, b.pitch, factors + 1, c, c.pitch));
          is_released = true;
        },
        options);
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
}

// Rows of any length, and one that is very long.
void sparse_times_vector(int rows, int usual_length) {
  std::vector<Wide> starts(1), places;
  for (int row = 0; row < rows; ++row, starts.push_back(places.size()))
    for (int i = row == 7 ? 5000 : random_below(2 * usual_length); i > 0; --i)
      places.push_back((row + 5001 - i) % rows);
  Array<int> offsets(starts), columns(places);
  Array<double> values(places.size()), x(rows), y(rows);
  cusparseHandle_t own;
  cusparseSpMatDescr_t a;
  cusparseDnVecDescr_t from, to;
  const double alpha = 2, beta = -1;
  OK(cusparseCreate(&own));
  OK(cusparseCreateCsr(&a, rows, rows, places.size(), offsets.device,
                       columns.device, values.device, CUSPARSE_INDEX_32I,
                       CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO,
                       CUDA_R_64F));
  OK(cusparseCreateDnVec(&from, rows, x.device, CUDA_R_64F));
  OK(cusparseCreateDnVec(&to, rows, y.device, CUDA_R_64F));
  Array<double> workspace(rows);
  OK(cusparseSpMV(own, CUSPARSE_OPERATION_NON_TRANSPOSE, &alpha, a, from, &beta,
                  to, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, workspace.device));
  for (int row = 0; row < rows; ++row) {
    y[row] *= beta;
    for (int i = starts[row].real(); i < starts[row + 1].real(); ++i)
      y[row] += alpha * values[i] * x[places[i].real()];
  }
  EXPECT_SAME(y, 0);
}

int main() {
  start();
  all<float>(), triangle<float>(260 * kScale, 35);
  mixed<__half, __half>(CUDA_R_16F, CUDA_R_16F);
  if (tries_all_types()) {
    all<float>(), all<double>(), all<cuComplex>(), all<cuDoubleComplex>();
    triangle<double>(1200, 17);
    mixed<__half, float>(CUDA_R_16F, CUDA_R_32F);
    mixed<__nv_bfloat16, float>(CUDA_R_16BF, CUDA_R_32F);
    mixed<__nv_bfloat16, __nv_bfloat16>(CUDA_R_16BF, CUDA_R_16BF);
    held_back();
    sparse_times_vector(300000, 5), sparse_times_vector(20000, 70);
  }
  finish();
}
