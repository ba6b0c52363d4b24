#include "../../programs/check.h"
#include "mixture.h"

#include <cmath>
#include <cuda.h>
#include <fstream>
#include <nvJitLink.h>
#include <sstream>
#include <string>
#include <vector>

#define SUCCEEDS(call) EXPECT_EQ(int(call), 0)

static std::string text_of(const char *path) {
  std::stringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

template <class T> struct Buffer {
  std::vector<T> host;
  CUdeviceptr device;

  explicit Buffer(std::vector<T> values) : host(values) {
    SUCCEEDS(cuMemAlloc(&device, bytes()));
    SUCCEEDS(cuMemcpyHtoD(device, host.data(), bytes()));
  }
  size_t bytes() const { return host.size() * sizeof(T); }
  void fetch() { SUCCEEDS(cuMemcpyDtoH(host.data(), device, bytes())); }
};

template <class... Arguments>
static void launch(CUmodule module, const char *name, int blocks, int threads,
                   Arguments... arguments) {
  CUfunction kernel;
  SUCCEEDS(cuModuleGetFunction(&kernel, module, name));
  void *pointers[] = {&arguments...};
  SUCCEEDS(cuLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, 4 * threads,
                          nullptr, pointers, nullptr));
  SUCCEEDS(cuCtxSynchronize());
}

static void check_mixture(CUmodule module) {
  const Record record{-3, -1234, 1.5f, 0x9e3779b97f4a7c15, {1, -2, 3, -4, 5}};
  Buffer<u64> results(std::vector<u64>(192));
  launch(module, "mix", 3, 64, char(-9), record, results.device);
  results.fetch();
  for (unsigned i = 0; i < 192; ++i)
    EXPECT_EQ(results.host[i], mixture(record, i) - 9);
}

static void check_sum(CUmodule module) {
  std::vector<int> squares;
  int total = 1000;
  CUdeviceptr variable;
  SUCCEEDS(cuModuleGetGlobal(&variable, nullptr, module, "total"));
  SUCCEEDS(cuMemcpyHtoD(variable, &total, sizeof total));
  for (int i = 0; i < 128; ++i)
    squares.push_back(i * i);
  Buffer<int> numbers(squares), turned(squares);
  launch(module, "sum", 2, 64, numbers.device, turned.device);
  turned.fetch();
  for (int i = 0; i < 128; ++i) {
    const int thread = i % 64, from = thread % 2 ? 64 - thread : thread - 1;
    EXPECT_EQ(turned.host[i], thread ? squares[i - thread + from] : -1);
  }
  SUCCEEDS(cuMemcpyDtoH(&total, variable, sizeof total));
  EXPECT_EQ(total, 1000 + 127 * 128 * 255 / 6);
}

static void check_kernels(CUmodule module) {
  check_mixture(module);
  check_sum(module);
  Buffer<float> numbers({3, 80});
  launch(module, "maths", 1, 2, numbers.device);
  numbers.fetch();
  EXPECT(numbers.host == std::vector<float>{4.75f, 128.625f});
  launch(module, "printing", 1, 8, 2.5f);
}

static void check_gcc() {
  CUmodule module;
  SUCCEEDS(cuModuleLoad(&module, "gcc.ptx"));
  Buffer<int> weights(std::vector<int>(4));
  launch(module, "weights_of", 1, 4, weights.device);
  weights.fetch();
  EXPECT(weights.host == std::vector<int>{5, 4, 405, 605});
}

static void check_linked(const void *image) {
  CUmodule module;
  SUCCEEDS(cuModuleLoadData(&module, image));
  Buffer<float> numbers(std::vector<float>(3));
  launch(module, "scale", 1, 3, numbers.device);
  numbers.fetch();
  EXPECT(numbers.host == std::vector<float>{0, 3, 6});
}

static void check_linkers() {
  std::string caller = text_of("caller.ptx");
  CUlinkState link;
  void *image;
  size_t bytes;
  SUCCEEDS(cuLinkCreate(0, nullptr, nullptr, &link));
  SUCCEEDS(cuLinkAddData(link, CU_JIT_INPUT_PTX, caller.data(),
                         caller.size() + 1, "caller", 0, nullptr, nullptr));
  SUCCEEDS(
      cuLinkAddFile(link, CU_JIT_INPUT_PTX, "callee.ptx", 0, nullptr, nullptr));
  SUCCEEDS(cuLinkComplete(link, &image, &bytes));
  check_linked(image);

  nvJitLinkHandle other;
  const char *options[] = {"-arch=sm_80"};
  SUCCEEDS(nvJitLinkCreate(&other, 1, options));
  for (const char *path : {"caller.ptx", "callee.ptx"})
    SUCCEEDS(nvJitLinkAddFile(other, NVJITLINK_INPUT_PTX, path));
  SUCCEEDS(nvJitLinkComplete(other));
  SUCCEEDS(nvJitLinkGetLinkedCubinSize(other, &bytes));
  std::vector<char> linked(bytes);
  SUCCEEDS(nvJitLinkGetLinkedCubin(other, linked.data()));
  SUCCEEDS(nvJitLinkDestroy(&other));
  check_linked(linked.data());
}

static void expect_refusal(const char *image, CUresult status,
                           const char *why) {
  char log[1000] = "";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER,
                            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, reinterpret_cast<void *>(sizeof log)};
  CUmodule module;
  EXPECT_EQ(cuModuleLoadDataEx(&module, image, 2, options, values), status);
  if (std::string(log).find(why) == std::string::npos)
    FAIL("the log is: %s", log);
}

static void check_refusals() {
  expect_refusal(".version 8.0\n.target sm_80 /* two\nlines */\n"
                 ".address_size 64\n.entry k() {\n.reg .u32 a;\n"
                 "frobnicate.u32 a, a;\n}",
                 CUDA_ERROR_INVALID_PTX, "line 7: 'frobnicate.u32'");
  expect_refusal(text_of("caller.ptx").c_str(), CUDA_ERROR_INVALID_PTX,
                 "'scaled' is not defined");
  expect_refusal("\177ELF", CUDA_ERROR_INVALID_IMAGE, "machine code");
}

int main(int count, char **) {
  CUcontext context;
  SUCCEEDS(cuInit(0));
  SUCCEEDS(cuDevicePrimaryCtxRetain(&context, 0));
  SUCCEEDS(cuCtxSetCurrent(context));
  check_gcc();
  if (count == 1) {
    CUmodule module;
    SUCCEEDS(cuModuleLoadData(&module, text_of("optimised.ptx").c_str()));
    check_kernels(module);
    CUlibrary library;
    SUCCEEDS(cuLibraryLoadFromFile(&library, "plain.ptx", nullptr, nullptr, 0,
                                   nullptr, nullptr, 0));
    SUCCEEDS(cuLibraryGetModule(&module, library));
    check_kernels(module);
    check_linkers();
    check_refusals();
  }
  std::puts("ok");
}
