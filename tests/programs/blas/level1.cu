// Level 1 agrees with plain loops, in both pointer modes.
// flags: -lcublas
// devices: cpu pocl nvidia
#include "support/blas_check.h"

double taxicab(Wide x) { return std::abs(x.real()) + std::abs(x.imag()); }

template <class T> void reduce(int n) {
  Strided<T> x(n, 1 + random_below(2)), y(n);
  Wide plain = 0, conjugated = 0;
  double sizes = 0, squares = 0;
  int largest = 0, smallest = 0, index;
  for (int i = 0; i < n; ++i) {
    plain += x(i) * y(i), conjugated += std::conj(x(i)) * y(i);
    sizes += taxicab(x(i)), squares += std::norm(x(i));
    if (i == 0 || taxicab(x(i)) > taxicab(x(largest - 1)))
      largest = i + 1;
    if (i == 0 || taxicab(x(i)) < taxicab(x(smallest - 1)))
      smallest = i + 1;
  }
  T product;
  Real<T> size;
  int64_t wide_index;
  OK(MIXED(cublas, dot, dotu)(handle, n, x, x.step, y, y.step, &product));
  EXPECT_NEAR(widen(product), plain, 0);
  OK(ONE_OF(cublasSasum, cublasDasum, cublasScasum,
            cublasDzasum)(handle, n, x, x.step, &size));
  EXPECT_EQ(size, sizes);
  OK(ONE_OF(cublasSnrm2, cublasDnrm2, cublasScnrm2,
            cublasDznrm2)(handle, n, x, x.step, &size));
  EXPECT_NEAR(size, std::sqrt(squares), kRounding<T> * size);
  OK(ONE_OF(cublasIsamax, cublasIdamax, cublasIcamax,
            cublasIzamax)(handle, n, x, x.step, &index));
  EXPECT_EQ(index, largest);
  OK(ONE_OF(cublasIsamin_64, cublasIdamin_64, cublasIcamin_64,
            cublasIzamin_64)(handle, n, x, x.step, &wide_index));
  EXPECT_EQ(wide_index, smallest);

  Array<T> result(1);
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  OK(MIXED(cublas, dot, dotc)(handle, n, x, x.step, y, y.step, result));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  EXPECT_NEAR(result.read()[0], conjugated, 0);
}

template <class T> void update(int n) {
  Strided<T> x(n, 1 + random_below(2)), y(n), z(n);
  const Factor<T> alpha, sine;
  const Factor<Real<T>> cosine;
  Array<Real<T>> on_device(1);
  OK(BLAS(axpy)(handle, n, alpha, x, x.step, y, y.step));
  OK(BLAS(swap)(handle, n, x, x.step, z, z.step));
  OK(BLAS(scal)(handle, n, alpha, x, x.step));
  OK(BLAS(rot)(handle, n, y, y.step, z, z.step, cosine, sine));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  OK(ONE_OF(cublasSscal, cublasDscal, cublasCsscal,
            cublasZdscal)(handle, n, on_device, x, x.step));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  for (int i = 0; i < n; ++i) {
    const Wide first = y(i) + alpha.wide * x(i), second = x(i);
    x(i) = on_device[0] * alpha.wide * z(i);
    y(i) = cosine.wide * first + sine.wide * second;
    z(i) = cosine.wide * second - std::conj(sine.wide) * first;
  }
  EXPECT_SAME(x, 0);
  EXPECT_SAME(y, 0);
  EXPECT_SAME(z, 0);
  OK(BLAS(copy_64)(handle, n, y, y.step, z, z.step));
  z.blend(y.plain());
  EXPECT_SAME(z, 0);
}

// The rotation that is found zeroes the second number.
template <class T> void rotate(bool on_device) {
  const Wide a = random_nonzero<T>(), b = random_nonzero<T>();
  Array<T> numbers({a, b, Wide()});
  Array<Real<T>> cosines(1);
  T local[] = {narrow<T>(a), narrow<T>(b), T()};
  Real<T> local_cosine = 0;
  T *const at = on_device ? numbers.device : local;
  OK(cublasSetPointerMode(handle, cublasPointerMode_t(on_device)));
  OK(BLAS(rotg)(handle, at, at + 1, on_device ? cosines.device : &local_cosine,
                at + 2));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  const Wide length = on_device ? numbers.read()[0] : widen(local[0]),
             sine = on_device ? numbers.read()[2] : widen(local[2]),
             cosine = on_device ? cosines.read()[0] : local_cosine;
  EXPECT_NEAR(cosine * a + sine * b, length, kRounding<T>);
  EXPECT_NEAR(cosine * b, std::conj(sine) * a, kRounding<T>);
  EXPECT_NEAR(std::norm(cosine) + std::norm(sine), 1, kRounding<T>);
}

template <class T> void all() {
  for (const int n : {0, 1, 77, 257, 33001})
    reduce<T>(n), update<T>(n);
  rotate<T>(false), rotate<T>(true);
}

template <class T> void narrow_type(cudaDataType type) {
  const int n = 21;
  Strided<T> x(n), y(n);
  const Factor<float> alpha(2);
  T product;
  OK(cublasDotEx(handle, n, x.device, type, x.step, y.device, type, y.step,
                 &product, type, CUDA_R_32F));
  EXPECT_NEAR(widen(product), (x.plain().after(1) * y.plain())(0, 0), 0);
  OK(cublasAxpyEx(handle, n, &alpha.value, CUDA_R_32F, x.device, type, x.step,
                  y.device, type, y.step, CUDA_R_32F));
  y.blend(x.plain(), 2, 1);
  EXPECT_SAME(y, 0);
}

int main() {
  start();
  FOR_EACH_TYPE(all);
  narrow_type<__half>(CUDA_R_16F);
  narrow_type<__nv_bfloat16>(CUDA_R_16BF);
  finish();
}
