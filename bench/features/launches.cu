// Small kernels, started in each way that CUDA has.
#include "features.h"
#include <cuda.h>
#include <nvrtc.h>

struct Table {
  int entries[256];
};

__global__ void tick(int *count) { atomicAdd(count, 1); }
__global__ void tick_by(int *count, int step, int) { atomicAdd(count, step); }
__global__ void tick_from(int *count, Table table) {
  atomicAdd(count, table.entries[threadIdx.x]);
}

// `work` must launch `ticks` kernels.
template <class Work> void time(const char *name, int ticks, Work work) {
  Buffer<int> count(1);
  int want = 0;
  measure(name, [&] { work(count), want += ticks; });
  require(count.read()[0] == want, name);
}

CUfunction compile_tick() {
  const char *source =
      "extern \"C\" __global__ void tick(int *count) { atomicAdd(count, 1); }";
  nvrtcProgram program;
  size_t bytes;
  require(!nvrtcCreateProgram(&program, source, "tick.cu", 0, 0, 0) &&
              !nvrtcCompileProgram(program, 0, nullptr) &&
              !nvrtcGetPTXSize(program, &bytes),
          "it compiles");
  std::string code(bytes, 0);
  CUmodule module;
  CUfunction kernel;
  require(!nvrtcGetPTX(program, &code[0]) &&
              !cuModuleLoadData(&module, code.data()) &&
              !cuModuleGetFunction(&kernel, module, "tick"),
          "it loads");
  return kernel;
}

void time_streams(cudaStream_t first, cudaStream_t second) {
  cudaEvent_t event;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  time("stream_launch", 1,
       [&](int *count) { tick<<<1, 1, 0, first>>>(count); });
  time("stream_wait", 1, [&](int *count) {
    tick<<<1, 1, 0, first>>>(count);
    check(cudaStreamSynchronize(first));
  });
  time("event_wait", 1, [&](int *count) {
    tick<<<1, 1, 0, first>>>(count);
    check(cudaEventRecord(event, first));
    check(cudaEventSynchronize(event));
  });
  time("streams_in_turn", 2, [&](int *count) {
    for (int turn = 0; turn < 2; ++turn, std::swap(first, second)) {
      tick<<<1, 1, 0, first>>>(count);
      check(cudaEventRecord(event, first));
      check(cudaStreamWaitEvent(second, event));
    }
  });
  time("host_function", 1, [&](int *count) {
    check(cudaLaunchHostFunc(first, [](void *) {}, nullptr));
    tick<<<1, 1, 0, first>>>(count);
  });
}

// `branches` chains of `length` kernels.
void time_graph(const char *name, int branches, int length,
                cudaStream_t stream) {
  cudaGraphExec_t ready = nullptr;
  const auto build = [&](int *count) {
    cudaGraph_t graph;
    check(cudaGraphCreate(&graph, 0));
    void *arguments[] = {&count};
    const cudaKernelNodeParams kernel = {(void *)tick, 1, 1, 0, arguments};
    cudaGraphNode_t last = nullptr;
    for (int node = 0; node < branches * length; ++node) {
      const cudaGraphNode_t before = last;
      check(cudaGraphAddKernelNode(&last, graph, &before, node % length != 0,
                                   &kernel));
    }
    check(cudaGraphInstantiate(&ready, graph, 0));
  };
  time(name, branches * length, [&](int *count) {
    if (!ready)
      build(count);
    check(cudaGraphLaunch(ready, stream));
  });
}

int main() {
  time("launch", 1, [](int *count) { tick<<<1, 1>>>(count); });
  time("launch_wait", 1, [](int *count) { tick<<<1, 1>>>(count), finish(); });
  int turn = 0;
  time("launch_new_argument", 1,
       [&](int *count) { tick_by<<<1, 1>>>(count, 1, ++turn); });
  time("launch_large_argument", 1,
       [](int *count) { tick_from<<<1, 1>>>(count, {{1}}); });
  const CUfunction compiled = compile_tick();
  time("driver_launch", 1, [&](int *count) {
    void *arguments[] = {&count};
    require(!cuLaunchKernel(compiled, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0),
            "it launches");
  });
  cudaStream_t first, second;
  check(cudaStreamCreate(&first));
  check(cudaStreamCreate(&second));
  time_streams(first, second);
  time_graph("graph_chain_small", 1, 4, first);
  time_graph("graph_chain", 1, 200, first);
  time_graph("graph_branches", 8, 10, first);
  std::puts("ok");
}
