// Graphs built by hand: every kind of node, changes, clones, and capture's
// rules.
#include "check.h"

__device__ long long symbol;

// Each node appends a digit, so that the number shows what ran, and in what
// order.
__global__ void append(long long *number, int digit) {
  *number = *number * 10 + digit;
}

void CUDART_CB append_nine(void *number) {
  *(long long *)number = *(long long *)number * 10 + 9;
}

void CUDART_CB count_call(void *count) { ++*(volatile int *)count; }

// CUDA 13 gave these calls a parameter for the edges' data.
#if CUDART_VERSION >= 13000
#define EDGE_DATA nullptr,
#else
#define EDGE_DATA
#endif

cudaStream_t stream;
long long *cell, *pinned;
constexpr size_t kBytes = sizeof(long long);

struct Append {
  int digit;
  void *arguments[2] = {&cell, &digit};
  cudaKernelNodeParams parameters = {};
  explicit Append(int digit) : digit(digit) {
    parameters.func = (void *)append;
    parameters.gridDim = parameters.blockDim = dim3(1);
    parameters.kernelParams = arguments;
  }
  operator const cudaKernelNodeParams *() const { return &parameters; }
};

cudaGraph_t new_graph() {
  cudaGraph_t graph;
  CHECK(cudaGraphCreate(&graph, 0));
  return graph;
}

cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  return executable;
}

long long run(cudaGraphExec_t executable) {
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  return *pinned;
}

cudaGraph_t appending(int digit) {
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t node;
  CHECK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, Append(digit)));
  return graph;
}

