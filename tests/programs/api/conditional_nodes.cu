// Graph nodes that choose or repeat a body, by a value that a kernel sets.
#include "check.h"
#include <initializer_list>
#include <unistd.h>

using Handle = cudaGraphConditionalHandle;

__global__ void choose(Handle handle, const int *value) {
  cudaGraphSetConditional(handle, *value);
}
__global__ void append(int *digits, int digit) {
  *digits = *digits * 10 + digit;
}
__global__ void trap() { __trap(); }
__global__ void count_down(Handle loop, Handle odd, int *value) {
  cudaGraphSetConditional(odd, *value % 2);
  cudaGraphSetConditional(loop, --*value > 0);
}

cudaStream_t stream, other;
int *value, *digits;

// Adds a conditional node to what `to` is capturing.
cudaGraph_t *add(cudaStream_t to, Handle handle,
                 cudaGraphConditionalNodeType type, unsigned count) {
  cudaStreamCaptureStatus status;
  cudaGraph_t graph;
  const cudaGraphNode_t *after;
  size_t edges;
  CHECK(cudaStreamGetCaptureInfo(to, &status, nullptr, &graph, &after, nullptr,
                                 &edges));
  cudaGraphNodeParams parameters = {cudaGraphNodeTypeConditional};
  parameters.conditional = {handle, type, count};
  cudaGraphNode_t node;
  CHECK(cudaGraphAddNode(&node, graph, after, nullptr, edges, &parameters));
  cudaGraphNodeType found;
  CHECK(cudaGraphNodeGetType(node, &found));
  EXPECT_EQ(found, cudaGraphNodeTypeConditional);
  CHECK(cudaStreamUpdateCaptureDependencies(to, &node, nullptr, 1,
                                            cudaStreamSetCaptureDependencies));
  return parameters.conditional.phGraph_out;
}

template <class Work>
void fill(cudaGraph_t graph, cudaStream_t with, Work work) {
  CHECK(cudaStreamBeginCaptureToGraph(with, graph, nullptr, nullptr, 0,
                                      cudaStreamCaptureModeGlobal));
  work();
  CHECK(cudaStreamEndCapture(with, nullptr));
}

// Body `n` appends the digit `first + n`, and a last node appends 9.
cudaGraph_t choice(cudaGraphConditionalNodeType type, unsigned count,
                   int first) {
  cudaGraph_t graph, *bodies;
  Handle handle;
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphConditionalHandleCreate(&handle, graph));
  fill(graph, stream, [&] {
    choose<<<1, 1, 0, stream>>>(handle, value);
    bodies = add(stream, handle, type, count);
    append<<<1, 1, 0, stream>>>(digits, 9);
  });
  for (unsigned at = 0; at < count; at++)
    fill(bodies[at], other,
         [&] { append<<<1, 1, 0, other>>>(digits, first + at); });
  return graph;
}

// The graph is destroyed, since its executable must not need it.
cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaGraphDestroy(graph));
  return executable;
}

int run(cudaGraphExec_t executable, int start) {
  CHECK(cudaMemcpy(value, &start, sizeof(int), cudaMemcpyHostToDevice));
  CHECK(cudaMemset(digits, 0, sizeof(int)));
  CHECK(cudaGraphLaunch(executable, stream));
  int result;
  CHECK(cudaMemcpy(&result, digits, sizeof(int), cudaMemcpyDeviceToHost));
  return result;
}

void choices() {
  cudaGraphExec_t when = instantiate(choice(cudaGraphCondTypeIf, 1, 1));
  EXPECT_EQ(run(when, 7), 19);
  EXPECT_EQ(run(when, 0), 9);
  cudaGraphExec_t either = instantiate(choice(cudaGraphCondTypeIf, 2, 1));
  EXPECT_EQ(run(either, 2), 19);
  EXPECT_EQ(run(either, 0), 29);
  cudaGraphExec_t among = instantiate(choice(cudaGraphCondTypeSwitch, 3, 1));
  EXPECT_EQ(run(among, 0), 19);
  EXPECT_EQ(run(among, 2), 39);
  EXPECT_EQ(run(among, 3), 9);

  cudaGraph_t changed = choice(cudaGraphCondTypeSwitch, 3, 4);
  cudaGraphExecUpdateResultInfo outcome;
  CHECK(cudaGraphExecUpdate(among, changed, &outcome));
  EXPECT_EQ(cudaGraphExecUpdate(either, changed, &outcome),
            cudaErrorGraphExecUpdateFailure);
  CHECK(cudaGraphDestroy(changed));
  EXPECT_EQ(run(among, 1), 59);
  for (cudaGraphExec_t executable : {when, either, among})
    CHECK(cudaGraphExecDestroy(executable));
}

