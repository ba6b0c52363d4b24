// A captured fork and join runs only when launched, keeps each node's
// arguments, and can be updated.
#include "check.h"

__global__ void scale_and_add(int *to, const int *from, int factor) {
  *to = *to * factor + *from;
}

cudaStream_t trunk, branch;
cudaEvent_t forked, joined;
int *pinned, *d_cells; // The cells are: input, left, right, total.

cudaGraph_t capture(int factor) {
  cudaStreamCaptureStatus status;
  CHECK(cudaStreamBeginCapture(trunk, cudaStreamCaptureModeGlobal));
  CHECK(cudaMemcpyAsync(d_cells, pinned, sizeof(int), cudaMemcpyHostToDevice,
                        trunk));
  CHECK(cudaEventRecord(forked, trunk));
  CHECK(cudaStreamWaitEvent(branch, forked, 0));
  CHECK(cudaStreamIsCapturing(branch, &status));
  EXPECT_EQ(status, cudaStreamCaptureStatusActive);
  scale_and_add<<<1, 1, 0, trunk>>>(d_cells + 1, d_cells, factor);
  scale_and_add<<<1, 1, 0, branch>>>(d_cells + 2, d_cells, 3);
  CHECK(cudaEventRecord(joined, branch));
  CHECK(cudaMemsetAsync(d_cells + 3, 0, sizeof(int), trunk));
  scale_and_add<<<1, 1, 0, trunk>>>(d_cells + 3, d_cells + 1, 1);
  CHECK(cudaStreamWaitEvent(trunk, joined, 0));
  scale_and_add<<<1, 1, 0, trunk>>>(d_cells + 3, d_cells + 2, 1000);
  CHECK(cudaMemcpyAsync(pinned + 1, d_cells + 3, sizeof(int),
                        cudaMemcpyDeviceToHost, trunk));
  cudaGraph_t graph;
  CHECK(cudaStreamEndCapture(trunk, &graph));
  CHECK(cudaStreamIsCapturing(branch, &status));
  EXPECT_EQ(status, cudaStreamCaptureStatusNone);
  return graph;
}

int main() {
  CHECK(cudaStreamCreate(&trunk));
  CHECK(cudaStreamCreate(&branch));
  CHECK(cudaEventCreate(&forked));
  CHECK(cudaEventCreate(&joined));
  CHECK(cudaMallocHost(&pinned, 2 * sizeof(int)));
  CHECK(cudaMalloc(&d_cells, 4 * sizeof(int)));
  CHECK(cudaMemset(d_cells, 0, 4 * sizeof(int)));
  pinned[0] = pinned[1] = -1;

  const cudaGraph_t graph = capture(2);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(pinned[1], -1);
  size_t nodes;
  CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
  EXPECT_EQ(nodes, size_t(7));
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaGraphDestroy(graph));

  int left = 0, right = 0;
  for (int input = 1; input <= 5; ++input) {
    cudaGraphExecUpdateResultInfo outcome;
    if (input == 4)
      CHECK(cudaGraphExecUpdate(executable, capture(5), &outcome));
    pinned[0] = input;
    CHECK(cudaGraphLaunch(executable, trunk));
    CHECK(cudaStreamSynchronize(trunk));
    left = left * (input < 4 ? 2 : 5) + input;
    right = right * 3 + input;
    EXPECT_EQ(pinned[1], left * 1000 + right);
  }
  CHECK(cudaGraphExecDestroy(executable));
  std::puts("ok");
}
