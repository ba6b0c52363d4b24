// CUB and Thrust sort, scan, select and reduce, unchanged.
// variant: -arch=sm_90
#include "check.h"
#include <algorithm>
#include <cub/cub.cuh>
#include <numeric>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/transform_reduce.h>
#include <vector>

constexpr int kCount = 50001;

template <class T>
std::vector<T> download(const thrust::device_vector<T> &values) {
  std::vector<T> copy(values.size());
  thrust::copy(values.begin(), values.end(), copy.begin());
  return copy;
}

// A CUB algorithm first says how much temporary memory it needs.
template <class Algorithm> void run(Algorithm algorithm) {
  size_t bytes = 0;
  CHECK(algorithm(nullptr, bytes));
  thrust::device_vector<char> temporary(bytes);
  CHECK(algorithm(temporary.data().get(), bytes));
}

struct Square {
  __host__ __device__ long long operator()(int x) const { return 1ll * x * x; }
};
struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x & 1; }
};

int main() {
  std::vector<int> input(kCount);
  for (unsigned i = 0; i < kCount; ++i)
    input[i] = int(i * 2654435761u) >> 12;
  thrust::device_vector<int> numbers = input, results(kCount);
  const int *const in = numbers.data().get();

  EXPECT_EQ(thrust::transform_reduce(numbers.begin(), numbers.end(), Square(),
                                     0ll, thrust::plus<long long>()),
            std::inner_product(input.begin(), input.end(), input.begin(), 0.0L,
                               std::plus<>(), std::multiplies<long double>()));

  // Sums of 64 bits go from block to block in one 16-byte access. Debian's CUB
  // gives each block 896 of them, so over 10,000 blocks wait for one another.
  std::vector<long long> sums(9000001);
  for (size_t i = 0; i < sums.size(); ++i)
    sums[i] = input[i % kCount];
  thrust::device_vector<long long> scanned = sums;
  run([&](void *temporary, size_t &bytes) {
    return cub::DeviceScan::InclusiveSum(temporary, bytes, scanned.data().get(),
                                         scanned.data().get(), sums.size());
  });
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  EXPECT(download(scanned) == sums);

  std::vector<int> odd;
  std::copy_if(input.begin(), input.end(), std::back_inserter(odd), IsOdd());
  const auto end =
      thrust::copy_if(numbers.begin(), numbers.end(), results.begin(), IsOdd());
  EXPECT_EQ(size_t(end - results.begin()), odd.size());
  EXPECT(std::equal(odd.begin(), odd.end(), download(results).begin()));

  run([&](void *temporary, size_t &bytes) {
    return cub::DeviceRadixSort::SortKeys(temporary, bytes, in,
                                          results.data().get(), kCount);
  });
  std::sort(input.begin(), input.end());
  EXPECT(download(results) == input);
  std::puts("ok");
}
