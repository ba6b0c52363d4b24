// Thrust's algorithms, and one thread's std::sort beside them.
#include "features.h"
#include <numeric>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

struct IsOdd {
  __host__ __device__ bool operator()(unsigned word) const { return word & 1; }
};

void sort(Size size, const std::vector<unsigned> &words, unsigned *in,
          Buffer<unsigned> &result) {
  unsigned *const out = result;
  std::vector<unsigned> sorted;
  size.measure_on_host("sort", [&] {
    sorted = words;
    std::sort(sorted.begin(), sorted.end());
  });
  size.measure("thrust_sort", [&] {
    check(cudaMemcpy(out, in, size.count * 4, cudaMemcpyDeviceToDevice));
    thrust::sort(thrust::device, out, out + size.count);
  });
  require(result.read() == sorted, "the words are sorted");
}

int main(int count, char **arguments) {
  for (const Size size :
       sizes((1 << 20) * std::min(scale_from(count, arguments), 4))) {
    const int n = size.count;
    std::vector<unsigned> words(n), want(n);
    std::generate(words.begin(), words.end(), random_word);
    Buffer<unsigned> source(words), result(n);
    unsigned *const in = source, *const out = result;

    unsigned sum = 0;
    size.measure("thrust_reduce",
                 [&] { sum = thrust::reduce(thrust::device, in, in + n); });
    require(sum == std::accumulate(words.begin(), words.end(), 0u),
            "the sum is right");

    size.measure("thrust_scan", [&] {
      thrust::inclusive_scan(thrust::device, in, in + n, out);
    });
    std::partial_sum(words.begin(), words.end(), want.begin());
    require(result.read() == want, "the sums are right");

    long kept = 0;
    size.measure("thrust_copy_if", [&] {
      kept = thrust::copy_if(thrust::device, in, in + n, out, IsOdd()) - out;
    });
    const auto end =
        std::copy_if(words.begin(), words.end(), want.begin(), IsOdd());
    require(kept == end - want.begin() && result.read() == want,
            "the odd words are kept");

    sort(size, words, in, result);
  }
  std::puts("ok");
}
