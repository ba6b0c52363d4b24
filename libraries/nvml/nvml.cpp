// NVML for every device. The runtime describes a device, and NVIDIA's own
// library reads the sensors of NVIDIA's GPUs.
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <nvml.h>
#include <string>
#include <strings.h>

namespace {

// How many calls of nvmlInit no nvmlShutdown has answered.
std::atomic<int> users;

// A handle is the device's number plus one.
struct Device {
  int number;
  cudaDeviceProp properties;

  nvmlDevice_t handle() const {
    return reinterpret_cast<nvmlDevice_t>(uintptr_t(number) + 1);
  }

  std::string uuid() const {
    std::string text = "GPU";
    for (int index = 0; index < 16; ++index) {
      const bool starts_group =
          index == 0 || (index >= 4 && index <= 10 && index % 2 == 0);
      char digits[3];
      std::snprintf(digits, sizeof digits, "%02x",
                    uint8_t(properties.uuid.bytes[index]));
      text.append(starts_group, '-').append(digits);
    }
    return text;
  }
};

int count_devices() {
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess ? count : 0;
}

template <class... Pointers> nvmlReturn_t check(const Pointers *...pointers) {
  if (users <= 0)
    return NVML_ERROR_UNINITIALIZED;
  return (... && pointers) ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

// Calls `answer` with the device, if the handle and the pointers are valid.
template <class Answer, class... Pointers>
nvmlReturn_t ask(nvmlDevice_t handle, Answer answer,
                 const Pointers *...pointers) {
  if (const nvmlReturn_t fault = check(pointers...))
    return fault;
  const uintptr_t number = reinterpret_cast<uintptr_t>(handle) - 1;
  if (number >= uintptr_t(count_devices()))
    return NVML_ERROR_INVALID_ARGUMENT;
  Device device{int(number), {}};
  if (cudaGetDeviceProperties(&device.properties, device.number) != cudaSuccess)
    return NVML_ERROR_UNKNOWN;
  return answer(device);
}

template <class Value, class Given> nvmlReturn_t give(Value *to, Given value) {
  *to = value;
  return NVML_SUCCESS;
}

nvmlReturn_t give_text(char *to, unsigned length, const std::string &text) {
  if (text.size() >= length)
    return NVML_ERROR_INSUFFICIENT_SIZE;
  std::memcpy(to, text.c_str(), text.size() + 1);
  return NVML_SUCCESS;
}

template <class Matches>
nvmlReturn_t find(nvmlDevice_t *found, Matches matches) {
  const auto take = [&](const Device &device) {
    return matches(device) ? give(found, device.handle())
                           : NVML_ERROR_NOT_FOUND;
  };
  nvmlReturn_t result = NVML_ERROR_NOT_FOUND;
  for (int number = 0;
       number < count_devices() && result == NVML_ERROR_NOT_FOUND; ++number)
    result = ask(Device{number, {}}.handle(), take);
  return result;
}

template <class... Arguments>
nvmlReturn_t call_in(void *library, const char *name, Arguments... arguments) {
  void *const function = library ? dlsym(library, name) : nullptr;
  return function ? reinterpret_cast<nvmlReturn_t (*)(Arguments...)>(function)(
                        arguments...)
                  : NVML_ERROR_NOT_SUPPORTED;
}

// It comes with NVIDIA's driver. Null where there is none.
void *nvidias_library() {
  static void *const library = [] {
    void *const opened =
        dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    return call_in(opened, "nvmlInit_v2") == NVML_SUCCESS ? opened : nullptr;
  }();
  return library;
}

template <class... Arguments>
nvmlReturn_t ask_nvidia(const Device &device, const char *name,
                        Arguments... arguments) {
  nvmlDevice_t theirs;
  if (call_in(nvidias_library(), "nvmlDeviceGetHandleByUUID",
              device.uuid().c_str(), &theirs) != NVML_SUCCESS)
    return NVML_ERROR_NOT_SUPPORTED;
  return call_in(nvidias_library(), name, theirs, arguments...);
}

nvmlReturn_t give_clock(const char *name, nvmlDevice_t handle,
                        nvmlClockType_t type, unsigned *megahertz) {
  const auto answer = [&](const Device &device) {
    if (const nvmlReturn_t result = ask_nvidia(device, name, type, megahertz);
        result != NVML_ERROR_NOT_SUPPORTED)
      return result;
    if (type == NVML_CLOCK_MEM)
      return give(megahertz, device.properties.memoryClockRate / 1000);
    if (type == NVML_CLOCK_SM || type == NVML_CLOCK_GRAPHICS)
      return give(megahertz, device.properties.clockRate / 1000);
    return type == NVML_CLOCK_VIDEO ? NVML_ERROR_NOT_SUPPORTED
                                    : NVML_ERROR_INVALID_ARGUMENT;
  };
  return ask(handle, answer, megahertz);
}

// The runtime tells only of the calling thread's device.
nvmlReturn_t give_memory(const Device &device, nvmlMemory_t *memory) {
  int before;
  size_t free = 0, total = 0;
  if (cudaGetDevice(&before) != cudaSuccess ||
      cudaSetDevice(device.number) != cudaSuccess)
    return NVML_ERROR_UNKNOWN;
  const cudaError_t asked = cudaMemGetInfo(&free, &total);
  if (cudaSetDevice(before) != cudaSuccess || asked != cudaSuccess)
    return NVML_ERROR_UNKNOWN;
  return give(memory, nvmlMemory_t{total, free, total - free});
}

nvmlReturn_t give_version(const char *name, char *version, unsigned length,
                          const char *own) {
  if (const nvmlReturn_t fault = check(version))
    return fault;
  const nvmlReturn_t result = call_in(nvidias_library(), name, version, length);
  return result == NVML_ERROR_NOT_SUPPORTED ? give_text(version, length, own)
                                            : result;
}

} // namespace

nvmlReturn_t nvmlInit_v2() {
  ++users;
  return NVML_SUCCESS;
}

nvmlReturn_t nvmlInitWithFlags(unsigned) { return nvmlInit_v2(); }

nvmlReturn_t nvmlShutdown() {
  int before = users;
  while (before > 0 && !users.compare_exchange_weak(before, before - 1)) {
  }
  return before > 0 ? NVML_SUCCESS : NVML_ERROR_UNINITIALIZED;
}

const char *nvmlErrorString(nvmlReturn_t result) {
  switch (result) {
  case NVML_SUCCESS:
    return "Success";
  case NVML_ERROR_UNINITIALIZED:
    return "nvmlInit has not been called";
  case NVML_ERROR_INVALID_ARGUMENT:
    return "an argument is not valid";
  case NVML_ERROR_NOT_SUPPORTED:
    return "this device does not tell that";
  case NVML_ERROR_NO_PERMISSION:
    return "the user may not ask that";
  case NVML_ERROR_NOT_FOUND:
    return "there is no such device or sample";
  case NVML_ERROR_INSUFFICIENT_SIZE:
    return "the buffer is too small";
  default:
    return "the driver has failed";
  }
}

nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *version) {
  return version && cudaDriverGetVersion(version) == cudaSuccess
             ? NVML_SUCCESS
             : NVML_ERROR_INVALID_ARGUMENT;
}

