// A Vulkan loader that passes calls on to $REAL_LOADER, and reports a lost
// device from the function $LOSING, once the program has set that variable.
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace {

using Function = int (*)(void *, void *, void *, void *);
using Finder = void *(*)(void *, const char *);

constexpr int kDeviceLost = -4;
constexpr const char *kNames[] = {"vkQueueSubmit", "vkWaitSemaphores",
                                  "vkGetSemaphoreCounterValue"};
Function real_functions[3];
Finder real_device_finder;

// It tells of the loss once only, so that a runtime that forgets it is caught.
template <int which> int call(void *a, void *b, void *c, void *d) {
  static bool has_told;
  const char *losing = std::getenv("LOSING");
  if (has_told || !losing || std::strcmp(losing, kNames[which]))
    return real_functions[which](a, b, c, d);
  has_told = true;
  return kDeviceLost;
}

void *find_for_device(void *device, const char *name) {
  const Function own[] = {call<0>, call<1>, call<2>};
  void *real = real_device_finder(device, name);
  for (int which = 0; which < 3; ++which)
    if (!std::strcmp(name, kNames[which])) {
      real_functions[which] = reinterpret_cast<Function>(real);
      return reinterpret_cast<void *>(own[which]);
    }
  return real;
}

} // namespace

extern "C" void *vkGetInstanceProcAddr(void *instance, const char *name) {
  static const auto find = reinterpret_cast<Finder>(dlsym(
      dlopen(std::getenv("REAL_LOADER"), RTLD_NOW), "vkGetInstanceProcAddr"));
  if (std::strcmp(name, "vkGetDeviceProcAddr"))
    return find(instance, name);
  real_device_finder = reinterpret_cast<Finder>(find(instance, name));
  return reinterpret_cast<void *>(find_for_device);
}
