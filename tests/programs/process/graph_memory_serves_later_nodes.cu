// What a graph frees serves its later allocations, and never one that may run at the same time.
#include "check.h"
#include <cstdint>

__global__ void put(int *cell, int value) { *cell = value; }
__global__ void add(int *total, const int *cell) { atomicAdd(total, *cell); }

void use_temporary(cudaStream_t stream, size_t bytes, int value, int *total) {
  int *temporary;
  CHECK(cudaMallocAsync(&temporary, bytes, stream));
  put<<<1, 1, 0, stream>>>(temporary, value);
  put<<<1, 1, 0, stream>>>(temporary + bytes / sizeof(int) - 1, -1);
  add<<<1, 1, 0, stream>>>(total, temporary);
  CHECK(cudaFreeAsync(temporary, stream));
}

uint64_t gauge(cudaGraphMemAttributeType attribute) {
  uint64_t bytes;
  CHECK(cudaDeviceGetGraphMemAttribute(0, attribute, &bytes));
  return bytes;
}

int main() {
  constexpr int kRounds = 200;
  cudaStream_t streams[2];
  cudaEvent_t event;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  int *total, *kept, got;
  for (cudaStream_t &stream : streams)
    CHECK(cudaStreamCreate(&stream));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaMalloc(&total, sizeof *total));
  CHECK(cudaMemset(total, 0, sizeof *total));

  CHECK(cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal));
  CHECK(cudaEventRecord(event, streams[0]));
  CHECK(cudaStreamWaitEvent(streams[1], event));
  // Each branch asks for 800 MB in all, and at most 8 MB at once.
  for (int round = 1; round <= kRounds; ++round) {
    use_temporary(streams[0], round * 40'000, round, total);
    use_temporary(streams[1], (kRounds + 1 - round) * 40'000, 1000 * round,
                  total);
  }
  CHECK(cudaEventRecord(event, streams[1]));
  CHECK(cudaStreamWaitEvent(streams[0], event));
  CHECK(cudaMallocAsync(&kept, 8'000'000, streams[0]));
  put<<<1, 1, 0, streams[0]>>>(kept, 5);
  CHECK(cudaStreamEndCapture(streams[0], &graph));
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));

  for (int launch = 1; launch <= 3; ++launch) {
    CHECK(cudaGraphLaunch(executable, streams[0]));
    CHECK(cudaMemcpy(&got, total, sizeof got, cudaMemcpyDefault));
    EXPECT_EQ(got, launch * 1001 * kRounds * (kRounds + 1) / 2);
    CHECK(cudaMemcpy(&got, kept, sizeof got, cudaMemcpyDefault));
    EXPECT_EQ(got, 5);
    CHECK(cudaFree(kept));
  }
  EXPECT(gauge(cudaGraphMemAttrReservedMemHigh) <= 256 << 20);
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaDeviceGraphMemTrim(0));
  EXPECT_EQ(gauge(cudaGraphMemAttrReservedMemCurrent), 0u);

  // A reset frees the memory of a graph that was never destroyed.
  CHECK(cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal));
  use_temporary(streams[0], 1 << 20, 0, total);
  CHECK(cudaStreamEndCapture(streams[0], &graph));
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(cudaGraphLaunch(executable, streams[0]));
  CHECK(cudaDeviceReset());
  EXPECT_EQ(gauge(cudaGraphMemAttrReservedMemCurrent), 0u);
  std::puts("ok");
}
