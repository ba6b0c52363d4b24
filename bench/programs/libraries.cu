// The maths libraries, at a small and a large size.
#include "libraries.h"
#include <cublas_v2.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>

#define CALL(...) require((__VA_ARGS__) == 0, #__VA_ARGS__)

cublasHandle_t blas;

template <class T, class Call>
void product(const std::string &row, int n, Call gemm) {
  const auto values = random_numbers<T>(size_t(n) * n, 0, 1);
  const T one = 1, zero = 0;
  Buffer<T> a(values), c(values.size());
  measure(row.c_str(), [&] {
    CALL(gemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, a, n, &zero,
              c, n));
  });
  check_product(values, c.read(), n, n);
}

void half_product(const std::string &row, int n) {
  const auto values = random_numbers<float>(size_t(n) * n, 0, 1);
  const float one = 1, zero = 0;
  Buffer<__half> a(std::vector<__half>(values.begin(), values.end()));
  Buffer<float> c(values.size());
  measure(row.c_str(), [&] {
    CALL(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a,
                      CUDA_R_16F, n, a, CUDA_R_16F, n, &zero, c, CUDA_R_32F, n,
                      CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  });
  check_product(values, c.read(), n, n);
}

void times_vector(const std::string &row, int n) {
  const auto values = random_numbers<float>(size_t(n) * n, 0, 1);
  const float one = 1, zero = 0;
  Buffer<float> a(values), y(n);
  measure(row.c_str(), [&] {
    CALL(cublasSgemv(blas, CUBLAS_OP_N, n, n, &one, a, n, a, 1, &zero, y, 1));
  });
  check_product(values, y.read(), n, 1);
}

void transform(const std::string &row, int n) {
  const auto values = random_numbers<float>(2 * size_t(n) * n, 0, 1);
  Buffer<float> in(values), out(values.size());
  cufftHandle plan;
  CALL(cufftPlan2d(&plan, n, n, CUFFT_C2C));
  measure(row.c_str(), [&] {
    CALL(cufftExecC2C(plan, (cufftComplex *)(float *)in,
                      (cufftComplex *)(float *)out, CUFFT_FORWARD));
  });
  check_transform(values, out.read(), size_t(n) * n);
  CALL(cufftDestroy(plan));
}

void sparse_product(const std::string &row, int side) {
  const int n = side * side;
  const Laplacian matrix(side);
  const auto given = random_numbers<float>(n, 0, 1);
  const float one = 1, zero = 0;
  Buffer<int> offsets(matrix.offsets), columns(matrix.columns);
  Buffer<float> values(matrix.values), x(given), y(n), workspace(n);
  cusparseHandle_t handle;
  cusparseSpMatDescr_t a;
  cusparseDnVecDescr_t from, to;
  CALL(cusparseCreate(&handle));
  CALL(cusparseCreateCsr(&a, n, n, matrix.values.size(), offsets, columns,
                         values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                         CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
  CALL(cusparseCreateDnVec(&from, n, x, CUDA_R_32F));
  CALL(cusparseCreateDnVec(&to, n, y, CUDA_R_32F));
  measure(row.c_str(), [&] {
    CALL(cusparseSpMV(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one, a, from,
                      &zero, to, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT,
                      workspace));
  });
  const auto got = y.read();
  spot_check(
      n, [&](int i) { require_near(got[i], matrix.times(given, i), 1e-5); });
}

void factors(const std::string &row, int n) {
  const auto values = random_numbers<double>(size_t(n) * n, -1, 1);
  Buffer<double> a(values), lu(values.size());
  Buffer<int> pivots(n), info(1);
  cusolverDnHandle_t handle;
  int room;
  CALL(cusolverDnCreate(&handle));
  CALL(cusolverDnDgetrf_bufferSize(handle, n, n, lu, n, &room));
  Buffer<double> workspace(room);
  measure(row.c_str(), [&] {
    check(cudaMemcpyAsync(lu, a, values.size() * sizeof(double),
                          cudaMemcpyDeviceToDevice));
    CALL(cusolverDnDgetrf(handle, n, n, lu, n, workspace, pivots, info));
  });
  check_factors(values, lu.read(), pivots.read());
}

void uniform(const std::string &row, int count) {
  Buffer<float> numbers(count);
  curandGenerator_t generator;
  CALL(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  measure(row.c_str(),
          [&] { CALL(curandGenerateUniform(generator, numbers, count)); });
  double sum = 0;
  for (const float number : numbers.read())
    sum += number;
  require_near(sum / count, 0.5, 0.01);
}

int main(int count, char **arguments) {
  CALL(cublasCreate(&blas));
  for (const Size size : sizes_for(scale_from(count, arguments))) {
    product<float>(size.row("sgemm"), size.product, cublasSgemm);
    product<double>(size.row("dgemm"), size.product, cublasDgemm);
    half_product(size.row("hgemm"), size.product);
    times_vector(size.row("sgemv"), size.side);
    transform(size.row("fft"), size.side / 2);
    sparse_product(size.row("spmv"), size.side / 2);
    factors(size.row("getrf"), size.product);
    uniform(size.row("uniform"), size.side * size.side);
  }
  std::puts("ok");
}
