// rocPRIM scans and sorts, from headers that are included one by one.
// devices: cpu intel nvidia
#include <rocprim/types.hpp>

#include "check.h"
#include <algorithm>
#include <numeric>
#include <random>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_scan.hpp>
#include <vector>

// `algorithm` is asked for its size first, as rocPRIM's are.
template <class T, class Algorithm>
std::vector<T> run(std::vector<T> numbers, Algorithm algorithm) {
  const size_t bytes = numbers.size() * sizeof(T);
  size_t needed = 0;
  T *input, *output;
  void *temporary;
  CHECK(hipMalloc(&input, bytes));
  CHECK(hipMalloc(&output, bytes));
  CHECK(hipMemcpy(input, numbers.data(), bytes, hipMemcpyHostToDevice));
  CHECK(algorithm(nullptr, needed, input, output, numbers.size()));
  CHECK(hipMalloc(&temporary, needed));
  CHECK(algorithm(temporary, needed, input, output, numbers.size()));
  CHECK(hipMemcpy(numbers.data(), output, bytes, hipMemcpyDeviceToHost));
  for (void *memory : {temporary, (void *)input, (void *)output})
    CHECK(hipFree(memory));
  return numbers;
}

int main() {
  std::mt19937 generator(64);
  std::vector<unsigned long> numbers(20011);
  std::generate(numbers.begin(), numbers.end(), generator);
  const auto sums = run(
      numbers, [](auto &&...all) { return rocprim::inclusive_scan(all...); });
  std::vector<unsigned> keys(numbers.begin(), numbers.begin() + 777);
  std::partial_sum(numbers.begin(), numbers.end(), numbers.begin());
  EXPECT(sums == numbers);

  const auto sorted =
      run(keys, [](auto &&...all) { return rocprim::radix_sort_keys(all...); });
  std::sort(keys.begin(), keys.end());
  EXPECT(sorted == keys);
  std::puts("ok");
}
