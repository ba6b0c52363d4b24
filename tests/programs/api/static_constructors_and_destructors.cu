// A global object can set up device memory before main and release it
// afterwards without a crash.
#include "check.h"

constexpr int kCount = 32;

// After main the runtime may already be shutting down; it must then say so
// rather than fail.
bool acceptable_at_exit(cudaError_t status) {
  if (status == cudaSuccess || status == cudaErrorCudartUnloading)
    return true;
  std::printf("a call after main returned error %d\n", int(status));
  return false;
}

struct Workspace {
  int *data = nullptr;
  cudaStream_t stream = nullptr;
  bool verified = false;

  Workspace() {
    int values[kCount];
    for (int i = 0; i < kCount; ++i)
      values[i] = i;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaMalloc(&data, sizeof values));
    CHECK(cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice));
  }

  ~Workspace() {
    const bool clean = acceptable_at_exit(cudaStreamSynchronize(stream)) &&
                       acceptable_at_exit(cudaFree(data)) &&
                       acceptable_at_exit(cudaStreamDestroy(stream));
    if (clean && verified)
      std::puts("ok");
    std::fflush(stdout);
    if (!clean)
      std::_Exit(1);
  }
} workspace;

__global__ void square(int *data) { data[threadIdx.x] *= data[threadIdx.x]; }

int main() {
  int out[kCount];
  square<<<1, kCount, 0, workspace.stream>>>(workspace.data);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, workspace.data, sizeof out, cudaMemcpyDeviceToHost));
  for (int i = 0; i < kCount; ++i)
    EXPECT_EQ(out[i], i * i);
  workspace.verified = true;
}
