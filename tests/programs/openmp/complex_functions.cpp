// In a target region, the functions of std::complex give what they give on the host.
// compiler: hipparcos c++
// flags: -fopenmp -fopenmp-offload-mandatory
#include <complex>
#include <cstdio>

constexpr int kPoints = 16, kFunctions = 11;

template <class T> void evaluate(int point, std::complex<T> *out) {
  const std::complex<T> z(T(0.75) * (point % 4) - 1,
                          T(0.5) * (point / 4) - T(0.5));
  *out++ = {std::abs(z), std::arg(z)};
  *out++ = std::exp(z), *out++ = std::log(z), *out++ = std::sqrt(z);
  *out++ = std::pow(z, std::complex<T>(1.5, -0.5));
  *out++ = std::sin(z), *out++ = std::cos(z), *out++ = std::tan(z);
  *out++ = std::sinh(z), *out++ = std::cosh(z), *out++ = std::tanh(z);
}

template <class T> bool agrees(T tolerance) {
  std::complex<T> got[kPoints][kFunctions], wanted[kFunctions];
#pragma omp target teams distribute parallel for map(from : got)
  for (int point = 0; point < kPoints; ++point)
    evaluate(point, got[point]);
  for (int point = 0; point < kPoints; ++point) {
    evaluate(point, wanted);
    for (int i = 0; i < kFunctions; ++i)
      if (!(std::abs(got[point][i] - wanted[i]) <=
            tolerance * std::abs(wanted[i])))
        return std::printf("function %d is wrong at point %d\n", i, point),
               false;
  }
  return true;
}

int main() {
  if (!agrees(1e-14) || !agrees(1e-5f))
    return 1;
  std::puts("ok");
}
