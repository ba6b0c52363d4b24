// A call that is fetched by name takes the arguments of the version asked for.
// flags: -lcuda
#include "check.h"
#include <cudaTypedefs.h>

#define DRIVER(...) EXPECT_EQ(__VA_ARGS__, CUDA_SUCCESS)

template <class Function> Function fetch(const char *name, int version) {
  void *found = nullptr;
  DRIVER(cuGetProcAddress(name, &found, version, 0, nullptr));
  EXPECT(found);
  return (Function)found;
}

void edges_have_two_forms() {
  CUgraph graph;
  CUgraphNode nodes[2], from, to;
  DRIVER(cuGraphCreate(&graph, 0));
  for (CUgraphNode &node : nodes)
    DRIVER(cuGraphAddEmptyNode(&node, graph, nullptr, 0));
  const char *add = "cuGraphAddDependencies", *get = "cuGraphGetEdges";
  DRIVER(fetch<PFN_cuGraphAddDependencies_v12030>(add, 12030)(
      graph, nodes, nodes + 1, nullptr, 1));
  size_t count = 0;
  DRIVER(fetch<PFN_cuGraphGetEdges_v10000>(get, 12020)(graph, 0, 0, &count));
  EXPECT_EQ(count, 1u);
  CUgraphEdgeData edge = {1, 1, 1};
  DRIVER(fetch<PFN_cuGraphGetEdges_v12030>(get, 12080)(graph, &from, &to, &edge,
                                                       &count));
  EXPECT(from == nodes[0] && to == nodes[1] && !edge.from_port && !edge.type);
  DRIVER(cuGraphDestroy(graph));
}

void memory_nodes(CUcontext context, CUstream stream, CUdeviceptr memory) {
  CUgraph graph;
  CUgraphNode fill, copy;
  CUgraphExec executable;
  int *result;
  DRIVER(cuMemAllocHost((void **)&result, sizeof *result));
  DRIVER(cuGraphCreate(&graph, 0));
  CUDA_MEMSET_NODE_PARAMS filling = {memory, 0, 5, 4, 1, 1};
  DRIVER(cuGraphAddMemsetNode(&fill, graph, nullptr, 0, &filling, context));
  CUDA_MEMCPY3D copying = {}, read = {};
  copying.srcMemoryType = CU_MEMORYTYPE_DEVICE, copying.srcDevice = memory;
  copying.dstMemoryType = CU_MEMORYTYPE_HOST, copying.dstHost = result;
  copying.WidthInBytes = 4, copying.Height = copying.Depth = 1;
  DRIVER(cuGraphAddMemcpyNode(&copy, graph, &fill, 1, &copying, context));
  DRIVER(cuGraphMemcpyNodeGetParams(copy, &read));
  EXPECT(read.srcDevice == memory && read.dstHost == result);
  DRIVER(cuGraphMemcpyNodeSetParams(copy, &read));
  using Instantiate =
      CUresult (*)(CUgraphExec *, CUgraph, CUgraphNode *, char *, size_t);
  CUgraphNode failed;
  DRIVER(fetch<Instantiate>("cuGraphInstantiate", 11000)(&executable, graph,
                                                         &failed, 0, 0));
  filling.value = 6;
  DRIVER(cuGraphExecMemsetNodeSetParams(executable, fill, &filling, context));
  DRIVER(cuGraphLaunch(executable, stream));
  DRIVER(cuStreamSynchronize(stream));
  EXPECT_EQ(*result, 6);
  DRIVER(cuGraphExecDestroy(executable));
  DRIVER(cuGraphDestroy(graph));
}

void batches(CUstream stream, CUdeviceptr memory) {
  CUstreamBatchMemOpParams operations[3] = {};
  operations[0].writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, memory, {7}};
  operations[1].waitValue = {CU_STREAM_MEM_OP_WAIT_VALUE_32, memory, {7}};
  operations[2].writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, memory + 4, {8}};
  DRIVER(cuStreamBatchMemOp(stream, 3, operations, 0));
  DRIVER(cuMemsetD2D8Async(memory + 16, 8, 1, 4, 2, stream));

  CUdeviceptr to[] = {memory + 8, memory + 12},
              from[] = {memory + 4, memory + 24};
  size_t sizes[] = {4, 4}, start = 0, failed;
  CUmemcpyAttributes attributes = {CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
  DRIVER(fetch<PFN_cuMemcpyBatchAsync_v12080>("cuMemcpyBatchAsync", 12080)(
      to, from, sizes, 2, &attributes, &start, 1, &failed, stream));
  int words[4];
  DRIVER(cuMemcpyDtoH(words, memory, sizeof words));
  EXPECT(words[0] == 7 && words[1] == 8 && words[2] == 8);
  EXPECT_EQ(words[3], 0x01010101);
}

int main() {
  DRIVER(cuInit(0));
  using First = CUresult (*)(const char *, void **, int, cuuint64_t);
  void *found = nullptr;
  DRIVER(
      fetch<First>("cuGetProcAddress", 11030)("cuCtxCreate", &found, 11040, 0));
  CUcontext context, other;
  DRIVER(((PFN_cuCtxCreate_v11040)found)(&other, nullptr, 0, 0, 0));
  DRIVER(fetch<PFN_cuCtxCreate_v12050>("cuCtxCreate", 12050)(&context, nullptr,
                                                             0, 0));
  unsigned long long ids[2];
  DRIVER(cuCtxGetId(context, ids));
  DRIVER(cuCtxGetId(other, ids + 1));
  EXPECT(ids[0] != ids[1]);

  CUstream stream;
  CUdeviceptr memory;
  DRIVER(cuStreamCreate(&stream, 0));
  DRIVER(cuMemAlloc(&memory, 64));
  edges_have_two_forms();
  memory_nodes(context, stream, memory);
  batches(stream, memory);
  std::puts("ok");
}
