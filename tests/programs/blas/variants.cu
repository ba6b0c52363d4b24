// The calls that take types as arguments, the copies, the handle's modes, and
// the other names for a product.
// flags: -lcublas -lcublasLt
// devices: cpu pocl nvidia
#include "support/blas_check.h"
#include <cublasLt.h>
#include <cublasXt.h>

using T = cuComplex;
constexpr cudaDataType kType = kDataType<T>;

void typed_vectors(int n) {
  Strided<T> x(n, 2), y(n, 1);
  x(n / 2) = 9, x(n / 3) = 0.125, x.upload();
  double sizes = 0, squares = 0;
  int smallest = 0;
  const auto size = [&](int i) {
    return std::abs(x(i).real()) + std::abs(x(i).imag());
  };
  for (int i = 0; i < n; ++i) {
    sizes += size(i), squares += std::norm(x(i));
    smallest = size(i) < size(smallest) ? i : smallest;
  }
  float real;
  int place;
  T product;
  OK(cublasAsumEx(handle, n, x.device, kType, 2, &real, CUDA_R_32F, kType));
  EXPECT_NEAR(real, sizes, 0);
  OK(cublasNrm2Ex(handle, n, x.device, kType, 2, &real, CUDA_R_32F,
                  CUDA_R_32F));
  EXPECT_NEAR(real, std::sqrt(squares), 1e-4);
  OK(cublasIamaxEx(handle, n, x.device, kType, 2, &place));
  EXPECT_EQ(place, n / 2 + 1);
  OK(cublasIaminEx(handle, n, x.device, kType, 2, &place));
  EXPECT_EQ(place, smallest + 1);
  OK(cublasDotcEx(handle, n, x.device, kType, 2, y.device, kType, 1, &product,
                  kType, kType));
  EXPECT_NEAR(widen(product), (x.plain().after(2) * y.plain())(0, 0), 0);

  const Factor<T> alpha;
  const float cosine = 2, sine = 3;
  const Plain first = x.plain(), second = y.plain();
  OK(cublasSwapEx(handle, n, x.device, kType, 2, y.device, kType, 1));
  OK(cublasRotEx(handle, n, x.device, kType, 2, y.device, kType, 1, &cosine,
                 &sine, CUDA_R_32F, kType));
  x.blend(first, 3), x.blend(second, 2, 1), y.blend(first, 2),
      y.blend(second, -3, 1);
  EXPECT_SAME(x, 0);
  EXPECT_SAME(y, 0);
  OK(cublasCopyEx(handle, n, x.device, kType, 2, y.device, kType, 1));
  OK(cublasScalEx(handle, n, &alpha.value, kType, y.device, kType, 1, kType));
  y.blend(x.plain(), alpha.wide);
  EXPECT_SAME(y, 0);
}

