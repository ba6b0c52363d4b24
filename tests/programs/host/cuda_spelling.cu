// CUDA's own spelling of contexts, virtual memory, arrays and peers, and the
// calls that HIP lacks.
// unchecked: under the checker, devices have no peer access
// flags: -lcuda
// devices: cpu
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <unistd.h>

#define OK(...) EXPECT_EQ(int(__VA_ARGS__), 0)

extern "C" __global__ void add(char sign, int *cell) { *cell += sign; }

int read_cell(const void *cell) {
  int value;
  CHECK(cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

int current_device() {
  int device;
  CHECK(cudaGetDevice(&device));
  return device;
}

void contexts() {
  cudaDeviceProp properties;
  CUuuid uuid;
  size_t bytes;
  CHECK(cudaGetDeviceProperties(&properties, 1));
  OK(cuDeviceGetUuid(&uuid, 1));
  OK(cuDeviceTotalMem(&bytes, 1));
  EXPECT(!std::memcmp(&uuid, &properties.uuid, sizeof uuid) &&
         bytes == properties.totalGlobalMem);

  CUcontext first, second, popped;
  OK(cuCtxCreate(&first, 0, 0));
  OK(cuCtxCreate(&second, 0, 1));
  EXPECT_EQ(current_device(), 1);
  OK(cuCtxPopCurrent(&popped));
  EXPECT(popped == second && current_device() == 0);
  OK(cuCtxPushCurrent(second));
  EXPECT_EQ(current_device(), 1);
  OK(cuCtxDestroy(second));
  EXPECT_EQ(current_device(), 0);
  EXPECT_EQ(cuCtxPushCurrent(second), CUDA_ERROR_INVALID_CONTEXT);
}

void virtual_memory() {
  const CUmemAllocationProp properties = {
      CU_MEM_ALLOCATION_TYPE_PINNED,
      CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
      {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  const CUmemAccessDesc access = {properties.location,
                                  CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle memory, imported;
  CUdeviceptr start;
  size_t bytes;
  int descriptor, value = 6;
  OK(cuMemGetAllocationGranularity(&bytes, &properties,
                                   CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  OK(cuMemCreate(&memory, bytes, &properties, 0));
  OK(cuMemExportToShareableHandle(&descriptor, memory,
                                  properties.requestedHandleTypes, 0));
  OK(cuMemImportFromShareableHandle(&imported, (void *)long(descriptor),
                                    properties.requestedHandleTypes));
  OK(close(descriptor));
  OK(cuMemAddressReserve(&start, 2 * bytes, 0, 0, 0));
  OK(cuMemMap(start, bytes, 0, memory, 0));
  OK(cuMemMap(start + bytes, bytes, 0, imported, 0));
  OK(cuMemRelease(memory));
  OK(cuMemSetAccess(start, 2 * bytes, &access, 1));
  OK(cuMemcpyHtoD(start, &value, sizeof value));
  EXPECT_EQ(read_cell((void *)(start + bytes)), 6);
  OK(cuMemUnmap(start, 2 * bytes));
  EXPECT_EQ(cuMemcpyHtoD(start, &value, sizeof value),
            CUDA_ERROR_INVALID_VALUE);
  OK(cuMemAddressFree(start, 2 * bytes));
}

void arrays() {
  const cudaChannelFormatDesc channels = cudaCreateChannelDesc<int>();
  const int in[] = {1, 2, 3, 4};
  int out[2];
  cudaArray_t first, second;
  cudaMipmappedArray_t mipmap;
  CHECK(cudaMallocArray(&first, &channels, 2, 2, cudaArraySurfaceLoadStore));
  CHECK(cudaMallocMipmappedArray(&mipmap, &channels, {2, 2, 0}, 1));
  CHECK(cudaGetMipmappedArrayLevel(&second, mipmap, 0));
  CHECK(cudaMemcpyToArray(first, 0, 0, in, 16, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyArrayToArray(second, 0, 0, first, 4, 0, 8));
  CHECK(cudaMemcpyToArrayAsync(second, 4, 0, in, 4, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyFromArrayAsync(out, second, 0, 0, 8, cudaMemcpyDeviceToHost));
  CHECK(cudaDeviceSynchronize());
  EXPECT(out[0] == 2 && out[1] == 1);

  cudaResourceDesc resource = {cudaResourceTypeArray}, reported;
  cudaSurfaceObject_t surface;
  resource.res.array.array = first;
  CHECK(cudaCreateSurfaceObject(&surface, &resource));
  CHECK(cudaGetSurfaceObjectResourceDesc(&reported, surface));
  EXPECT(reported.res.array.array == first);
  CHECK(cudaDestroySurfaceObject(surface));
  CHECK(cudaFreeArray(first));
  CHECK(cudaFreeMipmappedArray(mipmap));
  EXPECT(cudaGetSurfaceObjectResourceDesc(&reported, surface) &&
         cudaFreeArray(first) && cudaFreeMipmappedArray(mipmap));
}

void launch_on_peer_memory() {
  int *cells[2];
  for (int device : {1, 0}) {
    CHECK(cudaSetDevice(device));
    CHECK(cudaMalloc(cells + device, 4));
    CHECK(cudaMemset(cells[device], 0, 4));
    CHECK(cudaDeviceSynchronize());
  }
  CHECK(cudaDeviceEnablePeerAccess(1, 0));
  cudaLaunchAttribute hint = {cudaLaunchAttributePriority};
  const cudaLaunchConfig_t configuration = {1, 1, 0, nullptr, &hint, 1};
  char sign = -3;
  void *arguments[] = {&sign, cells + 1};
  CHECK(cudaProfilerStop());
  CHECK(cudaLaunchKernelExC(&configuration, (void *)add, arguments));
  CHECK(cudaProfilerStart());
  cudaMemcpy3DPeerParms copy = {};
  copy.srcPtr = {cells[1], 4, 4, 1}, copy.srcDevice = 1;
  copy.dstPtr = {cells[0], 4, 4, 1}, copy.extent = {4, 1, 1};
  CHECK(cudaMemcpy3DPeer(&copy));
  EXPECT_EQ(read_cell(cells[0]), -3);
  CHECK(cudaDeviceDisablePeerAccess(1));
  EXPECT_EQ(cudaDeviceDisablePeerAccess(1), cudaErrorPeerAccessNotEnabled);
}

// A plain copy between devices follows the work queued on both.
void copy_follows_peer() {
  int *cells[2];
  for (int device : {0, 1}) {
    CHECK(cudaSetDevice(device));
    CHECK(cudaMalloc(cells + device, 4));
  }
  CHECK(cudaLaunchHostFunc(nullptr, [](void *) { usleep(20000); }, nullptr));
  CHECK(cudaMemsetAsync(cells[1], 1, 4));
  CHECK(cudaSetDevice(0));
  CHECK(cudaMemcpyPeer(cells[0], 0, cells[1], 1, 4));
  EXPECT_EQ(read_cell(cells[0]), 0x01010101);
}

void about_a_kernel() {
  const char *name;
  size_t offset, bytes;
  int blocks;
  CHECK(cudaFuncGetName(&name, (void *)add));
  CHECK(cudaFuncGetParamInfo((void *)add, 1, &offset, &bytes));
  EXPECT(!std::strcmp(name, "add") && offset == 8 && bytes == 8);
  CHECK(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, (void *)add, 1, 32));
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add, 32, bytes));
  EXPECT(blocks >= 1);
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add, 32,
                                                      bytes + 1));
  EXPECT_EQ(blocks, 0);
}

int main() {
  setenv("HIPPARCOS_DEVICE", "cpu,cpu", 1);
  contexts();
  virtual_memory();
  arrays();
  launch_on_peer_memory();
  copy_follows_peer();
  about_a_kernel();
  std::puts("ok");
}
