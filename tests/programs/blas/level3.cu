// Level 3 agrees with plain loops, and can be captured.
// flags: -lcublas
// devices: cpu pocl nvidia
// timeout: 300
#include "support/blas_check.h"

template <class T>
Matrices<T> operand(int operation, int rows, int columns, int count = 1) {
  return {operation ? columns : rows, operation ? rows : columns, count};
}

template <class T> void general(int m, int n, int k, int count) {
  const Options o;
  const Factor<T> alpha(random_nonzero<T>()), beta(-random_below(2));
  auto a = operand<T>(o.trans, m, k, count),
       b = operand<T>(o.other, k, n, count);
  Matrices<T> c(m, n, count);
  // An output is not read when beta is zero.
  if (beta.wide == 0.0 && m * n > 0)
    c(0, 0) = NAN, c.upload();
  if (count == 1)
    OK(BLAS(gemm)(handle, o.trans, o.other, m, n, k, alpha, a, a.pitch, b,
                  b.pitch, beta, c, c.pitch));
  else if (count == 2)
    OK(BLAS(gemmBatched)(handle, o.trans, o.other, m, n, k, alpha, a.list,
                         a.pitch, b.list, b.pitch, beta, c.list, c.pitch,
                         count));
  else
    OK(BLAS(gemmStridedBatched_64)(handle, o.trans, o.other, m, n, k, alpha, a,
                                   a.pitch, a.step, b, b.pitch, b.step, beta, c,
                                   c.pitch, c.step, count));
  for (int i = 0; i < count; ++i)
    c.blend(a.plain(i).after(o.trans) * b.plain(i).after(o.other), alpha.wide,
            beta.wide, i);
  EXPECT_SAME(c, 0);
}

template <class T> void elementwise(int m, int n) {
  const Options o;
  const Factor<T> alpha, beta;
  auto a = operand<T>(o.trans, m, n), b = operand<T>(o.other, m, n);
  Matrices<T> c(m, n), d(m, n);
  OK(BLAS(geam)(handle, o.trans, o.other, m, n, alpha, a, a.pitch, beta, b,
                b.pitch, c, c.pitch));
  c.blend(b.plain().after(o.other));
  c.blend(a.plain().after(o.trans), alpha.wide, beta.wide);
  EXPECT_SAME(c, 0);
  Strided<T> x(o.side == CUBLAS_SIDE_LEFT ? m : n);
  OK(BLAS(dgmm)(handle, o.side, m, n, c, c.pitch, x, x.step, d, d.pitch));
  d.blend({m, n, [&](int i, int j) {
             return c(i, j) * x(o.side == CUBLAS_SIDE_LEFT ? i : j);
           }});
  EXPECT_SAME(d, 0);
}

Plain from_side(const Options &o, const Plain &a, const Plain &b) {
  return o.side == CUBLAS_SIDE_LEFT ? a * b : b * a;
}

template <class T> void symmetric(int m, int n, bool is_hermitian) {
  const Options o;
  const int order = o.side == CUBLAS_SIDE_LEFT ? m : n;
  const Factor<T> alpha(random_nonzero<T>()), beta;
  Matrices<T> a(order, order), b(m, n), c(m, n);
  OK((is_hermitian ? MIXED(cublas, symm, hemm)
                   : BLAS(symm))(handle, o.side, o.fill, m, n, alpha, a,
                                 a.pitch, b, b.pitch, beta, c, c.pitch));
  c.blend(from_side(o, o.mirrored(is_hermitian, order, a), b.plain()),
          alpha.wide, beta.wide);
  EXPECT_SAME(c, 0);
}

template <class T, bool kHermitian> void updates(int n, int k) {
  using Kept = std::conditional_t<kHermitian, Real<T>, T>;
  const Options o;
  const auto trans =
      cublasOperation_t(o.trans ? 1 + (kHermitian && kIsComplex<T>) : 0);
  const Factor<T> alpha(random_nonzero<T>());
  const Factor<Kept> weight(random_nonzero<Kept>()), beta(-1);
  auto a = operand<T>(trans, n, k), b = operand<T>(trans, n, k);
  Matrices<T> c(n, n);
  const auto calls = [] {
    if constexpr (kHermitian)
      return std::make_tuple(MIXED(cublas, syrk, herk),
                             MIXED(cublas, syr2k, her2k),
                             MIXED(cublas, syrkx, herkx));
    else
      return std::make_tuple(BLAS(syrk), BLAS(syr2k), BLAS(syrkx));
  }();
  const Plain x = a.plain().after(trans), y = b.plain().after(trans);
  OK(std::get<0>(calls)(handle, o.fill, trans, n, k, weight, a, a.pitch, beta,
                        c, c.pitch));
  o.update(kHermitian, c, outer(kHermitian, false, weight.wide, x, x),
           beta.wide);
  OK(std::get<1>(calls)(handle, o.fill, trans, n, k, alpha, a, a.pitch, b,
                        b.pitch, beta, c, c.pitch));
  o.update(kHermitian, c, outer(kHermitian, true, alpha.wide, x, y), beta.wide);
  OK(std::get<2>(calls)(handle, o.fill, trans, n, k, Factor<T>(2), a, a.pitch,
                        a, a.pitch, beta, c, c.pitch));
  o.update(kHermitian, c, outer(kHermitian, false, 2, x, x), beta.wide);
  EXPECT_SAME(c, 0);
}

