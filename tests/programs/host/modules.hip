// Modules made at run time: name expressions, texture references, launches
// between events, a link from a file with its logs, and calls found by name.
// flags: -lhiprtc
// devices: cpu
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <fstream>
#include <hip/hiprtc.h>
#include <nvrtc.h>
#include <string>
#include <unistd.h>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

const char *const kSource = R"(
texture<int, 1> table;
template <int N> __global__ void scale(int *out) { out[threadIdx.x] = N * tex1Dfetch(table, threadIdx.x); })";

__global__ void negate(int *cell) { *cell = -*cell; }

std::string compile(std::string &name) {
  hiprtcProgram program;
  const char *lowered;
  size_t bytes;
  OK(hiprtcCreateProgram(&program, kSource, nullptr, 0, nullptr, nullptr));
  OK(hiprtcAddNameExpression(program, "scale<1 + 2>"));
  OK(hiprtcCompileProgram(program, 0, nullptr));
  OK(hiprtcGetLoweredName(program, "scale<1 + 2>", &lowered));
  name = lowered;
  const hiprtcResult absent = hiprtcGetLoweredName(program, "other", &lowered);
  EXPECT(!std::strcmp(hiprtcGetErrorString(absent),
                      "HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID"));
  EXPECT(!std::strcmp(nvrtcGetErrorString(NVRTC_ERROR_COMPILATION),
                      "NVRTC_ERROR_COMPILATION"));
  OK(hiprtcGetCodeSize(program, &bytes));
  std::string code(bytes, 0);
  OK(hiprtcGetCode(program, &code[0]));
  OK(hiprtcDestroyProgram(&program));
  return code;
}

hipModule_t link_from_file(const std::string &code) {
  const std::string path = "/tmp/linked" + std::to_string(getpid());
  char log[16] = "?";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER,
                            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, (void *)sizeof log}, *image;
  CUlinkState link;
  hipModule_t module;
  OK(cuLinkCreate(2, options, values, &link));
  EXPECT_EQ(cuLinkAddFile(link, CU_JIT_INPUT_CUBIN, path.c_str(), 0, nullptr,
                          nullptr),
            CUDA_ERROR_FILE_NOT_FOUND);
  EXPECT_EQ(cuLinkComplete(link, &image, nullptr), CUDA_ERROR_INVALID_IMAGE);
  EXPECT(std::strlen(log) == 15 && values[1] == (void *)15);
  std::ofstream(path) << code;
  OK(cuLinkAddFile(link, CU_JIT_INPUT_CUBIN, path.c_str(), 0, nullptr,
                   nullptr));
  unlink(path.c_str());
  OK(cuLinkComplete(link, &image, nullptr));
  EXPECT(log[0] == 0 && values[1] == nullptr);
  CHECK(hipModuleLoadData(&module, image));
  OK(cuLinkDestroy(link));
  return module;
}

void launches(hipModule_t module, const std::string &name, hipStream_t stream) {
  hipFunction_t scale;
  hipTexRef table;
  hipEvent_t start, stop;
  int *cells;
  float milliseconds = -1;
  void *arguments[] = {&cells};
  CHECK(hipMallocManaged(&cells, 16));
  cells[2] = 5, cells[3] = 7;
  CHECK(hipModuleGetFunction(&scale, module, name.c_str()));
  EXPECT_EQ(hipModuleGetTexRef(&table, module, "absent"), hipErrorNotFound);
  CHECK(hipModuleGetTexRef(&table, module, "table"));
  CHECK(hipTexRefSetFormat(table, HIP_AD_FORMAT_SIGNED_INT32, 1));
  CHECK(hipTexRefSetAddress(nullptr, table, cells + 2, 8));
  CHECK(hipEventCreate(&start));
  CHECK(hipEventCreate(&stop));
  EXPECT_EQ(hipExtModuleLaunchKernel(scale, 1, 1, 1, 64, 64, 1, 0, stream,
                                     arguments, nullptr),
            hipErrorInvalidValue);
  CHECK(hipHccModuleLaunchKernel(scale, 2, 1, 1, 2, 1, 1, 0, stream, arguments,
                                 nullptr, start));
  CHECK(hipExtLaunchKernel((void *)negate, 1, 1, arguments, 0, stream, nullptr,
                           stop, 0));
  CHECK(hipEventSynchronize(stop));
  CHECK(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT(cells[0] == -15 && cells[1] == 21 && milliseconds >= 0);
}

void by_name(hipStream_t stream) {
  hipError_t (*get_id)(hipStream_t, unsigned long long *);
  hipDriverProcAddressQueryResult status;
  unsigned long long found, direct, legacy;
  CHECK(hipGetProcAddress("hipStreamGetId", (void **)&get_id, HIP_VERSION, 0,
                          &status));
  CHECK(get_id(stream, &found));
  CHECK(hipStreamGetId(stream, &direct));
  CHECK(hipStreamGetId(nullptr, &legacy));
  EXPECT(status == HIP_GET_PROC_ADDRESS_SUCCESS && found == direct &&
         found != legacy);
}

int main() {
  int device = 0, is_own_peer = 1;
  CHECK(hipSetValidDevices(&device, 1));
  OK(cuDeviceCanAccessPeer(&is_own_peer, 0, 0));
  EXPECT_EQ(is_own_peer, 0);
  CUstream stream;
  unsigned flags;
  OK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  CHECK(hipStreamGetFlags((hipStream_t)stream, &flags));
  EXPECT_EQ(flags, hipStreamNonBlocking);
  std::string name;
  const hipModule_t module = link_from_file(compile(name));
  launches(module, name, (hipStream_t)stream);
  by_name((hipStream_t)stream);
  std::puts("ok");
}
