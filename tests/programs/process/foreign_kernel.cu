// A library holds NVIDIA's code, and ignores the status of its launch. The copy
// that follows must fail, and not return what the kernel never wrote.
// ours-only: NVIDIA's runtime reads the fat binary
// devices: cpu
// says: cannot run prebuilt_sum: its code could not be loaded
// unchecked: the device has failed, so nothing can be freed
#include "check.h"

extern "C" void **__cudaRegisterFatBinary(const void *);
extern "C" void __cudaRegisterFunction(void **, const void *, const char *);

static const unsigned fat_binary[16] = {0xba55ed50};
static const struct {
  unsigned magic = 0x466243b1, version = 1;
  const void *data = fat_binary, *unused = nullptr;
} wrapper;
static char stub;

int main() {
  __cudaRegisterFunction(__cudaRegisterFatBinary(&wrapper), &stub,
                         "prebuilt_sum");
  int *sum, result;
  CHECK(cudaMalloc(&sum, sizeof *sum));
  void *arguments[] = {&sum};
  (void)cudaLaunchKernel(static_cast<const void *>(&stub), 1, 1, arguments, 0,
                         nullptr);
  (void)cudaGetLastError();
  EXPECT_EQ(cudaMemcpy(&result, sum, sizeof result, cudaMemcpyDeviceToHost),
            cudaErrorNoKernelImageForDevice);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorNoKernelImageForDevice);
  std::puts("ok");
}
