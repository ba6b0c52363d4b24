// CUDA 12's libraries and kernels, through the driver API and the runtime's.
// flags: -lcuda -lnvrtc
#include "check.h"
#include <cuda.h>
#include <nvrtc.h>
#include <set>
#include <string>
#include <vector>

#define DRIVER(...) EXPECT_EQ(__VA_ARGS__, CUDA_SUCCESS)

const char *kSource = R"(
  __device__ int factor = 3;
  __device__ __managed__ int launches;
  extern "C" __global__ void put(int *out, char) {
    out[threadIdx.x] = factor * threadIdx.x;
    if (threadIdx.x == 0) launches++;
  }
  extern "C" __global__ void other() {})";

__global__ void own(int *out) { *out = 77; }

std::vector<char> compile() {
  nvrtcProgram program;
  size_t size;
  EXPECT(!nvrtcCreateProgram(&program, kSource, "put.cu", 0, nullptr, nullptr));
  EXPECT(!nvrtcCompileProgram(program, 0, nullptr));
  EXPECT(!nvrtcGetPTXSize(program, &size));
  std::vector<char> image(size);
  EXPECT(!nvrtcGetPTX(program, image.data()));
  EXPECT(!nvrtcDestroyProgram(&program));
  return image;
}

int last_put(CUfunction function) {
  int *out, last;
  char unused = 0;
  CHECK(cudaMalloc(&out, 4 * sizeof *out));
  void *arguments[] = {&out, &unused};
  DRIVER(cuLaunchKernel(function, 1, 1, 1, 4, 1, 1, 0, 0, arguments, nullptr));
  CHECK(cudaMemcpy(&last, out + 3, sizeof last, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(out));
  return last;
}

void list_kernels(CUlibrary library) {
  unsigned count;
  CUkernel kernels[2];
  DRIVER(cuLibraryGetKernelCount(&count, library));
  EXPECT_EQ(count, 2u);
  DRIVER(cuLibraryEnumerateKernels(kernels, count, library));
  std::set<std::string> names;
  for (CUkernel kernel : kernels) {
    const char *name;
    CUlibrary owner;
    DRIVER(cuKernelGetName(&name, kernel));
    DRIVER(cuKernelGetLibrary(&owner, kernel));
    EXPECT(owner == library);
    names.insert(name);
  }
  EXPECT(names == std::set<std::string>({"other", "put"}));
}

void describe(CUkernel kernel) {
  size_t offset, bytes;
  DRIVER(cuKernelGetParamInfo(kernel, 1, &offset, &bytes));
  EXPECT(offset == 8 && bytes == 1);
  const auto most = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
  int value;
  DRIVER(cuKernelSetAttribute(most, 1024, kernel, 0));
  DRIVER(cuKernelGetAttribute(&value, most, kernel, 0));
  EXPECT_EQ(value, 1024);
}

void through_the_driver(const std::vector<char> &image) {
  CUlibrary library;
  CUkernel kernel;
  CUfunction function;
  DRIVER(cuLibraryLoadData(&library, image.data(), 0, 0, 0, 0, 0, 0));
  EXPECT_EQ(cuLibraryGetKernel(&kernel, library, "none"), CUDA_ERROR_NOT_FOUND);
  DRIVER(cuLibraryGetKernel(&kernel, library, "put"));
  list_kernels(library);
  describe(kernel);
  EXPECT_EQ(last_put((CUfunction)kernel), 9);

  CUdeviceptr variable;
  size_t bytes;
  DRIVER(cuLibraryGetGlobal(&variable, &bytes, library, "factor"));
  DRIVER(cuMemsetD32(variable, 5, bytes / 4));
  DRIVER(cuKernelGetFunction(&function, kernel));
  EXPECT_EQ(last_put(function), 15);
  DRIVER(cuLibraryGetManaged(&variable, &bytes, library, "launches"));
  EXPECT_EQ(*(int *)variable, 2);

  CUmodule module, owner;
  DRIVER(cuLibraryGetModule(&module, library));
  DRIVER(cuFuncGetModule(&owner, function));
  EXPECT(owner == module);
  EXPECT_EQ(cuModuleUnload(module), CUDA_ERROR_NOT_PERMITTED);

  // A library outlives the context, and its variables start again.
  CHECK(cudaDeviceReset());
  EXPECT_EQ(last_put((CUfunction)kernel), 9);
  DRIVER(cuLibraryUnload(library));
}

void through_the_runtime(const std::vector<char> &image) {
  cudaLibrary_t library;
  cudaKernel_t kernel;
  int *out;
  char unused = 0;
  void *arguments[] = {&out, &unused};
  CHECK(cudaMallocManaged(&out, 4 * sizeof *out));
  CHECK(cudaLibraryLoadData(&library, image.data(), 0, 0, 0, 0, 0, 0));
  CHECK(cudaLibraryGetKernel(&kernel, library, "put"));
  CHECK(cudaLaunchKernel((const void *)kernel, 1, 4, arguments, 0, 0));
  CHECK(cudaGetKernel(&kernel, own));
  DRIVER(
      cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0));
  CHECK(cudaDeviceSynchronize());
  EXPECT(out[0] == 77 && out[3] == 9);
  CHECK(cudaLibraryUnload(library));
  CHECK(cudaFree(out));
}

int main() {
  CHECK(cudaFree(nullptr));
  const std::vector<char> image = compile();
  through_the_driver(image);
  through_the_runtime(image);
  std::puts("ok");
}
