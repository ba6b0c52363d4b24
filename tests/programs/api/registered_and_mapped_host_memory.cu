// Registered and mapped host memory is one storage, whether reached by host
// code, kernels or copies.
#include "check.h"

constexpr int kCount = 2048, kStart = 100, kSpan = 64;

__global__ void double_each(int *values) { values[threadIdx.x] *= 2; }

void exercise(int *host) {
  int *device;
  CHECK(cudaHostGetDevicePointer((void **)&device, host, 0));
  cudaPointerAttributes attributes;
  CHECK(cudaPointerGetAttributes(&attributes, host + kStart));
  EXPECT_EQ(attributes.type, cudaMemoryTypeHost);

  for (int round = 0; round < 2; ++round) {
    for (int i = 0; i < kCount; ++i)
      host[i] = i + round;
    const int patch = -50;
    CHECK(cudaMemcpy(device + kStart + 1, &patch, sizeof patch,
                     cudaMemcpyDefault));
    double_each<<<1, kSpan>>>(device + kStart);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < kCount; ++i) {
      const int before = i == kStart + 1 ? patch : i + round;
      EXPECT_EQ(host[i],
                i >= kStart && i < kStart + kSpan ? 2 * before : before);
    }
    int read_back;
    host[7] = 777 + round;
    CHECK(cudaMemcpy(&read_back, device + 7, sizeof read_back,
                     cudaMemcpyDefault));
    EXPECT_EQ(read_back, 777 + round);
  }
}

int main() {
  const size_t bytes = kCount * sizeof(int);
  int *mapped;
  CHECK(cudaHostAlloc(&mapped, bytes, cudaHostAllocMapped));
  exercise(mapped);
  CHECK(cudaFreeHost(mapped));

  int *ordinary = static_cast<int *>(std::aligned_alloc(4096, bytes));
  CHECK(cudaHostRegister(ordinary, bytes, cudaHostRegisterMapped));
  exercise(ordinary);
  EXPECT_EQ(cudaHostRegister(ordinary, bytes, cudaHostRegisterMapped),
            cudaErrorHostMemoryAlreadyRegistered);
  CHECK(cudaHostUnregister(ordinary));
  EXPECT_EQ(cudaHostUnregister(ordinary), cudaErrorHostMemoryNotRegistered);
  EXPECT_EQ(ordinary[kStart + 1], -100);
  std::free(ordinary);
  std::puts("ok");
}
