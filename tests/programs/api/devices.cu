// Properties, limits, kernel attributes, stream states, failures and resets.
#include "check.h"
#include <atomic>
#include <cstring>
#include <thread>

__device__ int counter = 5;

__global__ void __launch_bounds__(256) reverse(int *out) {
  __shared__ int fixed[16];
  extern __shared__ int dynamic[];
  fixed[threadIdx.x % 16] = 1;
  dynamic[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] =
      dynamic[blockDim.x - 1 - threadIdx.x] * fixed[out[99] % 16];
}

__global__ void count() { atomicAdd(&counter, 1); }

__global__ void fail() { __trap(); }

int attribute(cudaDeviceAttr name) {
  int value;
  CHECK(cudaDeviceGetAttribute(&value, name, 0));
  return value;
}

void properties(const cudaDeviceProp &device) {
  EXPECT(device.name[0] && device.totalGlobalMem > 0 && device.major >= 8);
  EXPECT_EQ(device.warpSize, 32);
  EXPECT_EQ(attribute(cudaDevAttrWarpSize), 32);
  EXPECT_EQ(attribute(cudaDevAttrMaxBlockDimZ), device.maxThreadsDim[2]);
  EXPECT_EQ(attribute(cudaDevAttrMultiProcessorCount),
            device.multiProcessorCount);
  EXPECT_EQ(size_t(attribute(cudaDevAttrMaxSharedMemoryPerBlock)),
            device.sharedMemPerBlock);
  EXPECT_EQ(attribute(cudaDevAttrMemoryPoolsSupported),
            device.memoryPoolsSupported);
  int number = -1, version;
  char bus[32];
  CHECK(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  CHECK(cudaDeviceGetByPCIBusId(&number, bus));
  EXPECT_EQ(number, 0);
  number = -1;
  CHECK(cudaChooseDevice(&number, &device));
  CHECK(cudaSetDevice(number));
  CHECK(cudaGetDevice(&number));
  EXPECT_EQ(number, 0);
  CHECK(cudaRuntimeGetVersion(&version));
  EXPECT_EQ(version, CUDART_VERSION);
  CHECK(cudaDriverGetVersion(&version));
  EXPECT(version > 0);
  CHECK(cudaDeviceCanAccessPeer(&number, 0, 0));
  EXPECT_EQ(number, 0);
  EXPECT(
      !std::strcmp(cudaGetErrorName(cudaErrorNotReady), "cudaErrorNotReady"));
  EXPECT(!std::strcmp(cudaGetErrorString(cudaErrorInvalidValue),
                      "invalid argument"));
}

void settings() {
  unsigned flags;
  CHECK(cudaSetDeviceFlags(cudaDeviceScheduleYield));
  CHECK(cudaGetDeviceFlags(&flags));
  EXPECT_EQ(flags & cudaDeviceScheduleMask, unsigned(cudaDeviceScheduleYield));
  EXPECT_EQ(cudaSetDeviceFlags(0x7000), cudaErrorInvalidValue);
  size_t value;
  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  CHECK(cudaDeviceGetLimit(&value, cudaLimitStackSize));
  EXPECT_EQ(value, 4096u);
  cudaFuncCache cache;
  CHECK(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  CHECK(cudaDeviceGetCacheConfig(&cache));
  EXPECT_EQ(cache, cudaFuncCachePreferL1);
  CHECK(cudaFuncSetCacheConfig(reverse, cudaFuncCachePreferShared));
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
}

void kernels(const cudaDeviceProp &device) {
  cudaFuncAttributes kernel;
  CHECK(cudaFuncGetAttributes(&kernel, reverse));
  EXPECT_EQ(kernel.maxThreadsPerBlock, 256);
  EXPECT(kernel.sharedSizeBytes <= 64);
  int blocks, threads;
  CHECK(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, reverse, 0, 128));
  EXPECT(blocks >= device.multiProcessorCount && threads > 0 && threads <= 128);
  CHECK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(
      &blocks, &threads, reverse,
      [](int size) { return size > 64 ? 1 << 20 : 0; }));
  EXPECT(threads > 0 && threads <= 64);
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, reverse, 64, 0));
  EXPECT(blocks > 0);
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, reverse,
                                                               64, 1 << 20, 0));
  EXPECT_EQ(blocks, 0);

  int *cells, out[32];
  CHECK(cudaMalloc(&cells, 400));
  CHECK(cudaMemset(cells, 0, 400));
  const int most = device.sharedMemPerBlockOptin - 1024;
  const auto opt_in = cudaFuncAttributeMaxDynamicSharedMemorySize;
  EXPECT_EQ(cudaFuncSetAttribute(reverse, opt_in, most + 2048),
            cudaErrorInvalidValue);
  CHECK(cudaFuncSetAttribute(reverse, opt_in, most));
  void *arguments[] = {&cells};
  CHECK(cudaLaunchKernel(reverse, 1, 32, arguments, most));
  CHECK(cudaMemcpy(out, cells, sizeof out, cudaMemcpyDeviceToHost));
  EXPECT(out[0] == 31 && out[31] == 0);
  if (device.cooperativeLaunch)
    EXPECT_EQ(cudaLaunchCooperativeKernel(reverse, 1 << 20, 32, arguments, 128),
              cudaErrorCooperativeLaunchTooLarge);
  cudaGetLastError();
}

