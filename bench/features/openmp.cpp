// OpenMP's target regions, and the copies around them.
#include "../programs/bench.h"
#include <string>

void time(const std::string &suffix, int n) {
  std::vector<int> numbers(n);
  int *const a = numbers.data(), rounds = 0, sum = 0;
  const auto measure = [&](const char *name, auto work) {
    measure_regions((name + suffix).c_str(), work);
  };
  const auto increase = [&] {
#pragma omp target teams distribute parallel for map(tofrom : a[ : n])
    for (int i = 0; i < n; ++i)
      ++a[i];
    ++rounds;
  };
  measure("openmp_mapped", increase);
#pragma omp target enter data map(to : a[ : n])
  measure("openmp_region", increase);
  measure("openmp_update", [&] {
#pragma omp target update from(a[ : n])
  });
  measure("openmp_reduction", [&] {
    int found = 0;
    const int want = rounds;
#pragma omp target teams distribute parallel for reduction(+ : found)
    for (int i = 0; i < n; ++i)
      found += a[i] == want;
    sum = found;
  });
#pragma omp target exit data map(from : a[ : n])
  require(sum == n && numbers == std::vector<int>(n, rounds),
          "every region ran");
}

int main(int count, char **arguments) {
  time("_small", 256);
  time("", (1 << 20) * scale_from(count, arguments));
  std::puts("ok");
}
