// A short asynchronous copy from ordinary memory has read its source when it returns, and does not
// wait for the kernel before it.
// devices: cpu nvidia
// unchecked: the kernel waits for the host
#include "check.h"
#include <vector>

__global__ void await(volatile int *flag) {
  for (long long start = clock64(); !*flag;)
    if (clock64() - start > 10'000'000'000)
      __trap();
}

int main() {
  const int counts[] = {1, 3, 100, 1024, 4096, 4097, 16384};
  constexpr int kRounds = 4, kMost = 16384;
  int *flag, *cells;
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMallocHost(&flag, sizeof *flag));
  CHECK(cudaMalloc(&cells, kRounds * kMost * sizeof(int)));
  std::vector<int> source(kMost), got(kRounds * kMost);
  for (int count : counts) {
    *flag = 0;
    await<<<1, 1, 0, stream>>>(flag);
    for (int round = 0; round < kRounds; ++round) {
      source.assign(kMost, count + round);
      CHECK(cudaMemcpyAsync(cells + round * count, source.data(),
                            count * sizeof(int), cudaMemcpyHostToDevice,
                            stream));
    }
    source.assign(kMost, -1);
    __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
    CHECK(cudaMemcpy(got.data(), cells, kRounds * count * sizeof(int),
                     cudaMemcpyDeviceToHost));
    for (int index = 0; index < kRounds * count; ++index)
      EXPECT_EQ(got[index], count + index / count);
  }
  std::puts("ok");
}
