// libraries.cu with OpenBLAS, FFTW and a plain loop, on every processor.
#include "libraries.h"
#include <cblas.h>
#include <fftw3.h>
#include <omp.h>

template <class T, class Call>
void product(const std::string &row, int n, Call gemm) {
  const auto a = random_numbers<T>(size_t(n) * n, 0, 1);
  std::vector<T> c(a.size());
  measure_regions(row.c_str(), [&] {
    gemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, a.data(), n,
         a.data(), n, 0, c.data(), n);
  });
  check_product(a, c, n, n);
}

void times_vector(const std::string &row, int n) {
  const auto a = random_numbers<float>(size_t(n) * n, 0, 1);
  std::vector<float> y(n);
  measure_regions(row.c_str(), [&] {
    cblas_sgemv(CblasColMajor, CblasNoTrans, n, n, 1, a.data(), n, a.data(), 1,
                0, y.data(), 1);
  });
  check_product(a, y, n, 1);
}

void transform(const std::string &row, int n) {
  const auto values = random_numbers<float>(2 * size_t(n) * n, 0, 1);
  std::vector<float> in(values.size()), out(values.size());
  const fftwf_plan plan = fftwf_plan_dft_2d(n, n, (fftwf_complex *)in.data(),
                                            (fftwf_complex *)out.data(),
                                            FFTW_FORWARD, FFTW_MEASURE);
  std::copy(values.begin(), values.end(), in.begin());
  measure_regions(row.c_str(), [&] { fftwf_execute(plan); });
  check_transform(values, out, size_t(n) * n);
}

void sparse_product(const std::string &row, int side) {
  const Laplacian matrix(side);
  const auto x = random_numbers<float>(side * side, 0, 1);
  std::vector<float> y(x.size());
  measure_regions(row.c_str(), [&] {
#pragma omp parallel for schedule(static)
    for (int i = 0; i < side * side; ++i)
      y[i] = matrix.times(x, i);
  });
  require_near(y[0], 4 * x[0] - x[1] - x[side], 1e-5);
}

extern "C" void dgetrf_(int *m, int *n, double *a, int *lda, int *pivots,
                        int *info);

void factors(const std::string &row, int n) {
  const auto a = random_numbers<double>(size_t(n) * n, -1, 1);
  std::vector<double> lu;
  std::vector<int> pivots(n);
  int info;
  measure_regions(row.c_str(), [&] {
    lu = a;
    dgetrf_(&n, &n, lu.data(), &n, pivots.data(), &info);
  });
  check_factors(a, lu, pivots);
}

int main(int count, char **arguments) {
  require(fftwf_init_threads(), "FFTW has threads");
  fftwf_plan_with_nthreads(omp_get_max_threads());
  for (const Size size : sizes_for(scale_from(count, arguments))) {
    product<float>(size.row("sgemm"), size.product, cblas_sgemm);
    product<double>(size.row("dgemm"), size.product, cblas_dgemm);
    times_vector(size.row("sgemv"), size.side);
    transform(size.row("fft"), size.side / 2);
    sparse_product(size.row("spmv"), size.side / 2);
    factors(size.row("getrf"), size.product);
  }
  std::puts("ok");
}
