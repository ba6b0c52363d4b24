// Launches and copies in HIP's spelling, and through hipRTC.
#include "../programs/bench.h"
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>
#include <string>

__global__ void tick(int *count) { atomicAdd(count, 1); }

hipFunction_t compile_tick() {
  const char *source =
      "extern \"C\" __global__ void tick(int *count) { atomicAdd(count, 1); }";
  hiprtcProgram program;
  size_t bytes;
  require(!hiprtcCreateProgram(&program, source, "tick.hip", 0, 0, 0) &&
              !hiprtcCompileProgram(program, 0, nullptr) &&
              !hiprtcGetCodeSize(program, &bytes),
          "it compiles");
  std::string code(bytes, 0);
  hipModule_t module;
  hipFunction_t kernel;
  require(!hiprtcGetCode(program, &code[0]) &&
              !hipModuleLoadData(&module, code.data()) &&
              !hipModuleGetFunction(&kernel, module, "tick"),
          "it loads");
  return kernel;
}

template <class Work> void measure(const char *name, Work work) {
  measure_with(
      name, [&] { require(work() == hipSuccess, name); },
      [&] { require(hipDeviceSynchronize() == hipSuccess, name); });
}

int main() {
  int *counts, want = 0;
  std::vector<int> host(256);
  require(!hipMalloc(&counts, 1024), "there is memory");
  measure("hip_upload_small",
          [&] { return hipMemcpyHtoD(counts, host.data(), 1024); });
  measure("hip_launch", [&] {
    tick<<<1, 1>>>(counts), ++want;
    return hipSuccess;
  });
  const hipFunction_t compiled = compile_tick();
  measure("hiprtc_launch", [&] {
    void *arguments[] = {&counts};
    ++want;
    return hipModuleLaunchKernel(compiled, 1, 1, 1, 1, 1, 1, 0, 0, arguments,
                                 0);
  });
  measure("hip_download_small",
          [&] { return hipMemcpyDtoH(host.data(), counts, 1024); });
  require(host[0] == want, "every kernel ran");
  std::puts("ok");
}
