// In random graphs, each node sees what those before it wrote, and what comes
// before and after a launch in its stream is in order with every branch.
#include "check.h"
#include <random>
#include <set>
#include <vector>

constexpr int kNodes = 40, kGraphs = 12, kInputs = 3;

struct Inputs {
  int nodes[kInputs];
};

// The cell after the nodes' holds the launch's own number.
__host__ __device__ void combine(unsigned *cells, int node, Inputs inputs) {
  unsigned value = cells[node] + node;
  for (int input : inputs.nodes)
    value = value * 31 + cells[input];
  cells[node] = value;
}

__global__ void step(unsigned *cells, int node, Inputs inputs) {
  combine(cells, node, inputs);
}

__global__ void number(unsigned *cells, unsigned launch) {
  cells[kNodes] = launch;
}

void compare(unsigned seed, unsigned *cells, cudaStream_t stream) {
  std::mt19937 random(seed);
  cudaGraph_t graph;
  CHECK(cudaGraphCreate(&graph, 0));
  std::vector<cudaGraphNode_t> nodes(kNodes);
  std::vector<Inputs> all(kNodes);
  for (int node = 0; node < kNodes; ++node) {
    std::set<cudaGraphNode_t> distinct;
    for (int &input : all[node].nodes) {
      input = node > 0 && random() % 2 ? random() % node : kNodes;
      if (input != kNodes)
        distinct.insert(nodes[input]);
    }
    const std::vector<cudaGraphNode_t> after(distinct.begin(), distinct.end());
    void *arguments[] = {&cells, &node, &all[node]};
    const cudaKernelNodeParams kernel = {(void *)step, 1, 1, 0, arguments};
    CHECK(cudaGraphAddKernelNode(&nodes[node], graph, after.data(),
                                 after.size(), &kernel));
  }
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  unsigned want[kNodes + 1] = {}, got[kNodes + 1];
  CHECK(cudaMemsetAsync(cells, 0, sizeof want, stream));
  for (unsigned launch = 1; launch <= 3; ++launch) {
    number<<<1, 1, 0, stream>>>(cells, want[kNodes] = launch);
    CHECK(cudaGraphLaunch(executable, stream));
    for (int node = 0; node < kNodes; ++node)
      combine(want, node, all[node]);
  }
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaMemcpyAsync(got, cells, sizeof got, cudaMemcpyDefault, stream));
  CHECK(cudaStreamSynchronize(stream));
  for (int node = 0; node < kNodes; ++node)
    if (got[node] != want[node])
      FAIL("with seed %u, node %d ran out of order", seed, node);
}

int main() {
  unsigned *cells;
  cudaStream_t stream;
  CHECK(cudaMalloc(&cells, (kNodes + 1) * sizeof *cells));
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  for (unsigned seed = 0; seed < kGraphs; ++seed)
    compare(seed, cells, stream);
  std::puts("ok");
}
