// Programs size their launches by dividing by these figures, so none is zero,
// and they agree with one another.
#include "check.h"

__global__ void mark(int *out) { *out = 1; }

__global__ void hold_many_values(const double *in, double *out, int rounds) {
  double values[48];
#pragma unroll
  for (int index = 0; index < 48; index++)
    values[index] = in[index * blockDim.x + threadIdx.x];
  for (int round = 0; round < rounds; round++)
#pragma unroll
    for (int index = 0; index < 48; index++)
      values[index] *= values[(index + 7) % 48];
#pragma unroll
  for (int index = 0; index < 48; index++)
    out[index * blockDim.x + threadIdx.x] = values[index];
}

int attribute(cudaDeviceAttr which) {
  int value = 0;
  CHECK(cudaDeviceGetAttribute(&value, which, 0));
  return value;
}

void check_kernel(const void *kernel, const cudaDeviceProp &device) {
  cudaFuncAttributes facts;
  CHECK(cudaFuncGetAttributes(&facts, kernel));
  EXPECT(facts.numRegs > 0 && facts.maxThreadsPerBlock >= 128);
  EXPECT(facts.numRegs * facts.maxThreadsPerBlock <= device.regsPerBlock);
  for (int threads : {1, 32, 128})
    for (size_t shared : {0, 8 << 10}) {
      int blocks = 0;
      CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel,
                                                          threads, shared));
      EXPECT(blocks > 0 && blocks <= device.maxBlocksPerMultiProcessor);
      EXPECT(blocks * threads <= device.maxThreadsPerMultiProcessor);
      EXPECT(blocks * threads * facts.numRegs <= device.regsPerMultiprocessor);
      EXPECT(blocks * shared <= device.sharedMemPerMultiprocessor);
    }
}

int main() {
  for (cudaDeviceAttr which :
       {cudaDevAttrClockRate, cudaDevAttrMemoryClockRate,
        cudaDevAttrGlobalMemoryBusWidth, cudaDevAttrL2CacheSize,
        cudaDevAttrMaxPersistingL2CacheSize, cudaDevAttrMultiProcessorCount,
        cudaDevAttrMaxRegistersPerBlock,
        cudaDevAttrMaxRegistersPerMultiprocessor,
        cudaDevAttrMaxBlocksPerMultiprocessor, cudaDevAttrAsyncEngineCount,
        cudaDevAttrMaxSharedMemoryPerBlock,
        cudaDevAttrSingleToDoublePrecisionPerfRatio,
        cudaDevAttrTextureAlignment, cudaDevAttrTexturePitchAlignment,
        cudaDevAttrTotalConstantMemory, cudaDevAttrMemSyncDomainCount})
    if (attribute(which) <= 0)
      FAIL("attribute %d is %d", which, attribute(which));

  cudaDeviceProp device;
  size_t available, total;
  CHECK(cudaGetDeviceProperties(&device, 0));
  CHECK(cudaMemGetInfo(&available, &total));
  EXPECT(0 < available && available <= total && total == device.totalGlobalMem);
  EXPECT(device.maxThreadsPerBlock <= device.maxThreadsPerMultiProcessor);
  EXPECT(device.sharedMemPerBlock <= device.sharedMemPerBlockOptin);
  EXPECT(device.sharedMemPerBlockOptin + device.reservedSharedMemPerBlock <=
         device.sharedMemPerMultiprocessor);
  check_kernel((const void *)mark, device);
  check_kernel((const void *)hold_many_values, device);
  std::puts("ok");
}