// Solving undoes the product, which is made in place.
template <class T> void triangular(int m, int n) {
  const Options o;
  const int order = o.side == CUBLAS_SIDE_LEFT ? m : n;
  Matrices<T> a(order, order), b(m, n);
  o.tame(order, a), a.upload();
  const Plain before = b.plain();
  OK(BLAS(trmm)(handle, o.side, o.fill, o.trans, o.diagonal, m, n, Factor<T>(2),
                a, a.pitch, b, b.pitch, b, b.pitch));
  b.blend(from_side(o, o.triangle(order, a).after(o.trans), before), 2);
  EXPECT_SAME(b, 0);
  if (random_below(2))
    OK(BLAS(trsm)(handle, o.side, o.fill, o.trans, o.diagonal, m, n,
                  Factor<T>(0.25), a, a.pitch, b, b.pitch));
  else
    OK(BLAS(trsmBatched)(handle, o.side, o.fill, o.trans, o.diagonal, m, n,
                         Factor<T>(0.25), a.list, a.pitch, b.list, b.pitch, 1));
  b.blend(before, 0.5);
  EXPECT_SAME(b, kRounding<T>);
}

template <class T> void all() {
  for (const int m : {0, 1, 3, 20, 33, 71}) {
    const int n = random_of({1, 4, 17, 67}), k = random_of({1, 9, 37});
    general<T>(m, n, k, 1), general<T>(n, m, k, 2), general<T>(n, k, m, 3);
    elementwise<T>(m, n);
    symmetric<T>(m, n, false), symmetric<T>(n, m, true);
    updates<T, false>(m, k), updates<T, true>(m, k);
    triangular<T>(m, n), triangular<T>(n, m);
  }
  general<T>(3, 2, 5, 300), general<T>(5, 3, 1500, 1);
}

template <class In, class Out, class Given>
void mixed(cudaDataType in, cudaDataType out, cublasComputeType_t compute) {
  for (const int n : {1, 4, 72}) {
    const int m = 36, k = 12, count = 2;
    const Factor<Given> alpha(2), beta(-1);
    Matrices<In> a(k, m, count, 4), b(k, n, count, 4);
    Matrices<Out> c(m, n, count, 4);
    OK(cublasGemmStridedBatchedEx(
        handle, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha.value, a.device, in,
        a.pitch, a.step, b.device, in, b.pitch, b.step, &beta.value, c.device,
        out, c.pitch, c.step, count, compute, CUBLAS_GEMM_DEFAULT));
    for (int i = 0; i < count; ++i)
      c.blend(a.plain(i).after(1) * b.plain(i), 2, -1, i);
    EXPECT_SAME(c, 0);
  }
}

// A graph reads the factors when it runs, and has workspace of its own.
void captured() {
  using T = float;
  const int n = 3, k = 2000;
  Matrices<T> a(n, k), b(k, n), c(n, n);
  Array<T> factors({Wide(2), Wide(1)});
  const auto multiply = [&] {
    OK(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, k, factors, a,
                   a.pitch, b, b.pitch, factors + 1, c, c.pitch));
  };
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  multiply();
  run_captured(stream, 2, multiply);
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  c.blend(a.plain() * b.plain(), 6, 1);
  EXPECT_SAME(c, 0);
}

void bad_arguments() {
  Matrices<float> a(4, 4);
  const Factor<float> one(1);
  const auto multiply = [&](int operation, int n, int pitch) {
    return cublasSgemm(handle, cublasOperation_t(operation), CUBLAS_OP_N, n, n,
                       n, one, a, pitch, a, a.pitch, one, a, a.pitch);
  };
  GIVES(CUBLAS_STATUS_INVALID_VALUE, multiply(0, -1, 4));
  GIVES(CUBLAS_STATUS_INVALID_VALUE, multiply(0, 4, 3));
  GIVES(CUBLAS_STATUS_INVALID_VALUE, multiply(7, 4, 4));
  GIVES(CUBLAS_STATUS_INVALID_VALUE,
        cublasStrsv(handle, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N,
                    CUBLAS_DIAG_UNIT, 4, a, a.pitch, a, 0));
  EXPECT_SAME(a, 0);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  general<float>(260, 200, 19, 1), general<float>(200, 260, 8, 50);
  mixed<__half, __half, __half>(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F);
  mixed<__half, float, float>(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F);
  mixed<__nv_bfloat16, __nv_bfloat16, float>(CUDA_R_16BF, CUDA_R_16BF,
                                             CUBLAS_COMPUTE_32F);
  mixed<int8_t, int, int>(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
  captured();
  bad_arguments();
  finish();
}
