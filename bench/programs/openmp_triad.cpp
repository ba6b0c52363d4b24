// triad.cu as an OpenMP target region.
#include "bench.h"

void triad(float *a, const float *b, const float *c, float s, int n) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < n; ++i)
    a[i] = b[i] + s * c[i];
}

int main(int count, char **arguments) {
  const int n = (1 << 23) * std::min(scale_from(count, arguments), 4);
  const auto first = random_numbers(n, 0.0f, 1.0f),
             second = random_numbers(n, 0.0f, 1.0f);
  std::vector<float> out(n);
  float *const a = out.data();
  const float *const b = first.data(), *const c = second.data();
#pragma omp target data map(tofrom : a[ : n]) map(to : b[ : n], c[ : n])
  measure_regions("triad", [&] { triad(a, b, c, 3.0f, n); });
  spot_check(n, [&](int i) { require_near(a[i], b[i] + 3.0 * c[i], 1e-6); });
  std::puts("ok");
}
