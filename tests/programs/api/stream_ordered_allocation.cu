// cudaFreeAsync takes effect in stream order, so a block is not reused while
// earlier work needs it.
#include "check.h"
#include <chrono>
#include <thread>

constexpr int kRounds = 6, kCount = 256;

__global__ void fill(int *block, int round) {
  block[threadIdx.x] = round * 1000 + threadIdx.x;
}

__global__ void keep(int *kept, const int *block) {
  kept[threadIdx.x] = block[threadIdx.x];
}

void CUDART_CB stall(void *) {
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

int main() {
  cudaStream_t producer, consumer;
  cudaEvent_t filled;
  int kept[kRounds][kCount], *d_kept;
  CHECK(cudaStreamCreateWithFlags(&producer, cudaStreamNonBlocking));
  CHECK(cudaStreamCreateWithFlags(&consumer, cudaStreamNonBlocking));
  CHECK(cudaEventCreateWithFlags(&filled, cudaEventDisableTiming));
  CHECK(cudaMallocAsync(&d_kept, sizeof kept, consumer));

  // The producer runs ahead, allocating while the consumer's frees are still
  // queued.
  for (int round = 0; round < kRounds; ++round) {
    int *block;
    CHECK(cudaMallocAsync(&block, kCount * sizeof(int), producer));
    fill<<<1, kCount, 0, producer>>>(block, round);
    CHECK(cudaEventRecord(filled, producer));
    CHECK(cudaStreamWaitEvent(consumer, filled, 0));
    CHECK(cudaLaunchHostFunc(consumer, stall, nullptr));
    keep<<<1, kCount, 0, consumer>>>(d_kept + round * kCount, block);
    CHECK(cudaFreeAsync(block, consumer));
  }
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyAsync(kept, d_kept, sizeof kept, cudaMemcpyDeviceToHost,
                        consumer));
  CHECK(cudaStreamSynchronize(consumer));
  CHECK(cudaFree(d_kept)); // The ordinary free accepts pool memory too.
  for (int round = 0; round < kRounds; ++round)
    for (int i = 0; i < kCount; ++i)
      EXPECT_EQ(kept[round][i], round * 1000 + i);
  std::puts("ok");
}
