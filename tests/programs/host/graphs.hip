// A capture can add to a graph that exists, a node keeps its attributes, and
// running a graph's nodes one after another holds up no valid program.
// timeout: 60
#include "check.h"
#include <atomic>
#include <thread>

__global__ void append(int *digits, int digit) {
  *digits = *digits * 10 + digit;
}

int *digits;
hipStream_t stream;

hipKernelNodeParams appending(int &digit, void *(&arguments)[2]) {
  arguments[0] = &digits, arguments[1] = &digit;
  hipKernelNodeParams parameters = {};
  parameters.func = (void *)append, parameters.kernelParams = arguments;
  parameters.gridDim = parameters.blockDim = dim3(1);
  return parameters;
}

hipGraphNode_t add_append(hipGraph_t graph, int digit) {
  void *arguments[2];
  const hipKernelNodeParams parameters = appending(digit, arguments);
  hipGraphNode_t node;
  CHECK(hipGraphAddKernelNode(&node, graph, nullptr, 0, &parameters));
  return node;
}

hipGraph_t new_graph() {
  hipGraph_t graph;
  CHECK(hipGraphCreate(&graph, 0));
  CHECK(hipMemset(digits, 0, sizeof *digits));
  CHECK(hipDeviceSynchronize());
  return graph;
}

void launch(hipGraph_t graph) {
  hipGraphExec_t executable;
  CHECK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(hipGraphLaunch(executable, stream));
  CHECK(hipGraphExecDestroy(executable));
}

int result() {
  int value;
  CHECK(hipMemcpyWithStream(&value, digits, 4, hipMemcpyDeviceToHost, stream));
  return value;
}

void capture_into_graph() {
  hipGraph_t graph = new_graph(), ended;
  const hipGraphNode_t first = add_append(graph, 1);
  hipStreamCaptureStatus status;
  hipGraphEdgeData edge = {};
  size_t edges;
  CHECK(hipStreamBeginCaptureToGraph(stream, graph, &first, &edge, 1,
                                     hipStreamCaptureModeGlobal));
  CHECK(hipStreamIsCapturing(stream, &status));
  EXPECT_EQ(status, hipStreamCaptureStatusActive);
  append<<<1, 1, 0, stream>>>(digits, 2);
  CHECK(hipStreamEndCapture(stream, &ended));
  CHECK(hipGraphGetEdges(graph, nullptr, nullptr, &edges));
  EXPECT(ended == graph && edges == 1);

  // A capture that fails leaves the program its graph.
  CHECK(hipStreamBeginCaptureToGraph(stream, graph, nullptr, nullptr, 0,
                                     hipStreamCaptureModeGlobal));
  EXPECT_EQ(hipStreamQuery(stream), hipErrorStreamCaptureUnsupported);
  EXPECT_EQ(hipStreamEndCapture(stream, &ended),
            hipErrorStreamCaptureInvalidated);
  launch(graph);
  EXPECT_EQ(result(), 12);
  edge.type = 1;
  EXPECT_EQ(hipStreamBeginCaptureToGraph(stream, graph, &first, &edge, 1,
                                         hipStreamCaptureModeGlobal),
            hipErrorNotSupported);
}

void node_stays_cooperative() {
  int has_cooperative_launch, digit = 2;
  CHECK(hipDeviceGetAttribute(&has_cooperative_launch,
                              hipDeviceAttributeCooperativeLaunch, 0));
  const hipGraphNode_t node = add_append(new_graph(), 1);
  hipKernelNodeAttrValue value = {};
  value.cooperative = has_cooperative_launch;
  CHECK(hipGraphKernelNodeSetAttribute(node, hipKernelNodeAttributeCooperative,
                                       &value));
  void *arguments[2];
  const hipKernelNodeParams parameters = appending(digit, arguments);
  CHECK(hipGraphKernelNodeSetParams(node, &parameters));
  CHECK(hipGraphKernelNodeGetAttribute(node, hipKernelNodeAttributeCooperative,
                                       &value));
  EXPECT_EQ(value.cooperative, has_cooperative_launch);
  value = {}, value.accessPolicyWindow.hitRatio = 1.5f;
  EXPECT_EQ(hipGraphKernelNodeSetAttribute(
                node, hipKernelNodeAttributeAccessPolicyWindow, &value),
            hipErrorInvalidValue);
}

// The older node waits for an event that only the younger one can bring about.
void wait_beside_its_cause() {
  const hipGraph_t graph = new_graph();
  hipStream_t other;
  hipEvent_t event;
  hipGraphNode_t node;
  CHECK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
  CHECK(hipEventCreate(&event));
  CHECK(hipGraphAddEventWaitNode(&node, graph, nullptr, 0, event));
  add_append(graph, 7);
  CHECK(hipStreamWaitValue32(other, digits, 7, hipStreamWaitValueEq));
  CHECK(hipEventRecord(event, other));
  launch(graph);
  EXPECT_EQ(result(), 7);
}

std::atomic<bool> has_returned;

// A host function waits for the launch of a graph that fills ordinary memory.
void launch_behind_host_function() {
  const hipGraph_t graph = new_graph();
  const hipGraphNode_t first = add_append(graph, 5);
  hipGraphNode_t copy;
  int value = 0;
  CHECK(hipGraphAddMemcpyNode1D(&copy, graph, &first, 1, &value, digits, 4,
                                hipMemcpyDeviceToHost));
  const auto hold = [](void *) {
    while (!has_returned)
      std::this_thread::yield();
  };
  CHECK(hipLaunchHostFunc(nullptr, hold, nullptr));
  CHECK(hipStreamQuery(stream));
  launch(graph);
  has_returned = true;
  CHECK(hipStreamSynchronize(stream));
  EXPECT_EQ(value, 5);
}

void one_executable_for_allocations() {
  hipGraph_t graph;
  hipGraphExec_t first, second;
  void *block;
  CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  CHECK(hipMallocAsync(&block, 64, stream));
  CHECK(hipFreeAsync(block, stream));
  CHECK(hipStreamEndCapture(stream, &graph));
  CHECK(hipGraphInstantiateWithFlags(&first, graph, 0));
  EXPECT_EQ(hipGraphInstantiateWithFlags(&second, graph, 0),
            hipErrorNotSupported);
  CHECK(hipGraphExecDestroy(first));
  CHECK(hipGraphInstantiateWithFlags(&second, graph, 0));
}

void external_event() {
  hipGraph_t graph;
  hipEvent_t event;
  hipGraphNode_t node;
  hipGraphNodeType kind;
  size_t count = 1;
  CHECK(hipEventCreate(&event));
  EXPECT_EQ(hipEventRecordWithFlags(event, stream, 1), hipErrorIllegalState);
  CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  CHECK(hipEventRecordWithFlags(event, stream, 1));
  CHECK(hipStreamEndCapture(stream, &graph));
  CHECK(hipGraphGetNodes(graph, &node, &count));
  CHECK(hipGraphNodeGetType(node, &kind));
  EXPECT_EQ(kind, hipGraphNodeTypeEventRecord);
}

int main() {
  CHECK(hipMalloc(&digits, sizeof *digits));
  CHECK(hipStreamCreate(&stream));
  capture_into_graph();
  node_stays_cooperative();
  wait_beside_its_cause();
  launch_behind_host_function();
  one_executable_for_allocations();
  external_event();
  std::puts("ok");
}