void chain() {
  cudaGraph_t graph = new_graph(), clone, child;
  cudaGraphNode_t fill, second, first, nested, empty, back, host, found[8];
  cudaMemsetParams zero = {};
  zero.dst = cell, zero.elementSize = 4, zero.width = 2, zero.height = 1;
  cudaHostNodeParams call = {append_nine, pinned};
  CHECK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &zero));
  CHECK(cudaGraphAddKernelNode(&second, graph, nullptr, 0, Append(2)));
  CHECK(cudaGraphAddKernelNode(&first, graph, &fill, 1, Append(1)));
  CHECK(cudaGraphAddDependencies(graph, &first, &second, EDGE_DATA 1));
  CHECK(cudaGraphAddChildGraphNode(&nested, graph, &second, 1, appending(3)));
  CHECK(cudaGraphAddEmptyNode(&empty, graph, &nested, 1));
  CHECK(cudaGraphAddMemcpyNode1D(&back, graph, &empty, 1, pinned, cell, kBytes,
                                 cudaMemcpyDeviceToHost));
  CHECK(cudaGraphAddHostNode(&host, graph, &back, 1, &call));
  const cudaGraphExec_t executable = instantiate(graph);
  CHECK(cudaGraphUpload(executable, stream));
  EXPECT_EQ(run(executable), 1239);
  EXPECT_EQ(run(executable), 1239);

  size_t count = 8;
  CHECK(cudaGraphGetRootNodes(graph, found, &count));
  EXPECT(count == 1 && found[0] == fill && !found[1]);
  CHECK(cudaGraphGetEdges(graph, nullptr, nullptr, EDGE_DATA & count));
  EXPECT_EQ(count, 6u);
  CHECK(cudaGraphNodeGetDependencies(second, found, EDGE_DATA & count));
  EXPECT(count == 1 && found[0] == first);
  CHECK(cudaGraphNodeGetDependentNodes(second, found, EDGE_DATA & count));
  EXPECT(count == 1 && found[0] == nested);
  cudaGraphNodeType kind;
  CHECK(cudaGraphNodeGetType(nested, &kind));
  EXPECT_EQ(kind, cudaGraphNodeTypeGraph);
  CHECK(cudaGraphChildGraphNodeGetGraph(nested, &child));
  CHECK(cudaGraphGetNodes(child, nullptr, &count));
  EXPECT_EQ(count, 1u);
  cudaKernelNodeParams kernel;
  CHECK(cudaGraphKernelNodeGetParams(second, &kernel));
  EXPECT(kernel.func == (void *)append && *(int *)kernel.kernelParams[1] == 2);
  cudaKernelNodeAttrValue value = {};
  CHECK(cudaGraphKernelNodeSetAttribute(
      first, cudaKernelNodeAttributeCooperative, &value));
  CHECK(cudaGraphKernelNodeCopyAttributes(first, second));
  value.cooperative = 7;
  CHECK(cudaGraphKernelNodeGetAttribute(
      second, cudaKernelNodeAttributeCooperative, &value));
  EXPECT_EQ(value.cooperative, 0);
  EXPECT_EQ(cudaGraphAddDependencies(graph, &first, &second, EDGE_DATA 1),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphHostNodeGetParams(fill, &call), cudaErrorInvalidValue);

  // The graph and its executable change apart.
  CHECK(cudaGraphKernelNodeSetParams(first, Append(7)));
  CHECK(cudaGraphExecKernelNodeSetParams(executable, second, Append(4)));
  CHECK(cudaGraphExecChildGraphNodeSetParams(executable, nested, appending(5)));
  EXPECT_EQ(run(executable), 1459);
  unsigned enabled = 1;
  CHECK(cudaGraphNodeSetEnabled(executable, first, 0));
  CHECK(cudaGraphNodeGetEnabled(executable, first, &enabled));
  EXPECT(!enabled && run(executable) == 459);
  CHECK(cudaGraphMemsetNodeGetParams(fill, &zero));
  zero.value = 1;
  CHECK(cudaGraphExecMemsetNodeSetParams(executable, fill, &zero));
  EXPECT_EQ(run(executable), 0x100000001 * 1000 + 459);
  int calls = 0;
  CHECK(cudaGraphHostNodeGetParams(host, &call));
  EXPECT(call.fn == append_nine && call.userData == pinned);
  call = {count_call, &calls};
  CHECK(cudaGraphExecHostNodeSetParams(executable, host, &call));
  CHECK(cudaGraphExecMemcpyNodeSetParams1D(executable, back, pinned + 1, cell,
                                           kBytes, cudaMemcpyDeviceToHost));
  run(executable);
  EXPECT(calls == 1 && pinned[1] == 0x100000001 * 100 + 45);

  CHECK(cudaGraphClone(&clone, graph));
  CHECK(cudaGraphMemsetNodeSetParams(fill, &zero));
  CHECK(cudaGraphHostNodeSetParams(host, &call));
  EXPECT_EQ(run(instantiate(graph)), 0x100000001 * 1000 + 723);
  EXPECT_EQ(run(instantiate(clone)), 7239);
  CHECK(cudaGraphNodeFindInClone(found, host, clone));
  CHECK(cudaGraphDestroyNode(found[0]));
  EXPECT_EQ(run(instantiate(clone)), 723);
  cudaGraphExecUpdateResult result;
  EXPECT_EQ(cudaGraphExecUpdate(executable, clone, found, &result),
            cudaErrorGraphExecUpdateFailure);
  EXPECT_EQ(result, cudaGraphExecUpdateErrorTopologyChanged);

  cudaGraphExec_t cyclic;
  CHECK(cudaGraphAddDependencies(graph, &host, &fill, EDGE_DATA 1));
  EXPECT_EQ(cudaGraphInstantiate(&cyclic, graph, nullptr, nullptr, 0),
            cudaErrorInvalidValue);
  CHECK(cudaGraphRemoveDependencies(graph, &host, &fill, EDGE_DATA 1));
  CHECK(cudaGraphInstantiate(&cyclic, graph, nullptr, nullptr, 0));
  CHECK(cudaGraphDebugDotPrint(graph, "/dev/null",
                               cudaGraphDebugDotFlagsVerbose));
}

