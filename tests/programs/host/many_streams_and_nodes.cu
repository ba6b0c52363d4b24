// Tens of thousands of streams, nodes and edges. No call looks at all of them,
// or this would not end. The argument is their number.
// devices: cpu
// ours-only: NVIDIA's driver takes long over so many streams
// unchecked: it makes too many launches
#include "check.h"
#include <vector>

__global__ void add(int *total, int amount) { atomicAdd(total, amount); }

int *total;

int take_total() {
  int got;
  CHECK(cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost));
  CHECK(cudaMemset(total, 0, sizeof got));
  return got;
}

void use_streams(int count) {
  std::vector<cudaStream_t> streams(count);
  for (cudaStream_t &stream : streams)
    CHECK(cudaStreamCreate(&stream));
  for (cudaStream_t stream : streams) {
    add<<<1, 1, 0, stream>>>(total, 1);
    add<<<1, 1>>>(total, 1);
    CHECK(cudaDeviceSynchronize());
  }
  EXPECT_EQ(take_total(), 2 * count);

  cudaEvent_t start, end;
  cudaGraph_t graph;
  size_t nodes;
  CHECK(cudaEventCreate(&start));
  CHECK(cudaEventCreate(&end));
  CHECK(cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal));
  CHECK(cudaEventRecord(start, streams[0]));
  for (int other = 1; other < count; ++other) {
    CHECK(cudaStreamWaitEvent(streams[other], start));
    add<<<1, 1, 0, streams[other]>>>(total, 1);
    CHECK(cudaEventRecord(end, streams[other]));
    CHECK(cudaStreamWaitEvent(streams[0], end));
  }
  CHECK(cudaStreamEndCapture(streams[0], &graph));
  CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
  EXPECT_EQ(int(nodes), count - 1);
  for (cudaStream_t stream : streams)
    CHECK(cudaStreamDestroy(stream));
}

void edit_graph(int count) {
  int amount = 1;
  void *arguments[] = {&total, &amount};
  const cudaKernelNodeParams kernel = {(void *)add, 1, 1, 0, arguments};
  cudaGraph_t graph, clone;
  cudaGraphExec_t executable;
  std::vector<cudaGraphNode_t> nodes(count);
  CHECK(cudaGraphCreate(&graph, 0));
  for (cudaGraphNode_t &node : nodes)
    CHECK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &kernel));
  for (int next = 1; next < count; ++next)
    CHECK(cudaGraphAddDependencies(graph, &nodes[next / 2], &nodes[next], 1));
  CHECK(cudaGraphClone(&clone, graph));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  amount = 3;
  for (cudaGraphNode_t node : nodes)
    CHECK(cudaGraphExecKernelNodeSetParams(executable, node, &kernel));
  CHECK(cudaGraphLaunch(executable, nullptr));
  EXPECT_EQ(take_total(), 3 * count);

  size_t left;
  for (int next = 1; next < count; ++next) {
    cudaGraphNode_t earlier, twin;
    size_t found = 1;
    CHECK(cudaGraphNodeGetDependencies(nodes[next], &earlier, &found));
    EXPECT(found == 1 && earlier == nodes[next / 2]);
    CHECK(cudaGraphRemoveDependencies(graph, &earlier, &nodes[next], 1));
    CHECK(cudaGraphNodeFindInClone(&twin, nodes[next], clone));
    CHECK(cudaGraphDestroyNode(twin));
  }
  for (cudaGraph_t emptied : {graph, clone}) {
    CHECK(cudaGraphGetEdges(emptied, nullptr, nullptr, &left));
    EXPECT_EQ(left, 0u);
  }
}

int main(int argc, char **argv) {
  const int count = argc > 1 ? std::atoi(argv[1]) : 20000;
  CHECK(cudaMalloc(&total, sizeof(int)));
  use_streams(count);
  edit_graph(count);
  std::puts("ok");
}
