// NVRTC has std::move, std::forward and std::initializer_list with no include, reads CUDA as nvcc
// does, and honours -arch.
// flags: -lnvrtc
#include "check.h"
#include <nvrtc.h>
#include <vector>

nvrtcResult compile(const char *source,
                    std::vector<const char *> options = {}) {
  nvrtcProgram program;
  EXPECT_EQ(nvrtcCreateProgram(&program, source, "a.cu", 0, nullptr, nullptr),
            NVRTC_SUCCESS);
  const nvrtcResult result =
      nvrtcCompileProgram(program, options.size(), options.data());
  EXPECT_EQ(nvrtcDestroyProgram(&program), NVRTC_SUCCESS);
  return result;
}

int main() {
  const char *const uses_all =
      "__global__ void k(int *p) { *p = std::move(p[1]) + std::forward<int>(2);"
      " for (int i : {1, 2}) *p += i; }";
  EXPECT_EQ(compile(uses_all), NVRTC_SUCCESS);
  EXPECT_EQ(compile(uses_all, {"--builtin-move-forward=false"}),
            NVRTC_ERROR_COMPILATION);
  EXPECT_EQ(compile("struct A { __device__ int f(); }; int A::f() { return 1; }"
                    "static_assert(__CUDA_ARCH__ == 890, \"\");",
                    {"-arch=compute_89"}),
            NVRTC_SUCCESS);
  std::puts("ok");
}