void copies() {
  const auto in = cudaMemcpyHostToDevice, out = cudaMemcpyDeviceToHost;
  const void *name = &symbol;
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t to, from, box;
  pinned[1] = 11, pinned[2] = 22, pinned[3] = 33;
  CHECK(cudaGraphAddMemcpyNodeToSymbol(&to, graph, nullptr, 0, name, pinned + 1,
                                       kBytes, 0, in));
  CHECK(cudaGraphAddMemcpyNodeFromSymbol(&from, graph, &to, 1, pinned + 4, name,
                                         kBytes, 0, out));
  CHECK(cudaGraphMemcpyNodeSetParamsToSymbol(to, name, pinned + 2, kBytes, 0,
                                             in));
  CHECK(cudaGraphMemcpyNodeSetParamsFromSymbol(from, pinned, name, kBytes, 0,
                                               out));
  cudaGraphExec_t executable = instantiate(graph);
  EXPECT_EQ(run(executable), 22);
  CHECK(cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, to, name,
                                                 pinned + 3, kBytes, 0, in));
  CHECK(cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, from, pinned + 4,
                                                   name, kBytes, 0, out));
  EXPECT(run(executable) == 22 && pinned[4] == 33);

  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(pinned + 1, kBytes, kBytes, 1);
  copy.dstPtr = make_cudaPitchedPtr(cell, kBytes, kBytes, 1);
  copy.extent = make_cudaExtent(kBytes, 1, 1);
  copy.kind = in;
  CHECK(cudaGraphAddMemcpyNode(&box, graph, nullptr, 0, &copy));
  CHECK(cudaGraphAddDependencies(graph, &box, &from, EDGE_DATA 1));
  CHECK(cudaGraphMemcpyNodeSetParams1D(from, pinned, cell, kBytes, out));
  executable = instantiate(graph);
  EXPECT_EQ(run(executable), 11);
  CHECK(cudaGraphMemcpyNodeGetParams(box, &copy));
  copy.srcPtr.ptr = pinned + 2;
  CHECK(cudaGraphExecMemcpyNodeSetParams(executable, box, &copy));
  EXPECT_EQ(run(executable), 22);
  copy.srcPtr.ptr = pinned + 3;
  CHECK(cudaGraphMemcpyNodeSetParams(box, &copy));
  EXPECT_EQ(run(instantiate(graph)), 33);
}

void events() {
  cudaEvent_t event[3], found;
  for (cudaEvent_t &one : event)
    CHECK(cudaEventCreate(&one));
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t wait, record;
  CHECK(cudaGraphAddEventWaitNode(&wait, graph, nullptr, 0, event[2]));
  CHECK(cudaGraphAddEventRecordNode(&record, graph, &wait, 1, event[0]));
  CHECK(cudaGraphEventWaitNodeSetEvent(wait, event[1]));
  CHECK(cudaGraphEventRecordNodeSetEvent(record, event[2]));
  CHECK(cudaGraphEventWaitNodeGetEvent(wait, &found));
  EXPECT(found == event[1]);
  CHECK(cudaGraphEventRecordNodeGetEvent(record, &found));
  EXPECT(found == event[2]);
  const cudaGraphExec_t executable = instantiate(graph);
  CHECK(cudaGraphExecEventWaitNodeSetEvent(executable, wait, event[0]));
  CHECK(cudaGraphExecEventRecordNodeSetEvent(executable, record, event[1]));
  cudaStream_t other;
  CHECK(cudaStreamCreate(&other));
  *pinned = 1;
  CHECK(cudaLaunchHostFunc(other, append_nine, pinned));
  CHECK(cudaEventRecord(event[0], other));
  EXPECT_EQ(run(executable), 19);
  float time = -1;
  CHECK(cudaEventElapsedTime(&time, event[0], event[1]));
  EXPECT(time >= 0);
}

