// Uses our runtime and driver calls, beside a library that wants NVIDIA's.
#include "check.h"
#include <cuda.h>
#include <dlfcn.h>
#ifndef STATIC_RUNTIME
#include <cublas_v2.h>
#endif

__global__ void put(int *out) { *out = 42; }

int main() {
  void *neighbour = dlopen("./libneighbour.so", RTLD_NOW);
  EXPECT(neighbour);
  auto linked = (int (*)())dlsym(neighbour, "linked_calls_reach_the_vendor");
  auto look_up =
      (int (*)(const char *))dlsym(neighbour, "look_up_reaches_the_vendor");
  EXPECT(linked());
  EXPECT(look_up("cuInit"));
#ifndef STATIC_RUNTIME
  EXPECT(look_up("cudaMalloc"));
  cublasHandle_t blas;
  EXPECT_EQ(cublasCreate(&blas), CUBLAS_STATUS_SUCCESS);
  EXPECT(look_up("cublasGemmEx"));
#endif
  EXPECT(!dlsym(RTLD_DEFAULT, "omp_target_alloc"));
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);

  // What we give by name is ours, whatever else has that name.
  CUresult (*initialise)(unsigned);
  CHECK(cudaGetDriverEntryPoint("cuInit", (void **)&initialise,
                                cudaEnableDefault));
  EXPECT_EQ(initialise(0), CUDA_SUCCESS);

  int *out;
  CHECK(cudaMallocManaged(&out, sizeof *out));
  put<<<1, 1>>>(out);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*out, 42);
  std::puts("ok");
}
