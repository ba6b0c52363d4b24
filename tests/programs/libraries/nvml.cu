// NVML describes the devices that the runtime has.
// flags: -lnvidia-ml
// ours-only: NVIDIA's library comes with its driver, and not with nvcc
// not-yet: zink Mesa states no clock rate, so ours is not the GPU's
#include "check.h"
#include <cstring>
#include <nvml.h>

int main() {
  unsigned count;
  EXPECT_EQ(nvmlDeviceGetCount(&count), NVML_ERROR_UNINITIALIZED);
  EXPECT_EQ(nvmlInit(), NVML_SUCCESS);
  int devices;
  CHECK(cudaGetDeviceCount(&devices));
  EXPECT(nvmlDeviceGetCount(&count) == NVML_SUCCESS &&
         count == unsigned(devices));

  cudaDeviceProp known;
  CHECK(cudaGetDeviceProperties(&known, 0));
  nvmlDevice_t device, same;
  EXPECT_EQ(nvmlDeviceGetHandleByIndex(count, &device),
            NVML_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(nvmlDeviceGetHandleByIndex(0, &device), NVML_SUCCESS);
  char text[NVML_DEVICE_NAME_V2_BUFFER_SIZE];
  EXPECT_EQ(nvmlDeviceGetName(device, text, 1), NVML_ERROR_INSUFFICIENT_SIZE);
  EXPECT(nvmlDeviceGetName(device, text, sizeof text) == NVML_SUCCESS &&
         std::strstr(known.name, text) == known.name);
  EXPECT_EQ(nvmlDeviceGetUUID(device, text, sizeof text), NVML_SUCCESS);
  EXPECT(std::strlen(text) == 40 &&
         nvmlDeviceGetHandleByUUID(text, &same) == NVML_SUCCESS &&
         same == device);
  CHECK(cudaDeviceGetPCIBusId(text, sizeof text, 0));
  EXPECT(nvmlDeviceGetHandleByPciBusId(text, &same) == NVML_SUCCESS &&
         same == device);
  EXPECT_EQ(nvmlDeviceGetHandleByPciBusId("ffff:ff:1f.0", &same),
            NVML_ERROR_NOT_FOUND);

  nvmlMemory_t memory;
  EXPECT_EQ(nvmlDeviceGetMemoryInfo(device, nullptr),
            NVML_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(nvmlDeviceGetMemoryInfo(device, &memory), NVML_SUCCESS);
  EXPECT(memory.total == known.totalGlobalMem &&
         memory.free + memory.used == memory.total);
  unsigned megahertz, milliwatts;
  EXPECT_EQ(nvmlDeviceGetMaxClockInfo(device, NVML_CLOCK_SM, &megahertz),
            NVML_SUCCESS);
  EXPECT_EQ(megahertz, unsigned(known.clockRate / 1000));
  EXPECT_EQ(nvmlDeviceGetPowerUsage(device, &milliwatts),
            std::strstr(known.name, "NVIDIA") ? NVML_SUCCESS
                                              : NVML_ERROR_NOT_SUPPORTED);

  EXPECT_EQ(nvmlShutdown(), NVML_SUCCESS);
  EXPECT_EQ(nvmlShutdown(), NVML_ERROR_UNINITIALIZED);
  std::puts("ok");
}