void memory() {
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t allocate, use, release;
  cudaMemAllocNodeParams request = {}, found;
  request.poolProps.allocType = cudaMemAllocationTypePinned;
  request.poolProps.location = {cudaMemLocationTypeDevice, 0};
  request.bytesize = 1024;
  CHECK(cudaGraphAddMemAllocNode(&allocate, graph, nullptr, 0, &request));
  CHECK(cudaGraphMemAllocNodeGetParams(allocate, &found));
  EXPECT(found.dptr == request.dptr && found.bytesize == 1024);
  CHECK(cudaGraphAddMemcpyNode1D(&use, graph, &allocate, 1, request.dptr,
                                 pinned + 1, kBytes, cudaMemcpyDefault));
  cudaGraphExec_t executable = instantiate(graph);
  run(executable);
  EXPECT_EQ(cudaGraphLaunch(executable, stream), cudaErrorInvalidValue);
  unsigned long long used;
  CHECK(
      cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &used));
  EXPECT(used >= 1024);

  cudaGraph_t second = new_graph();
  void *freed;
  CHECK(cudaGraphAddMemcpyNode1D(&use, second, nullptr, 0, pinned, request.dptr,
                                 kBytes, cudaMemcpyDefault));
  CHECK(cudaGraphAddMemFreeNode(&release, second, &use, 1, request.dptr));
  CHECK(cudaGraphMemFreeNodeGetParams(release, &freed));
  EXPECT(freed == request.dptr && run(instantiate(second)) == 11);
  CHECK(cudaDeviceGraphMemTrim(0));
  used = 0;
  CHECK(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &used));
  CHECK(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &used));
  EXPECT_EQ(used, 0u);

  long long *scratch;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK(cudaMallocAsync(&scratch, kBytes, stream));
  CHECK(cudaMemsetAsync(scratch, 0, kBytes, stream));
  append<<<1, 1, 0, stream>>>(scratch, 6);
  CHECK(cudaMemcpyAsync(pinned, scratch, kBytes, cudaMemcpyDefault, stream));
  CHECK(cudaFreeAsync(scratch, stream));
  CHECK(cudaStreamEndCapture(stream, &graph));
  executable = instantiate(graph);
  EXPECT(run(executable) == 6 && run(executable) == 6);
}

void any_kind() {
  const cudaGraph_t graph = new_graph();
  cudaGraphNodeParams fill = {cudaGraphNodeTypeMemset},
                      kernel = {cudaGraphNodeTypeKernel},
                      copy = {cudaGraphNodeTypeMemcpy};
  fill.memset.dst = cell, fill.memset.elementSize = 1;
  fill.memset.width = kBytes, fill.memset.height = 1;
  Append call(1);
  kernel.kernel.func = (void *)append,
  kernel.kernel.kernelParams = call.arguments;
  kernel.kernel.gridDim = kernel.kernel.blockDim = dim3(1);
  cudaMemcpy3DParms &back = copy.memcpy.copyParams;
  back.srcPtr = make_cudaPitchedPtr(cell, kBytes, kBytes, 1);
  back.dstPtr = make_cudaPitchedPtr(pinned, kBytes, kBytes, 1);
  back.extent = make_cudaExtent(kBytes, 1, 1), back.kind = cudaMemcpyDefault;
  cudaGraphNode_t nodes[3];
  CHECK(cudaGraphAddNode(nodes, graph, nullptr, EDGE_DATA 0, &fill));
  CHECK(cudaGraphAddNode(nodes + 1, graph, nodes, EDGE_DATA 1, &kernel));
  CHECK(cudaGraphAddNode(nodes + 2, graph, nodes + 1, EDGE_DATA 1, &copy));
  call.digit = 2;
  CHECK(cudaGraphNodeSetParams(nodes[1], &kernel));
  cudaGraphExec_t executable;
  cudaGraphInstantiateParams request = {};
  unsigned long long flags;
  request.flags = cudaGraphInstantiateFlagAutoFreeOnLaunch;
  CHECK(cudaGraphInstantiateWithParams(&executable, graph, &request));
  CHECK(cudaGraphExecGetFlags(executable, &flags));
  EXPECT(flags == request.flags && run(executable) == 2);
  call.digit = 3;
  CHECK(cudaGraphExecNodeSetParams(executable, nodes[1], &kernel));
  EXPECT_EQ(run(executable), 3);
}