nvmlReturn_t nvmlSystemGetCudaDriverVersion_v2(int *version) {
  return nvmlSystemGetCudaDriverVersion(version);
}

// Without NVIDIA's driver, these are of the series that goes with CUDA 12.8.
nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned length) {
  return give_version(__func__, version, length, "570.0");
}

nvmlReturn_t nvmlSystemGetNVMLVersion(char *version, unsigned length) {
  return give_version(__func__, version, length, "12.570.0");
}

nvmlReturn_t nvmlDeviceGetCount_v2(unsigned *count) {
  const nvmlReturn_t fault = check(count);
  return fault ? fault : give(count, count_devices());
}

nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned index,
                                           nvmlDevice_t *found) {
  return ask(
      Device{int(index), {}}.handle(),
      [&](const Device &device) { return give(found, device.handle()); },
      found);
}

nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char *text,
                                              nvmlDevice_t *found) {
  if (const nvmlReturn_t fault = check(text, found))
    return fault;
  unsigned domain, bus, slot;
  if (std::sscanf(text, "%x:%x:%x", &domain, &bus, &slot) != 3)
    return NVML_ERROR_INVALID_ARGUMENT;
  return find(found, [&](const Device &device) {
    const cudaDeviceProp &own = device.properties;
    return own.pciDomainID == int(domain) && own.pciBusID == int(bus) &&
           own.pciDeviceID == int(slot);
  });
}

nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *found) {
  if (const nvmlReturn_t fault = check(uuid, found))
    return fault;
  return find(found, [&](const Device &device) {
    return strcasecmp(device.uuid().c_str(), uuid) == 0;
  });
}

nvmlReturn_t nvmlDeviceGetBrand(nvmlDevice_t handle, nvmlBrandType_t *brand) {
  const auto answer = [&](const Device &device) {
    const nvmlReturn_t result = ask_nvidia(device, "nvmlDeviceGetBrand", brand);
    return result == NVML_ERROR_NOT_SUPPORTED ? give(brand, NVML_BRAND_UNKNOWN)
                                              : result;
  };
  return ask(handle, answer, brand);
}

nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t handle, nvmlClockType_t type,
                                    unsigned *megahertz) {
  return give_clock(__func__, handle, type, megahertz);
}

nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t handle,
                                       nvmlClockType_t type,
                                       unsigned *megahertz) {
  return give_clock(__func__, handle, type, megahertz);
}

nvmlReturn_t nvmlDeviceGetComputeMode(nvmlDevice_t handle,
                                      nvmlComputeMode_t *mode) {
  return ask(
      handle,
      [&](const Device &device) {
        return give(mode, nvmlComputeMode_t(device.properties.computeMode));
      },
      mode);
}

nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t handle, int *major,
                                                int *minor) {
  const auto answer = [&](const Device &device) {
    *major = device.properties.major;
    return give(minor, device.properties.minor);
  };
  return ask(handle, answer, major, minor);
}

nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t handle, unsigned *index) {
  return ask(
      handle, [&](const Device &device) { return give(index, device.number); },
      index);
}

nvmlReturn_t nvmlDeviceGetMemoryBusWidth(nvmlDevice_t handle, unsigned *bits) {
  return ask(
      handle,
      [&](const Device &device) {
        return give(bits, device.properties.memoryBusWidth);
      },
      bits);
}

nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t handle,
                                     nvmlMemory_t *memory) {
  return ask(
      handle, [&](const Device &device) { return give_memory(device, memory); },
      memory);
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t handle, char *name,
                               unsigned length) {
  return ask(
      handle,
      [&](const Device &device) {
        return give_text(name, length,
                         std::string(device.properties.name)
                             .substr(0, NVML_DEVICE_NAME_BUFFER_SIZE - 1));
      },
      name);
}

nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t handle,
                                     nvmlPciInfo_t *place) {
  const auto answer = [&](const Device &device) {
    nvmlPciInfo_t own{};
    own.domain = device.properties.pciDomainID,
    own.bus = device.properties.pciBusID,
    own.device = device.properties.pciDeviceID;
    std::snprintf(own.busIdLegacy, sizeof own.busIdLegacy,
                  NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT, own.domain, own.bus,
                  own.device);
    std::snprintf(own.busId, sizeof own.busId, NVML_DEVICE_PCI_BUS_ID_FMT,
                  own.domain, own.bus, own.device);
    const nvmlReturn_t result =
        ask_nvidia(device, "nvmlDeviceGetPciInfo_v3", place);
    return result == NVML_ERROR_NOT_SUPPORTED ? give(place, own) : result;
  };
  return ask(handle, answer, place);
}

nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t handle, char *uuid,
                               unsigned length) {
  return ask(
      handle,
      [&](const Device &device) {
        return give_text(uuid, length, device.uuid());
      },
      uuid);
}

#define FORWARD(name, parameters, ...)                                         \
  nvmlReturn_t name parameters {                                               \
    return ask(device, [&](const Device &own) {                                \
      return ask_nvidia(own, #name, __VA_ARGS__);                              \
    });                                                                        \
  }
__HIPPARCOS_NVML_SENSORS(FORWARD)
