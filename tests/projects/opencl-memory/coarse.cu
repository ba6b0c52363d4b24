// What a device with only coarse-grained memory does with pinned and managed memory.
#include "check.h"

__global__ void add(int *value, int amount) { *value += amount; }

__global__ void await(volatile int *flag, int *result) {
  while (!*flag) {
  }
  *result = *flag;
}

void pinned_memory(int *on_device) {
  int *pinned, *mapped, can_map;
  CHECK(cudaDeviceGetAttribute(&can_map, cudaDevAttrCanMapHostMemory, 0));
  EXPECT_EQ(can_map, 0);
  CHECK(cudaMallocHost(&pinned, 2 * sizeof(int)));
  CHECK(cudaMemsetAsync(pinned, 1, sizeof(int)));
  CHECK(cudaMemcpyAsync(on_device, pinned, sizeof(int), cudaMemcpyDefault));
  add<<<1, 1>>>(on_device, 1);
  CHECK(cudaMemcpyAsync(pinned + 1, on_device, sizeof(int), cudaMemcpyDefault));
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(pinned[1], 0x01010102);
  add<<<1, 1>>>(pinned + 1, 1);
  EXPECT_EQ(cudaGetLastError(), cudaErrorNotSupported);
  EXPECT_EQ(cudaHostGetDevicePointer(&mapped, pinned, 0),
            cudaErrorNotSupported);
  CHECK(cudaFreeHost(pinned));
}

void kernel_waits_for_its_caller(int *flag) {
  int *managed, seven = 7;
  cudaStream_t streams[2];
  for (cudaStream_t &stream : streams)
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cudaMallocManaged(&managed, sizeof(int)));
  CHECK(cudaMemset(flag, 0, sizeof(int)));
  CHECK(cudaDeviceSynchronize());
  await<<<1, 1, 0, streams[0]>>>(flag, managed);
  CHECK(cudaMemcpyAsync(flag, &seven, sizeof seven, cudaMemcpyDefault,
                        streams[1]));
  add<<<1, 1, 0, streams[0]>>>(managed, 1);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(*managed, 8);
  CHECK(cudaFree(managed));
}

int main() {
  int *on_device;
  CHECK(cudaMalloc(&on_device, sizeof(int)));
  pinned_memory(on_device);
  std::fputs("step: managed memory\n", stderr);
  kernel_waits_for_its_caller(on_device);
}