void user_objects() {
  static volatile int destroyed = 0;
  cudaUserObject_t object;
  cudaGraph_t graph = appending(1);
  CHECK(cudaUserObjectCreate(&object, (void *)&destroyed, count_call, 1,
                             cudaUserObjectNoDestructorSync));
  CHECK(cudaUserObjectRetain(object));
  CHECK(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
  CHECK(cudaGraphRetainUserObject(graph, object));
  CHECK(cudaGraphReleaseUserObject(graph, object));
  CHECK(cudaUserObjectRelease(object));
  const cudaGraphExec_t executable = instantiate(graph);
  CHECK(cudaGraphDestroy(graph));
  run(executable);
  EXPECT_EQ(destroyed, 0);
  CHECK(cudaGraphExecDestroy(executable));
  while (!destroyed) // The destructor may run later, on another thread.
    CHECK(cudaDeviceSynchronize());
}

template <class Mistake> void spoil(cudaError_t at_end, Mistake mistake) {
  cudaGraph_t graph;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  mistake();
  EXPECT_EQ(cudaStreamEndCapture(stream, &graph), at_end);
  EXPECT(!graph);
}

void capture_rules() {
  const auto spoilt = cudaErrorStreamCaptureInvalidated,
             forbidden = cudaErrorStreamCaptureUnsupported;
  cudaStream_t other;
  cudaEvent_t event;
  cudaGraph_t graph;
  void *memory;
  CHECK(cudaStreamCreate(&other));
  CHECK(cudaEventCreate(&event));
  EXPECT_EQ(cudaStreamEndCapture(stream, &graph), cudaErrorIllegalState);
  EXPECT_EQ(cudaStreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal),
            forbidden);
  spoil(spoilt, [&] { EXPECT_EQ(cudaStreamSynchronize(stream), forbidden); });
  spoil(spoilt, [&] { EXPECT_EQ(cudaDeviceSynchronize(), forbidden); });
  spoil(spoilt, [&] { EXPECT_EQ(cudaMalloc(&memory, 1), forbidden); });
  spoil(spoilt, [&] {
    EXPECT_EQ(cudaMemset(cell, 0, 1), cudaErrorStreamCaptureImplicit);
  });
  spoil(cudaErrorStreamCaptureUnjoined, [&] {
    CHECK(cudaEventRecord(event, stream));
    CHECK(cudaStreamWaitEvent(other, event, 0));
    append<<<1, 1, 0, other>>>(cell, 1);
  });

  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK(cudaThreadExchangeStreamCaptureMode(&mode));
  EXPECT_EQ(mode, cudaStreamCaptureModeGlobal);
  CHECK(cudaMalloc(&memory, 1));
  CHECK(cudaMemsetAsync(cell, 0, kBytes, stream));
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t *after;
  cudaGraphNode_t added;
  size_t count;
  CHECK(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &after,
                                 EDGE_DATA & count));
  CHECK(cudaGraphAddKernelNode(&added, graph, after, count, Append(8)));
  CHECK(cudaStreamUpdateCaptureDependencies(stream, &added, EDGE_DATA 1,
                                            cudaStreamSetCaptureDependencies));
  CHECK(cudaMemcpyAsync(pinned, cell, kBytes, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaLaunchHostFunc(stream, append_nine, pinned));
  CHECK(cudaStreamEndCapture(stream, &graph));
  EXPECT_EQ(run(instantiate(graph)), 89);
}

int main() {
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMalloc(&cell, kBytes));
  CHECK(cudaMallocHost(&pinned, 5 * kBytes));
  chain();
  copies();
  events();
  memory();
  any_kind();
  user_objects();
  capture_rules();
  std::puts("ok");
}
