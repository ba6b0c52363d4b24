// The driver API's own structures, on the runtime's memory, streams and
// kernels.
// flags: -lcuda
#include "check.h"
#include <cstring>
#include <cuda.h>

#define DRIVER(...) EXPECT_EQ(__VA_ARGS__, CUDA_SUCCESS)

__global__ void add(unsigned *cells, unsigned amount) {
  cells[threadIdx.x] += amount;
}

int main() {
  CUdevice device;
  CUcontext current, primary;
  cudaStream_t stream;
  int value;
  CHECK(cudaStreamCreate(&stream));
  DRIVER(cuDeviceGet(&device, 0));
  DRIVER(cuCtxGetCurrent(&current));
  DRIVER(cuDevicePrimaryCtxRetain(&primary, device));
  EXPECT(current == primary);
  DRIVER(cuStreamGetCtx(stream, &current));
  DRIVER(cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device));
  EXPECT(current == primary && value == 32);

  CUdeviceptr plane;
  size_t pitch;
  unsigned in[2] = {1, 2}, out[2][3], amount = 10;
  DRIVER(cuMemAllocPitch(&plane, &pitch, 12, 2, 4));
  DRIVER(cuMemsetD2D32(plane, pitch, 5, 3, 2));
  DRIVER(cuMemsetD2D16(plane + 8, pitch, 6, 2, 2));
  CUDA_MEMCPY2D column = {};
  column.srcMemoryType = CU_MEMORYTYPE_HOST, column.srcHost = in,
  column.srcPitch = 4;
  column.dstMemoryType = CU_MEMORYTYPE_DEVICE, column.dstDevice = plane;
  column.dstPitch = pitch, column.dstXInBytes = 4;
  column.WidthInBytes = 4, column.Height = 2;
  DRIVER(cuMemcpy2DAsync(&column, stream));

  CUfunction function;
  void *arguments[] = {&plane, &amount};
  CHECK(cudaGetFuncBySymbol(&function, (void *)add));
  CUlaunchConfig shape = {1, 1, 1, 2, 1, 1, 0, stream, nullptr, 0};
  DRIVER(cuLaunchKernelEx(&shape, function, arguments, nullptr));
  cudaLaunchConfig_t configuration = {dim3(1), dim3(1), 0, stream, nullptr, 0};
  CHECK(cudaLaunchKernelEx(&configuration, add, (unsigned *)plane, 100.0));

  CUDA_MEMCPY3D box = {};
  box.srcMemoryType = CU_MEMORYTYPE_UNIFIED, box.srcDevice = plane;
  box.srcPitch = pitch, box.srcHeight = 1;
  box.dstMemoryType = CU_MEMORYTYPE_HOST, box.dstHost = out;
  box.dstPitch = 12, box.dstHeight = 1;
  box.WidthInBytes = 12, box.Height = 1, box.Depth = 2;
  DRIVER(cuMemcpy3D(&box));
  const unsigned want[2][3] = {{115, 11, 0x60006}, {5, 2, 0x60006}};
  EXPECT(!std::memcmp(out, want, sizeof want));

  const char *name;
  void *found;
  CUdriverProcAddressQueryResult status;
  DRIVER(cuGetProcAddress("cuMemFree", &found, 12000, 0, &status));
  DRIVER(reinterpret_cast<CUresult (*)(CUdeviceptr)>(found)(plane));
  EXPECT_EQ(cuMemFree(plane), CUDA_ERROR_INVALID_VALUE);
  CHECK(cudaGetLastError()); // The driver API has no last error.
  DRIVER(cuGetErrorName(CUDA_ERROR_INVALID_VALUE, &name));
  EXPECT(!std::strcmp(name, "CUDA_ERROR_INVALID_VALUE"));
  std::puts("ok");
}
