// The calls that HIP has and CUDA's runtime lacks.
#include "check.h"
#include <cstring>
#include <hip/hip_ext.h>

extern "C" __global__ void add(int *cell, int amount) {
  atomicAdd(cell, amount);
}

int *cell;
hipStream_t stream;

int read_cell() {
  int value;
  CHECK(hipMemcpyDtoH(&value, cell, 4));
  return value;
}

void devices() {
  hipDeviceProp_t all;
  hipDevice_t device;
  hipUUID uuid;
  char name[256];
  int major, minor;
  size_t bytes;
  CHECK(hipInit(0));
  CHECK(hipDeviceGet(&device, 0));
  CHECK(hipGetDeviceProperties(&all, device));
  CHECK(hipDeviceGetName(name, sizeof name, device));
  CHECK(hipDeviceGetUuid(&uuid, device));
  CHECK(hipDeviceComputeCapability(&major, &minor, device));
  CHECK(hipDeviceTotalMem(&bytes, device));
  EXPECT(!std::strcmp(name, all.name) && !std::memcmp(&uuid, &all.uuid, 16));
  EXPECT(major == all.major && minor == all.minor &&
         bytes == all.totalGlobalMem);
  EXPECT(!std::strcmp(all.gcnArchName, "spirv64") && all.arch.hasWarpShuffle &&
         !all.arch.hasDynamicParallelism);
  const char *text;
  CHECK(hipDrvGetErrorName(hipErrorAssert, &text));
  EXPECT(!std::strcmp(text, "hipErrorAssert"));
  CHECK(hipDrvGetErrorString(hipSuccess, &text));
  EXPECT(!std::strcmp(text, "no error") && hipApiName(0)[0]);
  EXPECT_EQ(hipExtStreamCreateWithCUMask(&stream, 0, nullptr),
            hipErrorNotSupported);
  EXPECT_EQ(hipExtGetLastError(), hipErrorNotSupported);
  CHECK(hipProfilerStop());
  CHECK(hipProfilerStart());
  unsigned mask[64];
  CHECK(hipExtStreamGetCUMask(stream, 64, mask));
  CHECK(hipStreamGetDevice(stream, &device));
  EXPECT(mask[0] & 1 && device == 0 && hipGetStreamDeviceId(stream) == 0);
}

void contexts() {
  hipCtx_t primary, made, found;
  unsigned flags;
  int number;
  CHECK(hipDevicePrimaryCtxRetain(&primary, 0));
  CHECK(hipDevicePrimaryCtxSetFlags(0, hipDeviceScheduleSpin));
  CHECK(hipDevicePrimaryCtxGetState(0, &flags, &number));
  EXPECT(flags == hipDeviceScheduleSpin && number == 1);
  CHECK(hipCtxCreate(&made, hipDeviceScheduleYield, 0));
  CHECK(hipCtxGetFlags(&flags));
  CHECK(hipCtxPushCurrent(primary));
  CHECK(hipCtxPopCurrent(&found));
  EXPECT(found == primary && flags == hipDeviceScheduleYield);
  CHECK(hipCtxGetCurrent(&found));
  CHECK(hipCtxGetDevice(&number));
  EXPECT(found == made && number == 0);
  CHECK(hipCtxGetApiVersion(made, &number));
  hipFuncCache_t cache;
  hipSharedMemConfig banks;
  CHECK(hipCtxSetCacheConfig(hipFuncCachePreferEqual));
  CHECK(hipCtxGetCacheConfig(&cache));
  CHECK(hipCtxSetSharedMemConfig(hipSharedMemBankSizeEightByte));
  CHECK(hipDeviceSetSharedMemConfig(hipSharedMemBankSizeEightByte));
  CHECK(hipFuncSetSharedMemConfig(add, hipSharedMemBankSizeEightByte));
  CHECK(hipCtxGetSharedMemConfig(&banks));
  CHECK(hipDeviceGetSharedMemConfig(&banks));
  EXPECT(cache == hipFuncCachePreferEqual &&
         banks == hipSharedMemBankSizeFourByte);
  CHECK(hipCtxSynchronize());
  CHECK(hipCtxDestroy(made));
  EXPECT_EQ(hipCtxSetCurrent(made), hipErrorInvalidContext);
  CHECK(hipDevicePrimaryCtxRelease(0));
}

