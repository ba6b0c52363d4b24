// A child cannot use its parent's device, but it can compile, as a pool of workers does.
// flags: -lnvrtc
#include "check.h"
#include <nvrtc.h>
#include <sys/wait.h>
#include <unistd.h>

bool compiles() {
  nvrtcProgram program;
  size_t bytes = 0;
  return !nvrtcCreateProgram(&program,
                             "__global__ void put(int *out) { *out = 1; }",
                             nullptr, 0, nullptr, nullptr) &&
         !nvrtcCompileProgram(program, 0, nullptr) &&
         !nvrtcGetPTXSize(program, &bytes) && bytes > 1;
}

int main() {
  int *memory, status;
  CHECK(cudaMalloc(&memory, sizeof *memory));
  if (fork() == 0)
    _exit(!compiles());
  EXPECT(wait(&status) > 0);
  EXPECT_EQ(status, 0);
  CHECK(cudaFree(memory));
  std::puts("ok");
}
