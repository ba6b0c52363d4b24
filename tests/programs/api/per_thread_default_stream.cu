// Each host thread has its own ordered default stream, whose work survives the
// thread's exit.
// flags: --default-stream per-thread
#include "check.h"
#include <thread>
#include <vector>

constexpr int kWaves = 3, kWorkers = 4, kCount = 256, kSteps = 10;

__global__ void step(unsigned *row, unsigned amount) {
  row[threadIdx.x] = row[threadIdx.x] * 3 + amount;
}

void work(unsigned *row, int id, cudaEvent_t done) {
  CHECK(cudaMemsetAsync(row, 0, kCount * sizeof(unsigned)));
  for (int i = 0; i < kSteps; ++i) { // Both spellings name the same stream.
    if (i % 2)
      step<<<1, kCount>>>(row, id + i);
    else
      step<<<1, kCount, 0, cudaStreamPerThread>>>(row, id + i);
  }
  CHECK(cudaGetLastError());
  CHECK(cudaEventRecord(done));
}

int main() {
  unsigned rows[kWorkers][kCount], *d_rows;
  cudaEvent_t done[kWorkers];
  CHECK(cudaMalloc(&d_rows, sizeof rows));
  for (cudaEvent_t &event : done)
    CHECK(cudaEventCreate(&event));
  for (int wave = 0; wave < kWaves; ++wave) {
    std::vector<std::thread> workers;
    for (int w = 0; w < kWorkers; ++w)
      workers.emplace_back(work, d_rows + w * kCount, wave * kWorkers + w,
                           done[w]);
    for (std::thread &worker : workers)
      worker.join();
    for (cudaEvent_t event : done)
      CHECK(cudaStreamWaitEvent(cudaStreamPerThread, event, 0));
    CHECK(cudaMemcpy(rows, d_rows, sizeof rows, cudaMemcpyDeviceToHost));
    for (int w = 0; w < kWorkers; ++w) {
      unsigned want = 0;
      for (int i = 0; i < kSteps; ++i)
        want = want * 3 + wave * kWorkers + w + i;
      for (unsigned got : rows[w])
        EXPECT_EQ(got, want);
    }
  }
  std::puts("ok");
}
