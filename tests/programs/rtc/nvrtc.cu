// NVRTC compiles with headers, macros and name expressions; its images load and
// link.
// flags: -lnvrtc -lcuda
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <nvrtc.h>
#include <string>
#include <vector>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

const char *const kSource = R"(
#include "deep/factor.h"
namespace tools {
template <class T, int N> __global__ void scale(T *data) { *data = twice(*data) * N * FACTOR + sizeof(TEXT); }
__constant__ int offset = 9;
}
__global__ void either(int *data) { *data += tools::offset; }
__global__ void either(float *) {}
)";

std::string image(nvrtcProgram program, bool text) {
  size_t bytes;
  OK((text ? nvrtcGetPTXSize : nvrtcGetCUBINSize)(program, &bytes));
  std::string code(bytes, 0);
  OK((text ? nvrtcGetPTX : nvrtcGetCUBIN)(program, &code[0]));
  return text ? code.c_str() : code;
}

std::string architecture() {
  cudaDeviceProp device;
  CHECK(cudaGetDeviceProperties(&device, 0));
  return "-arch=sm_" + std::to_string(10 * device.major + device.minor);
}

int run(CUmodule module, const char *name, int value) {
  CUfunction function;
  int *data;
  void *arguments[] = {&data};
  CHECK(cudaMalloc(&data, sizeof value));
  CHECK(cudaMemcpy(data, &value, sizeof value, cudaMemcpyHostToDevice));
  OK(cuModuleGetFunction(&function, module, name));
  OK(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
                    nullptr));
  CHECK(cudaMemcpy(&value, data, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

void names(bool text) {
  const char *header =
                 "#define FACTOR 10\ninline int twice(int x) { return 2 * x; }",
             *header_name = "deep/factor.h";
  const char *expressions[] = {"tools::scale<int, (1 + 2)>",
                               "(void (*)(int *))either", "&tools::offset"};
  const std::string target = architecture();
  const char *options[] = {"-DTEXT=\"a b\"", "-default-device", "--std=c++17",
                           target.c_str()},
             *lowered[3];
  nvrtcProgram program;
  OK(nvrtcCreateProgram(&program, kSource, "scale.cu", 1, &header,
                        &header_name));
  for (const char *expression : expressions)
    OK(nvrtcAddNameExpression(program, expression));
  EXPECT_EQ(nvrtcGetLoweredName(program, expressions[0], lowered),
            NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  OK(nvrtcCompileProgram(program, 4, options));
  EXPECT_EQ(nvrtcAddNameExpression(program, "late"),
            NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  EXPECT_EQ(nvrtcGetLoweredName(program, "other", lowered),
            NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  for (int i = 0; i < 3; ++i)
    OK(nvrtcGetLoweredName(program, expressions[i], lowered + i));
  EXPECT(std::strcmp(lowered[1], "_Z6eitherPi") == 0);

  CUmodule module;
  CUdeviceptr offset;
  size_t bytes;
  OK(cuModuleLoadData(&module, image(program, text).c_str()));
  OK(cuModuleGetGlobal(&offset, &bytes, module, lowered[2]));
  EXPECT_EQ(bytes, sizeof(int));
  EXPECT_EQ(run(module, lowered[0], 7), 424);
  EXPECT_EQ(run(module, lowered[1], 7), 16);
  OK(cuModuleUnload(module));
  OK(nvrtcDestroyProgram(&program));
}

void failures() {
  nvrtcProgram program;
  const char *option = "--nonsense";
  size_t bytes;
  OK(nvrtcCreateProgram(&program, "\n\n__global__ void broken() { absent(); }",
                        "broken.cu", 0, nullptr, nullptr));
  EXPECT_EQ(nvrtcCompileProgram(program, 1, &option),
            NVRTC_ERROR_INVALID_OPTION);
  EXPECT_EQ(nvrtcCompileProgram(program, 0, nullptr), NVRTC_ERROR_COMPILATION);
  OK(nvrtcGetProgramLogSize(program, &bytes));
  std::string log(bytes, 'x');
  OK(nvrtcGetProgramLog(program, &log[0]));
  EXPECT_EQ(std::strlen(log.c_str()), bytes - 1);
  EXPECT(log.find("broken.cu:3") != log.npos ||
         log.find("broken.cu(3)") != log.npos);
  OK(nvrtcDestroyProgram(&program));
  EXPECT_EQ(nvrtcCompileProgram(nullptr, 0, nullptr),
            NVRTC_ERROR_INVALID_PROGRAM);
  EXPECT_EQ(nvrtcCreateProgram(&program, nullptr, "none", 0, nullptr, nullptr),
            NVRTC_ERROR_INVALID_INPUT);
}

void link() {
  const char *sources[] = {"__device__ int next(int);\nextern \"C\" __global__ "
                           "void step(int *x) { *x = next(*x); }",
                           "__device__ int next(int x) { return 3 * x + 1; }"};
  const char *option = "-rdc=true";
  CUlinkState state;
  OK(cuLinkCreate(0, nullptr, nullptr, &state));
  for (const char *source : sources) {
    nvrtcProgram program;
    OK(nvrtcCreateProgram(&program, source, nullptr, 0, nullptr, nullptr));
    OK(nvrtcCompileProgram(program, 1, &option));
    std::string text = image(program, true);
    OK(cuLinkAddData(state, CU_JIT_INPUT_PTX, &text[0], text.size() + 1, "part",
                     0, nullptr, nullptr));
    OK(nvrtcDestroyProgram(&program));
  }
  void *linked;
  size_t bytes;
  CUmodule module;
  OK(cuLinkComplete(state, &linked, &bytes));
  OK(cuModuleLoadData(&module, linked));
  OK(cuLinkDestroy(state));
  EXPECT_EQ(run(module, "step", 5), 16);
}

int main() {
  int major, minor, count;
  OK(nvrtcVersion(&major, &minor));
  OK(nvrtcGetNumSupportedArchs(&count));
  std::vector<int> architectures(count);
  OK(nvrtcGetSupportedArchs(architectures.data()));
  EXPECT(major >= 12 && count > 0 && architectures.back() >= 80);
  CHECK(cudaFree(nullptr));
  names(false);
  names(true);
  failures();
  link();
  std::puts("ok");
}