void other_products(int m, int n, int k) {
  Matrices<T> a(m, k, 2), b(k, n, 2), c(m, n, 2);
  const Factor<T> alpha, beta(-1);
  const auto plain = CUBLAS_OP_N;
  const auto expect = [&](int count) {
    for (int i = 0; i < count; ++i)
      c.blend(a.plain(i) * b.plain(i), alpha.wide, beta.wide, i);
    EXPECT_SAME(c, 0);
  };
  OK(cublasCgemm3m(handle, plain, plain, m, n, k, alpha, a, a.pitch, b, b.pitch,
                   beta, c, c.pitch));
  expect(1);
  OK(cublasCgemm3mBatched(handle, plain, plain, m, n, k, alpha, a.list, a.pitch,
                          b.list, b.pitch, beta, c.list, c.pitch, 2));
  expect(2);
  OK(cublasCgemm3mStridedBatched(handle, plain, plain, m, n, k, alpha, a,
                                 a.pitch, a.step, b, b.pitch, b.step, beta, c,
                                 c.pitch, c.step, 2));
  expect(2);
  for (const auto call : {cublasCgemmEx, cublasCgemm3mEx}) {
    OK(call(handle, plain, plain, m, n, k, alpha, a.device, kType, a.pitch,
            b.device, kType, b.pitch, beta, c.device, kType, c.pitch));
    expect(1);
  }
  OK(cublasGemmBatchedEx(handle, plain, plain, m, n, k, &alpha.value,
                         (void **)a.list, kType, a.pitch, (void **)b.list,
                         kType, b.pitch, &beta.value, (void **)c.list, kType,
                         c.pitch, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  expect(2);

  // These descriptions lie in the program's own structures.
  cublasLtMatmulDescOpaque_t product;
  cublasLtMatrixLayoutOpaque_t layouts[3];
  cublasLtMatmulPreferenceOpaque_t preference;
  cublasLtMatmulHeuristicResult_t choice;
  const auto light = cublasLtHandle_t(handle);
  OK(cublasLtMatmulDescInit(&product, CUBLAS_COMPUTE_32F, kType));
  OK(cublasLtMatrixLayoutInit(layouts, kType, m, k, a.pitch));
  OK(cublasLtMatrixLayoutInit(layouts + 1, kType, k, n, b.pitch));
  OK(cublasLtMatrixLayoutInit(layouts + 2, kType, m, n, 1000));
  int64_t pitch = c.pitch;
  uint64_t room = 0, told = 1;
  size_t written;
  int count;
  OK(cublasLtMatrixLayoutSetAttribute(layouts + 2, CUBLASLT_MATRIX_LAYOUT_LD,
                                      &pitch, 8));
  OK(cublasLtMatrixLayoutGetAttribute(layouts, CUBLASLT_MATRIX_LAYOUT_LD,
                                      &pitch, 8, &written));
  EXPECT(pitch == a.pitch && written == 8);
  OK(cublasLtMatmulDescGetAttribute(&product, CUBLASLT_MATMUL_DESC_SCALE_TYPE,
                                    &count, 4, &written));
  EXPECT_EQ(count, kType);
  OK(cublasLtMatmulPreferenceInit(&preference));
  OK(cublasLtMatmulPreferenceSetAttribute(
      &preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &room, 8));
  OK(cublasLtMatmulPreferenceGetAttribute(
      &preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &told, 8,
      &written));
  EXPECT_EQ(told, room);
  OK(cublasLtMatmulAlgoGetHeuristic(light, &product, layouts, layouts + 1,
                                    layouts + 2, layouts + 2, &preference, 1,
                                    &choice, &count));
  EXPECT_EQ(count, 1);
  OK(cublasLtMatmul(light, &product, &alpha.value, a.device, layouts, b.device,
                    layouts + 1, &beta.value, c.device, layouts + 2, c.device,
                    layouts + 2, &choice.algo, nullptr, 0, stream));
  expect(1);
}

void on_the_host() {
  const T a[] = {{1, 0}, {2, 0}, {9, 9}, {0, 3}, {4, 0}, {9, 9}}, one = {1, 0};
  T c[] = {one, one, one, one, one, one};
  cublasXtHandle_t anywhere;
  int device = 0;
  OK(cublasXtCreate(&anywhere));
  OK(cublasXtDeviceSelect(anywhere, 1, &device));
  OK(cublasXtCgemm(anywhere, CUBLAS_OP_C, CUBLAS_OP_N, 2, 2, 2, &one, a, 3, a,
                   3, &one, c, 3));
  const Wide expected[] = {6, {9, -3}, 1, {9, 3}, 26, 1};
  for (int i = 0; i < 6; ++i)
    EXPECT_NEAR(widen(c[i]), expected[i], 0, i);
  OK(cublasXtDestroy(anywhere));
}

void copies() {
  Matrices<int> a(2, 3);
  const int given[] = {1, 2, 0, 3, 4, 0, 5, 6, 0};
  std::vector<int> got(6);
  OK(cublasSetMatrixAsync(2, 3, 4, given, 3, a.device, a.pitch, stream));
  OK(cublasSetVectorAsync(2, 4, given + 6, 1, a.device, a.pitch, stream));
  OK(cublasGetMatrixAsync(2, 3, 4, a.device, a.pitch, got.data(), 2, stream));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT(got == std::vector({5, 2, 6, 4, 5, 6}));
  OK(cublasGetVectorAsync(3, 4, a.device + 1, a.pitch, got.data(), 2, stream));
  CHECK(cudaStreamSynchronize(stream));
  OK(cublasGetMatrix(1, 1, 4, a.device, a.pitch, &got[5], 1));
  EXPECT(got == std::vector({2, 2, 4, 4, 6, 5}));
}

template <class Mode, class Set, class Get>
void expect_kept(Mode mode, Set set, Get get) {
  Mode before, after;
  OK(get(handle, &before));
  OK(set(handle, mode));
  OK(get(handle, &after));
  EXPECT(after == mode && before != mode);
  OK(set(handle, before));
}

void modes() {
  expect_kept(CUBLAS_POINTER_MODE_DEVICE, cublasSetPointerMode,
              cublasGetPointerMode);
  expect_kept(CUBLAS_TF32_TENSOR_OP_MATH, cublasSetMathMode, cublasGetMathMode);
  expect_kept(CUBLAS_ATOMICS_ALLOWED, cublasSetAtomicsMode,
              cublasGetAtomicsMode);
  expect_kept(1, cublasSetSmCountTarget, cublasGetSmCountTarget);
  int version, major;
  OK(cublasGetVersion(handle, &version));
  OK(cublasGetProperty(MAJOR_VERSION, &major));
  EXPECT(version / 10000 == major && int(cublasLtGetVersion()) == version);
  EXPECT(cublasGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED) ==
         std::string("CUBLAS_STATUS_NOT_SUPPORTED"));
}

int main() {
  start();
  typed_vectors(37), other_products(5, 3, 7);
  on_the_host(), copies(), modes();
  finish();
}
