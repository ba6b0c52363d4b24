// A node may wait for a later branch, also in a child graph or on the host, and
// a kernel may wait until the launch of its graph has returned.
// ours-only: CUDA does not promise this overlap
// may-be-refused: lavapipe
// not-yet: vulkan-gpu it does not end on NVIDIA's driver
#include "check.h"
#include "watchdog.h"

__global__ void await(volatile int *flag, int *seen) {
  while (!*flag) {
  }
  *seen = *flag;
}

__global__ void raise_flag(volatile int *flag, int *) { *flag = 7; }

void CUDART_CB await_on_host(void *flag) {
  while (!*static_cast<volatile int *>(flag))
    usleep(100);
}

int *flag, *seen;

cudaGraph_t empty_graph() {
  cudaGraph_t graph;
  CHECK(cudaGraphCreate(&graph, 0));
  return graph;
}

cudaGraphNode_t add_kernel(cudaGraph_t graph,
                           void (*kernel)(volatile int *, int *)) {
  void *arguments[] = {&flag, &seen};
  const cudaKernelNodeParams parameters = {(void *)kernel, 1, 1, 0, arguments};
  cudaGraphNode_t node;
  CHECK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &parameters));
  return node;
}

void launch(cudaGraph_t graph) {
  cudaGraphExec_t executable;
  *flag = *seen = 0;
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaGraphLaunch(executable, nullptr));
  CHECK(cudaGraphExecDestroy(executable));
}

int main() {
  fail_after(20);
  CHECK(cudaMallocHost(&flag, sizeof(int)));
  CHECK(cudaMallocHost(&seen, sizeof(int)));
  cudaGraphNode_t node;

  cudaGraph_t graph = empty_graph(), child = empty_graph();
  add_kernel(child, await);
  CHECK(cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, child));
  add_kernel(graph, raise_flag);
  launch(graph);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*seen, 7);

  graph = empty_graph();
  const cudaHostNodeParams on_host = {await_on_host, flag};
  CHECK(cudaGraphAddHostNode(&node, graph, nullptr, 0, &on_host));
  add_kernel(graph, raise_flag);
  launch(graph);
  CHECK(cudaDeviceSynchronize());

  int ordinary = 0;
  graph = empty_graph();
  const cudaGraphNode_t waiter = add_kernel(graph, await);
  CHECK(cudaGraphAddMemcpyNode1D(&node, graph, &waiter, 1, &ordinary, seen,
                                 sizeof(int), cudaMemcpyDefault));
  launch(graph);
  *static_cast<volatile int *>(flag) = 9;
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(ordinary, 9);
  std::puts("ok");
}
