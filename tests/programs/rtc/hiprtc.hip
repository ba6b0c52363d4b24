// hipRTC notices changed headers, starts no compiler on a hit, keeps its log
// valid, and links bitcode.
// flags: -lhiprtc
// devices: cpu
#include "check.h"
#include <filesystem>
#include <fstream>
#include <hip/hiprtc.h>
#include <string>
#include <sys/resource.h>
#include <unistd.h>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

namespace fs = std::filesystem;

int answer(const void *image) {
  hipModule_t module;
  hipFunction_t function;
  int *data;
  void *arguments[] = {&data};
  CHECK(hipMallocManaged(&data, sizeof *data));
  CHECK(hipModuleLoadData(&module, image));
  CHECK(hipModuleGetFunction(&function, module, "answer"));
  CHECK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
                              nullptr));
  CHECK(hipDeviceSynchronize());
  CHECK(hipModuleUnload(module));
  return *data;
}

std::string compile(const char *source, const std::string &first,
                    const std::string &second, bool bitcode = false) {
  hiprtcProgram program;
  const char *options[] = {first.c_str(), second.c_str()};
  size_t bytes;
  OK(hiprtcCreateProgram(&program, source, nullptr, 0, nullptr, nullptr));
  OK(hiprtcCompileProgram(program, 2, options));
  OK((bitcode ? hiprtcGetBitcodeSize : hiprtcGetCodeSize)(program, &bytes));
  std::string code(bytes, 0);
  OK((bitcode ? hiprtcGetBitcode : hiprtcGetCode)(program, &code[0]));
  OK(hiprtcDestroyProgram(&program));
  return code;
}

// Any child process takes page faults.
long faults_of_children() {
  rusage usage;
  OK(getrusage(RUSAGE_CHILDREN, &usage));
  return usage.ru_minflt;
}

void headers_on_disk() {
  const fs::path root =
      fs::temp_directory_path() / ("rtc headers " + std::to_string(getpid()));
  fs::create_directories(root / "early");
  fs::create_directories(root / "late");
  const auto build = [&] {
    return compile("#include <value.h>\nextern \"C\" __global__ void "
                   "answer(int32_t *x) { *x = VALUE; }",
                   "-I" + (root / "early").string(),
                   "-I" + (root / "late").string());
  };
  const fs::path header = root / "late/value.h";
  std::ofstream(header) << "#define VALUE 1";
  const std::string first = build();
  const long faults = faults_of_children();
  EXPECT(build() == first);
  EXPECT_EQ(faults_of_children(), faults);
  EXPECT_EQ(answer(first.data()), 1);

  const fs::file_time_type written = fs::last_write_time(header);
  std::ofstream(header) << "#define VALUE 2";
  fs::last_write_time(header, written);
  EXPECT_EQ(answer(build().data()), 2);
  std::ofstream(root / "early/value.h") << "#define VALUE 3";
  EXPECT_EQ(answer(build().data()), 3);
  fs::remove_all(root);
}

void log_of_broken_text() {
  hiprtcProgram program;
  size_t bytes;
  OK(hiprtcCreateProgram(&program, "#error caf\xe9 \xff", "bad.hip", 0, nullptr,
                         nullptr));
  EXPECT_EQ(hiprtcCompileProgram(program, 0, nullptr),
            HIPRTC_ERROR_COMPILATION);
  OK(hiprtcGetProgramLogSize(program, &bytes));
  std::string log(bytes, 0);
  OK(hiprtcGetProgramLog(program, &log[0]));
  EXPECT(log.find("bad.hip:1") != log.npos && log.find('\xff') == log.npos);
  const hiprtcProgram stale = program;
  OK(hiprtcDestroyProgram(&program));
  EXPECT_EQ(hiprtcGetProgramLogSize(stale, &bytes),
            HIPRTC_ERROR_INVALID_PROGRAM);
}

void link() {
  std::string caller = compile("extern __device__ int value;\nextern \"C\" "
                               "__global__ void answer(int *x) { *x = value; }",
                               "-fgpu-rdc", "-O3", true);
  const fs::path file =
      fs::temp_directory_path() / ("value" + std::to_string(getpid()) + ".bc");
  std::ofstream(file) << compile("__device__ int value = 42;", "-fgpu-rdc",
                                 "-O3", true);
  hiprtcLinkState state;
  void *image;
  size_t bytes;
  OK(hiprtcLinkCreate(0, nullptr, nullptr, &state));
  OK(hiprtcLinkAddData(state, HIPRTC_JIT_INPUT_LLVM_BITCODE, &caller[0],
                       caller.size(), "caller", 0, nullptr, nullptr));
  EXPECT_EQ(hiprtcLinkComplete(state, &image, &bytes), HIPRTC_ERROR_LINKING);
  OK(hiprtcLinkAddFile(state, HIPRTC_JIT_INPUT_LLVM_BITCODE, file.c_str(), 0,
                       nullptr, nullptr));
  OK(hiprtcLinkComplete(state, &image, &bytes));
  EXPECT_EQ(answer(image), 42);
  OK(hiprtcLinkDestroy(state));
  fs::remove(file);
}

int main() {
  int major, minor;
  OK(hiprtcVersion(&major, &minor));
  EXPECT_EQ(major, HIP_VERSION_MAJOR);
  headers_on_disk();
  log_of_broken_text();
  link();
  std::puts("ok");
}