void a_choice_in_a_loop() {
  cudaGraph_t graph, round, *parities;
  Handle loop, odd;
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphConditionalHandleCreate(&loop, graph, 1,
                                         cudaGraphCondAssignDefault));
  CHECK(cudaGraphConditionalHandleCreate(&odd, graph));
  fill(graph, stream,
       [&] { round = *add(stream, loop, cudaGraphCondTypeWhile, 1); });
  fill(round, stream, [&] {
    count_down<<<1, 1, 0, stream>>>(loop, odd, value);
    parities = add(stream, odd, cudaGraphCondTypeIf, 2);
  });
  for (int at : {0, 1})
    fill(parities[at], other,
         [&] { append<<<1, 1, 0, other>>>(digits, at + 1); });
  cudaGraphExec_t executable = instantiate(graph);
  EXPECT_EQ(run(executable, 5), 12121);
  // The loop has left its value at zero, and each launch sets it anew.
  EXPECT_EQ(run(executable, 2), 21);
  CHECK(cudaGraphExecDestroy(executable));
}

// Launches a node that always runs its body, though only after the caller's
// next calls.
template <class Work> void launch_late(Work body) {
  cudaGraph_t graph, when;
  Handle handle;
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphConditionalHandleCreate(&handle, graph, 1,
                                         cudaGraphCondAssignDefault));
  fill(graph, stream,
       [&] { when = *add(stream, handle, cudaGraphCondTypeIf, 1); });
  fill(when, other, body);
  cudaGraphExec_t executable = instantiate(graph);
  CHECK(cudaLaunchHostFunc(stream, [](void *) { usleep(100'000); }, nullptr));
  CHECK(cudaGraphLaunch(executable, stream));
}

void memory_that_is_freed_next() {
  int *passing, seen;
  CHECK(cudaMallocAsync(&passing, sizeof(int), stream));
  launch_late([&] {
    CHECK(cudaMemsetAsync(passing, 7, sizeof(int), other));
    CHECK(cudaMemcpyAsync(digits, passing, sizeof(int),
                          cudaMemcpyDeviceToDevice, other));
  });
  CHECK(cudaFreeAsync(passing, stream));
  CHECK(cudaMemcpy(&seen, digits, sizeof seen, cudaMemcpyDeviceToHost));
  EXPECT_EQ(seen, 0x07070707);
}

void freed_memory_in_a_body_that_never_runs() {
  int *gone;
  cudaGraph_t graph, when;
  Handle handle;
  CHECK(cudaMalloc(&gone, sizeof(int)));
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphConditionalHandleCreate(&handle, graph, 0,
                                         cudaGraphCondAssignDefault));
  fill(graph, stream,
       [&] { when = *add(stream, handle, cudaGraphCondTypeIf, 1); });
  fill(when, other, [&] { CHECK(cudaMemsetAsync(gone, 0, 4, other)); });
  cudaGraphExec_t executable = instantiate(graph);
  CHECK(cudaFree(gone));
  EXPECT_EQ(run(executable, 0), 0);
  CHECK(cudaGraphExecDestroy(executable));
}

void a_fault_in_a_destroyed_stream() {
  launch_late([] { trap<<<1, 1, 0, other>>>(); });
  // The fault may have come already.
  cudaStreamDestroy(stream);
  EXPECT(cudaDeviceSynchronize() != cudaSuccess);
}

void refusals() {
  cudaGraph_t graph, clone;
  cudaGraphNode_t node;
  cudaGraphExec_t executable, second;
  Handle handle;
  CHECK(cudaGraphCreate(&graph, 0));
  EXPECT_EQ(cudaGraphConditionalHandleCreate(&handle, graph, 0, 2),
            cudaErrorInvalidValue);
  CHECK(cudaGraphConditionalHandleCreate(&handle, graph));
  EXPECT_EQ(cudaGraphInstantiate(&executable, graph, 0), cudaErrorInvalidValue);

  cudaGraphNodeParams parameters = {cudaGraphNodeTypeConditional};
  for (cudaConditionalNodeParams bad :
       {cudaConditionalNodeParams{0, cudaGraphCondTypeIf, 1},
        {handle, cudaGraphCondTypeIf, 3},
        {handle, cudaGraphCondTypeWhile, 2},
        {handle, cudaGraphCondTypeSwitch, 0}}) {
    parameters.conditional = bad;
    EXPECT_EQ(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters),
              cudaErrorInvalidValue);
  }
  parameters.conditional = {handle, cudaGraphCondTypeIf, 1};
  CHECK(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters));
  EXPECT(cudaGraphClone(&clone, graph) != cudaSuccess);
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  EXPECT(cudaGraphInstantiate(&second, graph, 0) != cudaSuccess);
  CHECK(cudaGraphExecDestroy(executable));

  cudaHostNodeParams on_host = {[](void *) {}, nullptr};
  EXPECT(cudaGraphAddHostNode(&node, *parameters.conditional.phGraph_out,
                              nullptr, 0, &on_host) != cudaSuccess ||
         cudaGraphInstantiate(&executable, graph, 0) != cudaSuccess);
  CHECK(cudaGraphDestroy(graph));
}

int main() {
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaStreamCreate(&other));
  CHECK(cudaMalloc(&value, sizeof(int)));
  CHECK(cudaMalloc(&digits, sizeof(int)));
  choices();
  a_choice_in_a_loop();
  memory_that_is_freed_next();
  freed_memory_in_a_body_that_never_runs();
  refusals();
  a_fault_in_a_destroyed_stream();
  std::puts("ok");
}
