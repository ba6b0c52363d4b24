// reduction.cu as an OpenMP target region, which also brings the sum back.
#include "bench.h"
#include <numeric>

float sum(const float *in, int n) {
  float total = 0;
#pragma omp target teams distribute parallel for reduction(+ : total)
  for (int i = 0; i < n; ++i)
    total += in[i];
  return total;
}

int main(int count, char **arguments) {
  const int n = 8000000 * std::min(scale_from(count, arguments), 8);
  const auto numbers = random_numbers(n, 0.0f, 1.0f);
  const float *const in = numbers.data();
  float total = 0;
#pragma omp target data map(to : in[ : n])
  measure_regions("reduction", [&] { total = sum(in, n); });
  require_near(total, std::accumulate(in, in + n, 0.0), 1e-6);
  std::puts("ok");
}
