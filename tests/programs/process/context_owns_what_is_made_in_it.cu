// Destroying a context frees its own memory and nobody else's, and so does the
// last release of the primary one. Memory is zero again afterwards.
// flags: -lcuda
// unchecked: it reads memory that it has not written
#include "check.h"
#include <cuda.h>

#define SUCCEEDS(...) EXPECT_EQ(__VA_ARGS__, CUDA_SUCCESS)

CUcontext create() {
  CUcontext context;
#if CUDA_VERSION >= 13000
  SUCCEEDS(cuCtxCreate(&context, nullptr, 0, 0));
#else
  SUCCEEDS(cuCtxCreate(&context, 0, 0));
#endif
  return context;
}

CUdeviceptr holding(unsigned value) {
  constexpr size_t kWords = 1 << 20;
  CUdeviceptr memory;
  unsigned fresh;
  SUCCEEDS(cuMemAlloc(&memory, kWords * sizeof value));
  SUCCEEDS(cuMemcpyDtoH(&fresh, memory + kWords, sizeof fresh));
  EXPECT_EQ(fresh, 0u);
  SUCCEEDS(cuMemsetD32(memory, value, kWords));
  return memory;
}

bool holds(CUdeviceptr memory, unsigned value) {
  unsigned got = 0;
  return cuMemcpyDtoH(&got, memory, sizeof got) == CUDA_SUCCESS && got == value;
}

int main() {
  CUcontext primary;
  SUCCEEDS(cuInit(0));
  SUCCEEDS(cuDevicePrimaryCtxRetain(&primary, 0));
  SUCCEEDS(cuCtxSetCurrent(primary));
  const CUdeviceptr of_primary = holding(1);
  const CUcontext outer = create();
  const CUdeviceptr of_outer = holding(2);
  const CUcontext inner = create();
  const CUdeviceptr of_inner = holding(3);

  SUCCEEDS(cuCtxDestroy(inner));
  EXPECT(!holds(of_inner, 3) && holds(of_outer, 2));
  const CUdeviceptr also_of_outer = holding(4);
  SUCCEEDS(cuCtxDestroy(outer));
  EXPECT(!holds(of_outer, 2) && !holds(also_of_outer, 4));
  EXPECT(holds(of_primary, 1));

  SUCCEEDS(cuDevicePrimaryCtxRelease(0));
  SUCCEEDS(cuDevicePrimaryCtxRetain(&primary, 0));
  SUCCEEDS(cuCtxSetCurrent(primary));
  EXPECT(!holds(of_primary, 1));

  // The runtime API holds the primary context for as long as it runs.
  const CUcontext last = create();
  CHECK(cudaSetDevice(0));
  const CUdeviceptr of_runtime = holding(5);
  SUCCEEDS(cuCtxDestroy(last));
  SUCCEEDS(cuDevicePrimaryCtxRelease(0));
  EXPECT(holds(of_runtime, 5));
  std::puts("ok");
}
