// Every cuBLAS routine agrees with plain loops, on small integers that make
// every sum exact.
// flags: -lcublas
#include "check.h"
#include <cmath>
#include <cublas_v2.h>
#include <vector>

#define BLAS(...) EXPECT_EQ(int(__VA_ARGS__), int(CUBLAS_STATUS_SUCCESS))

cublasHandle_t handle;

template <class T> T *numbers(int count, int seed) {
  T *data;
  CHECK(cudaMallocManaged(&data, count * sizeof(T)));
  for (int i = 0; i < count; ++i)
    data[i] = T(float((i * 7 + seed * i * i + seed) % 9 - 4));
  return data;
}

void reductions(int n, int step) {
  double *x = numbers<double>(n * step, 1), *y = numbers<double>(n, 2), got;
  x[n / 2 * step] = -50;
  x[(n - 1) * step] = 50;
  double sum = 0, squares = 0, product = 0;
  int least = 0, index;
  for (int i = 0; i < n; ++i) {
    sum += std::fabs(x[i * step]);
    squares += x[i * step] * x[i * step];
    product += x[i * step] * y[n - 1 - i];
    least = std::fabs(x[i * step]) < std::fabs(x[least * step]) ? i : least;
  }
  BLAS(cublasDasum(handle, n, x, step, &got));
  EXPECT_EQ(got, sum);
  BLAS(cublasDnrm2_64(handle, n, x, step, &got));
  EXPECT(std::fabs(got - std::sqrt(squares)) < 1e-12 * got);
  BLAS(cublasDdot(handle, n, x, step, y, -1, &got));
  EXPECT_EQ(got, product);
  int64_t wide;
  BLAS(cublasIdamax_64(handle, n, x, step, &wide));
  EXPECT_EQ(wide, n / 2 + 1);
  BLAS(cublasIdamin(handle, n, x, step, &index));
  EXPECT_EQ(index, least + 1);
  BLAS(cublasIdamax(handle, 0, x, step, &index));
  EXPECT_EQ(index, 0);
}

void norm_of_extreme_values() {
  float *x = numbers<float>(2, 0), got;
  for (float unit : {0x1p-100f, 1.0f, 0x1p100f}) {
    x[0] = 3 * unit;
    x[1] = -4 * unit;
    BLAS(cublasSnrm2(handle, 2, x, 1, &got));
    EXPECT(std::fabs(got / unit - 5) < 1e-5);
  }
}

