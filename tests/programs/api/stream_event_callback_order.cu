// Kernels, copies and slow host functions run in order along streams that are
// linked by one reused event.
#include "check.h"
#include <chrono>
#include <thread>

constexpr int kRounds = 6;

__global__ void append_digit(long long *number, int digit) {
  *number = *number * 10 + digit;
}

void CUDART_CB append_nine(void *data) {
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  long long *number = static_cast<long long *>(data);
  *number = *number * 10 + 9;
}

void CUDART_CB note_status(cudaStream_t, cudaError_t status, void *data) {
  *static_cast<cudaError_t *>(data) = status;
}

int main() {
  cudaStream_t streams[2];
  cudaEvent_t baton, start, stop;
  long long *pinned, *d_number, want = 0;
  for (cudaStream_t &s : streams)
    CHECK(cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking));
  CHECK(cudaEventCreateWithFlags(&baton, cudaEventDisableTiming));
  CHECK(cudaEventCreate(&start));
  CHECK(cudaEventCreate(&stop));
  CHECK(cudaMallocHost(&pinned, sizeof want));
  CHECK(cudaMalloc(&d_number, sizeof want));
  *pinned = 0;

  CHECK(cudaEventRecord(start, streams[0]));
  for (int round = 0; round < kRounds; ++round) {
    const cudaStream_t s = streams[round % 2];
    CHECK(cudaStreamWaitEvent(
        s, baton, 0)); // The first wait is on an event never recorded.
    CHECK(cudaMemcpyAsync(d_number, pinned, sizeof want, cudaMemcpyHostToDevice,
                          s));
    append_digit<<<1, 1, 0, s>>>(d_number, round + 1);
    CHECK(cudaMemcpyAsync(pinned, d_number, sizeof want, cudaMemcpyDeviceToHost,
                          s));
    CHECK(cudaLaunchHostFunc(s, append_nine, pinned));
    CHECK(cudaEventRecord(baton, s));
    want = want * 100 + (round + 1) * 10 + 9;
  }
  cudaError_t seen = cudaErrorUnknown;
  CHECK(cudaStreamAddCallback(streams[1], note_status, &seen, 0));
  CHECK(cudaEventRecord(stop, streams[1]));
  CHECK(cudaEventDestroy(
      baton)); // Destroying these does not cancel pending work.
  CHECK(cudaStreamDestroy(streams[0]));

  CHECK(cudaEventSynchronize(stop));
  EXPECT_EQ(*pinned, want);
  EXPECT_EQ(seen, cudaSuccess);
  CHECK(cudaEventQuery(stop));
  float milliseconds;
  CHECK(cudaEventElapsedTime(&milliseconds, start, stop));
  EXPECT(milliseconds >= 20);
  std::puts("ok");
}