std::atomic<bool> released;

void CUDART_CB hold(void *) {
  while (!released)
    std::this_thread::yield();
}

void streams() {
  int least, greatest, priority;
  unsigned flags;
  cudaStream_t held, other;
  cudaEvent_t event, untimed;
  CHECK(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  CHECK(cudaStreamCreateWithPriority(&other, cudaStreamNonBlocking, -100));
  CHECK(cudaStreamGetPriority(other, &priority));
  CHECK(cudaStreamGetFlags(other, &flags));
  EXPECT(priority == greatest && greatest < least &&
         flags == cudaStreamNonBlocking);
  CHECK(cudaStreamCreate(&held));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  float time;
  EXPECT_EQ(cudaEventElapsedTime(&time, event, event),
            cudaErrorInvalidResourceHandle);
  count<<<1, 1, 0, other>>>(); // Loading a kernel may wait for the device.
  CHECK(cudaStreamSynchronize(other));
  cudaGetLastError();

  CHECK(cudaLaunchHostFunc(held, hold, nullptr));
  CHECK(cudaEventRecord(event, held));
  EXPECT_EQ(cudaStreamQuery(held), cudaErrorNotReady);
  EXPECT_EQ(cudaStreamQuery(nullptr), cudaErrorNotReady);
  EXPECT_EQ(cudaEventQuery(event), cudaErrorNotReady);
  EXPECT_EQ(cudaEventElapsedTime(&time, event, event), cudaErrorNotReady);
  std::thread waiter([&] { CHECK(cudaStreamSynchronize(held)); });
  count<<<1, 1, 0, other>>>(); // A thread that waits holds up no other.
  CHECK(cudaEventRecord(untimed, other));
  CHECK(cudaEventSynchronize(untimed));
  released = true;
  waiter.join();
  CHECK(cudaStreamQuery(held));
  EXPECT_EQ(cudaEventElapsedTime(&time, event, untimed),
            cudaErrorInvalidResourceHandle);
  cudaGetLastError();
}

int read_counter() {
  int value;
  CHECK(cudaMemcpyFromSymbol(&value, counter, sizeof value));
  return value;
}

void reset_and_failure() {
  EXPECT_EQ(read_counter(), 7);
  CHECK(cudaDeviceReset());
  count<<<1, 3>>>();
  EXPECT_EQ(read_counter(), 8);
  fail<<<1, 1>>>();
  void *memory;
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorLaunchFailure);
  EXPECT_EQ(cudaMalloc(&memory, 1), cudaErrorLaunchFailure);
}

int main() {
  cudaDeviceProp device;
  CHECK(cudaGetDeviceProperties(&device, 0));
  properties(device);
  settings();
  kernels(device);
  streams();
  reset_and_failure();
  std::puts("ok");
}
