// From a process's start to its first result. These rows stay out of the means.
#include "bench.h"
#include <spawn.h>
#include <string>
#include <sys/wait.h>
#include <unistd.h>

#ifndef TWIN
#include <cuda.h>
#include <nvrtc.h>

__global__ void fill(int *out) { out[threadIdx.x] = 7 * threadIdx.x; }

// A new `factor` makes a source that no cache has seen.
std::string compile(int factor) {
  const std::string option = "-DFACTOR=" + std::to_string(factor);
  const char *options[] = {option.c_str()};
  const char *source = "extern \"C\" __global__ void fill(int *out) { "
                       "out[threadIdx.x] = FACTOR * threadIdx.x; }";
  nvrtcProgram program;
  size_t bytes;
  require(
      !nvrtcCreateProgram(&program, source, "fill.cu", 0, nullptr, nullptr) &&
          !nvrtcCompileProgram(program, 1, options) &&
          !nvrtcGetCUBINSize(program, &bytes),
      "it compiles");
  std::string code(bytes, 0);
  require(!nvrtcGetCUBIN(program, &code[0]) && !nvrtcDestroyProgram(&program),
          "it has code");
  return code;
}

void fill_from_source(int *out, int factor) {
  CUmodule module;
  CUfunction kernel;
  void *arguments[] = {&out};
  require(!cuModuleLoadData(&module, compile(factor).data()) &&
              !cuModuleGetFunction(&kernel, module, "fill") &&
              !cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments,
                              nullptr),
          "it runs");
}
#endif

// With a factor of seven, the kernel is the built-in or the cached one.
void child(int factor) {
#ifdef TWIN
  setenv("TWIN_OPTIONS", ("-DFACTOR=" + std::to_string(factor)).c_str(), 1);
#endif
  Buffer<int> out(64);
#ifndef TWIN
  if (factor != 7)
    fill_from_source(out, factor);
  else
#endif
    LAUNCH(fill, 1, 64, out);
  require(out.read()[3] == 3 * factor, "the kernel ran");
}

void run_child(char *program, int factor) {
  std::string number = std::to_string(factor), mode = "child";
  char *arguments[] = {program, &mode[0], &number[0], nullptr};
  pid_t process;
  int status;
  require(posix_spawn(&process, program, nullptr, nullptr, arguments,
                      environ) == 0 &&
              waitpid(process, &status, 0) == process && status == 0,
          "the child succeeds");
}

int main(int count, char **arguments) {
  if (count == 3) {
    child(std::atoi(arguments[2]));
    return 0;
  }
  int fresh = 8 + std::chrono::system_clock::now().time_since_epoch().count() /
                      1000 % 500000000;
  measure_with("whole_process", [&] { run_child(arguments[0], 7); }, [] {});
  measure_with(
      "source_to_result", [&] { run_child(arguments[0], ++fresh); }, [] {});
#ifndef TWIN
  measure_with("rtc_cold", [&] { compile(++fresh); }, [] {});
  measure_with("rtc_hit", [&] { compile(fresh); }, [] {});
#endif
  std::puts("ok");
}
