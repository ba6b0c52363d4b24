// triad.cu as a plain loop on every processor: the bandwidth to aim for.
#include "bench.h"

int main(int count, char **arguments) {
  const long n = (1 << 23) * std::min(scale_from(count, arguments), 4);
  const auto b = random_numbers(n, 0.0f, 1.0f);
  const auto c = random_numbers(n, 0.0f, 1.0f);
  std::vector<float> a(n);
  const auto work = [&] {
#pragma omp parallel for schedule(static)
    for (long i = 0; i < n; ++i)
      a[i] = b[i] + 3.0f * c[i];
  };
  measure_with("triad", work, [] {});
  spot_check(n, [&](int i) { require_near(a[i], b[i] + 3.0 * c[i], 1e-6); });
  std::puts("ok");
}