void updates() {
  const int n = 700;
  float *x = numbers<float>(n, 3), *y = numbers<float>(2 * n, 4);
  float *two = numbers<float>(1, 0);
  const std::vector<float> a(x, x + n), b(y, y + 2 * n);
  const float three = 3, one = 1, shear[5] = {0, 99, 1, 0, 99};
  *two = 2;
  BLAS(cublasSaxpy(handle, n, &three, x, 1, y, 2));
  BLAS(cublasSswap(handle, n, x, 1, y + 1, 2));
  BLAS(cublasSrot(handle, n, x, 1, y, 2, &one, &three));
  BLAS(cublasSrotm(handle, n, x, 1, y, 2, shear));
  BLAS(cublasScopy_64(handle, n, x, 1, y + 1, 2));
  BLAS(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  BLAS(cublasSscal(handle, n, two, x, 1));
  BLAS(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  CHECK(cudaDeviceSynchronize());
  for (int i = 0; i < n; ++i) {
    const float p = b[2 * i + 1], q = b[2 * i] + 3 * a[i];
    EXPECT_EQ(x[i], 2 * (p + 3 * q));
    EXPECT_EQ(y[2 * i], q - 3 * p + p + 3 * q);
    EXPECT_EQ(y[2 * i + 1], p + 3 * q);
  }
}

void rotations() {
  double a = 3, b = -4, c, s;
  BLAS(cublasDrotg(handle, &a, &b, &c, &s));
  EXPECT(std::fabs(a + 5) + std::fabs(c + 0.6) + std::fabs(s - 0.8) +
             std::fabs(b - 1 / c) <
         1e-14);
  for (double weight : {2.0, 1e-3, 1e12}) {
    double d1 = weight, d2 = 3, x = 5, y = 7, h[5],
           *pair = numbers<double>(2, 0);
    pair[0] = x;
    pair[1] = y;
    BLAS(cublasDrotmg(handle, &d1, &d2, &x, &y, h));
    BLAS(cublasDrotm(handle, 1, pair, 1, pair + 1, 1, h));
    CHECK(cudaDeviceSynchronize());
    EXPECT(std::fabs(pair[0] / x - 1) < 1e-12 && std::fabs(pair[1]) < 1e-9);
    EXPECT(std::fabs(d1 * x * x / (weight * 25 + 3 * 49) - 1) < 1e-12);
  }
}

constexpr int kM = 70, kN = 19, kK = 37, kPitch = 75, kSize = kPitch * kPitch;

template <class T>
float at(const T *matrix, bool transposed, int row, int column) {
  return float(
      matrix[transposed ? row * kPitch + column : column * kPitch + row]);
}

// `call` computes c = 2 a b + beta c, for `count` matrices that lie end to end.
template <class In, class Out, class Call>
void product(int count, float beta, Call call) {
  for (int flips = 0; flips < 4; ++flips) {
    In *a = numbers<In>(count * kSize, 5), *b = numbers<In>(count * kSize, 6);
    Out *c = numbers<Out>(count * kSize, 7);
    const std::vector<Out> old(c, c + count * kSize);
    if (beta == 0)
      c[0] = Out(NAN);
    BLAS(call(flips & 1 ? CUBLAS_OP_T : CUBLAS_OP_N,
              flips & 2 ? CUBLAS_OP_C : CUBLAS_OP_N, a, b, c));
    CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < count * kSize; ++i) {
      const int first = i / kSize * kSize, row = i % kPitch,
                column = i % kSize / kPitch;
      float sum = 0;
      for (int k = 0; k < kK && row < kM && column < kN; ++k)
        sum += at(a + first, flips & 1, row, k) *
               at(b + first, flips & 2, k, column);
      EXPECT_EQ(float(c[i]), row < kM && column < kN
                                 ? 2 * sum + beta * float(old[i])
                                 : float(old[i]));
    }
  }
}

void products() {
  const float two = 2, three = 3, zero = 0;
  const double wide[] = {2, 3};
  product<float, float>(1, 0, [&](auto ta, auto tb, auto a, auto b, auto c) {
    return cublasSgemm(handle, ta, tb, kM, kN, kK, &two, a, kPitch, b, kPitch,
                       &zero, c, kPitch);
  });
  product<double, double>(2, 3, [&](auto ta, auto tb, auto a, auto b, auto c) {
    return cublasDgemmStridedBatched(handle, ta, tb, kM, kN, kK, wide, a,
                                     kPitch, kSize, b, kPitch, kSize, wide + 1,
                                     c, kPitch, kSize, 2);
  });
  product<float, float>(2, 3, [&](auto ta, auto tb, auto a, auto b, auto c) {
    float *const pointers[] = {a, a + kSize, b, b + kSize, c, c + kSize},
                 **lists;
    CHECK(cudaMalloc(&lists, sizeof pointers));
    BLAS(cublasSetVector(6, sizeof(float *), pointers, 1, lists, 1));
    return cublasSgemmBatched(handle, ta, tb, kM, kN, kK, &two, lists, kPitch,
                              lists + 2, kPitch, &three, lists + 4, kPitch, 2);
  });
  product<__half, float>(1, 3, [&](auto ta, auto tb, auto a, auto b, auto c) {
    return cublasGemmEx(handle, ta, tb, kM, kN, kK, &two, a, CUDA_R_16F, kPitch,
                        b, CUDA_R_16F, kPitch, &three, c, CUDA_R_32F, kPitch,
                        CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  });
}

void level_two() {
  const float two = 2, three = 3;
  float *a = numbers<float>(kSize, 8), *x = numbers<float>(2 * kPitch, 9),
        *c = numbers<float>(kSize, 0);
  for (bool flip : {false, true}) {
    float *y = numbers<float>(kPitch, 10);
    const std::vector<float> old(y, y + kPitch);
    const cublasOperation_t operation = flip ? CUBLAS_OP_T : CUBLAS_OP_N;
    BLAS(cublasSgemv(handle, operation, kM, kN, &two, a, kPitch, x, 2, &three,
                     y, 1));
    BLAS(cublasSgeam(handle, operation, CUBLAS_OP_N, kM, kN, &two, a, kPitch,
                     &three, a, kPitch, c, kPitch));
    CHECK(cudaDeviceSynchronize());
    for (int row = 0; row < (flip ? kN : kM); ++row) {
      float sum = 0;
      for (int k = 0; k < (flip ? kM : kN); ++k)
        sum += at(a, flip, row, k) * x[2 * k];
      EXPECT_EQ(y[row], 2 * sum + 3 * old[row]);
      EXPECT_EQ(at(c, false, row, 5),
                2 * at(a, flip, row, 5) + 3 * at(a, false, row, 5));
    }
  }
  EXPECT_EQ(int(cublasSgemv(handle, CUBLAS_OP_N, kM, kN, &two, a, kM - 1, x, 1,
                            &two, c, 1)),
            int(CUBLAS_STATUS_INVALID_VALUE));
  EXPECT_EQ(int(cublasSscal(nullptr, 1, &two, x, 1)),
            int(CUBLAS_STATUS_NOT_INITIALIZED));
}

int main() {
  cudaStream_t stream, seen;
  CHECK(cudaStreamCreate(&stream));
  BLAS(cublasCreate(&handle));
  BLAS(cublasSetStream(handle, stream));
  BLAS(cublasGetStream(handle, &seen));
  EXPECT(seen == stream);
  reductions(9000, 1);
  reductions(77, 3);
  norm_of_extreme_values();
  updates();
  rotations();
  products();
  level_two();
  BLAS(cublasDestroy(handle));
  std::puts("ok");
}
