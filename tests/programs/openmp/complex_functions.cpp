// A target region calls the functions of std::complex.
// compiler: hipparcos c++
#include <complex>
#include <cstdio>

int main() {
  std::complex<double> wave[8];
#pragma omp target teams distribute parallel for map(from : wave)
  for (int i = 0; i < 8; ++i)
    wave[i] = std::exp(std::complex<double>(0, 0.25 * i));
  for (int i = 0; i < 8; ++i)
    if (!(std::abs(wave[i] - std::polar(1.0, 0.25 * i)) < 1e-12))
      return std::printf("wave[%d] is wrong\n", i), 1;
  std::puts("ok");
}
