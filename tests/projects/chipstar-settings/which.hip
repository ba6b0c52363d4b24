// Runs a kernel, and prints the back end and the number of devices.
#include "check.h"

#include <hip/hip_interop.h>

__global__ void nothing() {}

int main() {
  int devices;
  uintptr_t handles[6];
  CHECK(hipGetDeviceCount(&devices));
  nothing<<<1, 1>>>();
  CHECK(hipGetLastError());
  CHECK(hipError_t(hipGetBackendNativeHandles(0, handles, nullptr)));
  std::printf("%s %d\n", reinterpret_cast<const char *>(handles[0]), devices);
}
