// Launches a graph again and again, changes it, and frees its memory.
#include <cstdio>

__global__ void store(int value, int *out) { *out = value; }

void launch(cudaGraphExec_t executable, int times) {
  while (times--)
    std::puts(cudaGetErrorName(cudaGraphLaunch(executable, 0)));
}

int main() {
  int *cells, value = 7;
  cudaMalloc(&cells, 2 * sizeof(int));
  void *arguments[] = {&value, &cells};
  cudaGraph_t graph;
  cudaGraphNode_t nodes[3];
  cudaGraphExec_t executable;
  const cudaMemsetParams fill = {cells + 1, 0, 1, sizeof(int), 1, 1};
  const cudaKernelNodeParams kernel = {(void *)store, 1, 1, 0, arguments};
  cudaGraphCreate(&graph, 0);
  cudaGraphAddMemsetNode(&nodes[0], graph, nullptr, 0, &fill);
  cudaGraphAddKernelNode(&nodes[1], graph, nullptr, 0, &kernel);
  cudaGraphAddMemcpyNode1D(&nodes[2], graph, nodes, 2, cells, cells + 1,
                           sizeof(int), cudaMemcpyDefault);
  cudaGraphInstantiateWithFlags(&executable, graph, 0);
  launch(executable, 3);
  value = 8;
  cudaGraphExecKernelNodeSetParams(executable, nodes[1], &kernel);
  launch(executable, 3);
  cudaFree(cells);
  launch(executable, 1);
}