void copies() {
  unsigned in[4] = {1, 2, 3, 4}, *out, *memory;
  size_t pitch, bytes;
  CHECK(hipMemAllocHost((void **)&out, 64));
  CHECK(hipMemAllocPitch((void **)&memory, &pitch, 64, 2, 4));
  CHECK(hipMemcpyHtoD(memory, in, 8));
  CHECK(hipMemcpyHtoDAsync(memory + 2, in + 2, 8, stream));
  CHECK(hipMemcpyDtoD(memory + 4, memory + 3, 4));
  CHECK(hipMemcpyDtoDAsync(memory + 5, memory, 4, stream));
  CHECK(hipMemsetD8(memory + 6, 6, 4));
  CHECK(hipMemsetD8Async(memory + 7, 7, 4, stream));
  CHECK(hipMemsetD16(memory + 8, 8, 2));
  CHECK(hipMemsetD16Async(memory + 9, 9, 2, stream));
  CHECK(hipMemsetD32(memory + 10, 10, 1));
  CHECK(hipMemsetD32Async(memory + 11, 11, 1, stream));
  CHECK(hipMemcpyDtoHAsync(out, memory, 48, stream));
  CHECK(hipStreamSynchronize(stream));
  const unsigned want[] = {1,         2,         3,       4,       4,  1,
                           0x6060606, 0x7070707, 0x80008, 0x90009, 10, 11};
  EXPECT(!std::memcmp(out, want, sizeof want));

  // A column goes in by each of the calls that take a description, and comes
  // back.
  hip_Memcpy2D plane = {};
  plane.srcMemoryType = hipMemoryTypeHost, plane.srcHost = in,
  plane.srcPitch = 8;
  plane.dstMemoryType = hipMemoryTypeDevice, plane.dstDevice = memory,
  plane.dstPitch = pitch;
  plane.WidthInBytes = 4, plane.Height = 2;
  CHECK(hipMemcpyParam2D(&plane));
  plane.srcXInBytes = plane.dstXInBytes = 4;
  CHECK(hipMemcpyParam2DAsync(&plane, stream));
  plane.dstXInBytes = 8;
  CHECK(hipDrvMemcpy2DUnaligned(&plane));
  HIP_MEMCPY3D box = {};
  box.srcMemoryType = hipMemoryTypeDevice, box.srcDevice = memory,
  box.srcPitch = pitch, box.srcHeight = 1;
  box.dstMemoryType = hipMemoryTypeHost, box.dstHost = out;
  box.WidthInBytes = 12, box.Height = 1, box.Depth = 2;
  CHECK(hipDrvMemcpy3DAsync(&box, stream));
  box.dstHost = out + 6;
  CHECK(hipDrvMemcpy3D(&box));
  const unsigned columns[] = {1, 2, 2, 3, 4, 4, 1, 2, 2, 3, 4, 4};
  EXPECT(!std::memcmp(out, columns, sizeof columns));

  hipGraph_t graph;
  hipGraphNode_t fill, copy;
  hipGraphExec_t executable;
  const HIP_MEMSET_NODE_PARAMS sevens = {memory, pitch, 7, 4, 1, 2};
  CHECK(hipGraphCreate(&graph, 0));
  CHECK(hipDrvGraphAddMemsetNode(&fill, graph, nullptr, 0, &sevens, nullptr));
  CHECK(hipDrvGraphAddMemcpyNode(&copy, graph, &fill, 1, &box, nullptr));
  CHECK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(hipGraphLaunch(executable, stream));
  CHECK(hipStreamSynchronize(stream));
  EXPECT(out[6] == 7 && out[7] == 2 && out[9] == 7);

  void *base;
  CHECK(hipMemGetAddressRange(&base, &bytes, memory + 3));
  EXPECT(base == memory && bytes == 2 * pitch);
  CHECK(hipMemPtrGetInfo(out, &bytes));
  EXPECT_EQ(bytes, 64u);
  int on = 1, found = 0;
  CHECK(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  CHECK(hipPointerGetAttribute(&found, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
                               memory));
  hipPointer_attribute names[] = {HIP_POINTER_ATTRIBUTE_HOST_POINTER};
  void *values[] = {&base};
  CHECK(hipDrvPointerGetAttributes(1, names, values, out + 1));
  EXPECT(found == 1 && base == out + 1);
  CHECK(hipHostFree(out));
}

void values_in_memory() {
  unsigned long *signal;
  hipStream_t writer;
  CHECK(hipExtMallocWithFlags((void **)&signal, 8, hipMallocSignalMemory));
  CHECK(hipStreamCreateWithFlags(&writer, hipStreamNonBlocking));
  *signal = 0;
  CHECK(hipStreamWaitValue32(stream, signal, 5, hipStreamWaitValueGte));
  CHECK(hipStreamWriteValue64(stream, signal, 1ul << 40, 0));
  CHECK(hipStreamWaitValue64(writer, signal, 0, hipStreamWaitValueEq));
  EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  CHECK(hipStreamWriteValue32(writer, signal, 6, 0));
  CHECK(hipStreamSynchronize(stream));
  EXPECT_EQ(*signal, 1ul << 40);
}

void launches() {
  int amount = 1, value, blocks, threads;
  void *arguments[] = {&cell, &amount};
  hipEvent_t start, stop;
  hipFunction_t function;
  CHECK(hipEventCreate(&start));
  CHECK(hipEventCreate(&stop));
  CHECK(hipGetFuncBySymbol(&function, (void *)add));
  CHECK(hipMemset(cell, 0, 4));
  CHECK(hipConfigureCall(2, 3));
  CHECK(hipSetupArgument(&cell, 8, 0));
  CHECK(hipSetupArgument(&amount, 4, 8));
  CHECK(hipLaunchByPtr((void *)add));
  EXPECT_EQ(read_cell(), 6);
  hipExtLaunchKernelGGL(add, 1, 4, 0, stream, start, stop, 0, cell, 1.0);
  float time;
  CHECK(hipEventSynchronize(stop));
  CHECK(hipEventElapsedTime(&time, start, stop));
  CHECK(hipExtModuleLaunchKernel(function, 10, 1, 1, 5, 1, 1, 0, stream,
                                 arguments, nullptr));
  hipLaunchParams one = {(void *)add, 1, 1, arguments, 0, stream};
  CHECK(hipExtLaunchMultiKernelMultiDevice(&one, 1, 0));
  EXPECT_EQ(read_cell(), 21);
  CHECK(hipDeviceGetAttribute(&value, hipDeviceAttributeCooperativeLaunch, 0));
  const hipError_t cooperative = value ? hipSuccess : hipErrorNotSupported;
  hipFunctionLaunchParams other = {function, 1, 1, 1,      1,
                                   1,        1, 0, stream, arguments};
  EXPECT_EQ(hipLaunchCooperativeKernelMultiDevice(&one, 1, 0), cooperative);
  EXPECT_EQ(hipModuleLaunchCooperativeKernelMultiDevice(&other, 1, 0),
            cooperative);
  EXPECT_EQ(hipModuleLaunchCooperativeKernel(function, 1, 1, 1, 1, 1, 1, 0,
                                             stream, arguments),
            cooperative);
  EXPECT_EQ(read_cell(), 21 + 3 * value);

  EXPECT(!std::strcmp(hipKernelNameRef(function), "add"));
  EXPECT(!std::strcmp(hipKernelNameRefByPtr((void *)add, stream), "add"));
  CHECK(hipOccupancyMaxPotentialBlockSize(&blocks, &threads, (const void *)add,
                                          0, 64));
  CHECK(hipModuleOccupancyMaxPotentialBlockSizeWithFlags(&value, &threads,
                                                         function, 0, 64, 0));
  EXPECT(value == blocks && threads <= 64);
  CHECK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function,
                                                           64, 0));
  CHECK(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      &value, function, 64, 0, 0));
  EXPECT(value == blocks && blocks > 0);
  hipStreamCaptureStatus status;
  CHECK(hipStreamGetCaptureInfo(stream, &status, nullptr));
  EXPECT_EQ(status, hipStreamCaptureStatusNone);
}

int main() {
  CHECK(hipStreamCreate(&stream));
  CHECK(hipMalloc(&cell, 4));
  devices();
  contexts();
  copies();
  values_in_memory();
  launches();
  CHECK(hipDevicePrimaryCtxReset(0));
  EXPECT_EQ(hipStreamQuery(stream), hipErrorContextIsDestroyed);
  EXPECT_EQ(hipFree(cell), hipErrorInvalidValue);
  std::puts("ok");
}
