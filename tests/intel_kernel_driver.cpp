// Stands in for Linux's driver of an Intel GPU, well enough for Mesa's Vulkan
// driver to start and compile. It is preloaded, and nothing ever runs.
// INTEL_GPU_ID is the GPU's number on the PCI bus.
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <i915_drm.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>

namespace {

drmDevicePtr the_gpu() {
  // A shared mapping of this node is new memory, as a buffer's would be.
  static char node[] = "/dev/zero", *nodes[] = {node, node, node};
  static drmPciBusInfo bus = {0, 0, 2, 0};
  static drmPciDeviceInfo kind = {
      0x8086, uint16_t(std::strtol(std::getenv("INTEL_GPU_ID"), nullptr, 16))};
  static drmDevice gpu = {
      nodes, 1 << DRM_NODE_RENDER, DRM_BUS_PCI, {&bus}, {&kind}};
  return &gpu;
}

int parameter(int which) {
  switch (which) {
  case I915_PARAM_MMAP_GTT_VERSION:
    return 4;
  case I915_PARAM_CS_TIMESTAMP_FREQUENCY:
    return 19200000;
  default:
    return 1;
  }
}

// An answer is a head and a list. A question with no room asks for its size.
template <class Head, class Item, size_t count>
void reply(drm_i915_query_item &question, const Head &head,
           const Item (&list)[count]) {
  if (char *room = reinterpret_cast<char *>(question.data_ptr)) {
    std::memcpy(room, &head, sizeof head);
    std::memcpy(room + sizeof head, list, sizeof list);
  }
  question.length = sizeof head + sizeof list;
}

void describe(drm_i915_query_item &question) {
  constexpr __u64 memory = 8ull << 30;
  switch (question.query_id) {
  case DRM_I915_QUERY_TOPOLOGY_INFO:
  case DRM_I915_QUERY_GEOMETRY_SUBSLICES:
    // The masks of one slice, of its two parts, and of their 16 units each.
    return reply(question,
                 drm_i915_query_topology_info{0, 1, 2, 16, 1, 1, 2, 2},
                 (const uint8_t[]){1, 3, 0xff, 0xff, 0xff, 0xff});
  case DRM_I915_QUERY_ENGINE_INFO:
    return reply(question, drm_i915_query_engine_info{1},
                 (const drm_i915_engine_info[]){{{I915_ENGINE_CLASS_RENDER}}});
  case DRM_I915_QUERY_MEMORY_REGIONS:
    return reply(question, drm_i915_query_memory_regions{1},
                 (const drm_i915_memory_region_info[]){
                     {{I915_MEMORY_CLASS_SYSTEM}, 0, memory, memory}});
  default:
    question.length = -EINVAL;
  }
}

template <class Arguments> Arguments &as(void *arguments) {
  return *static_cast<Arguments *>(arguments);
}

int answer(unsigned long request, void *arguments) {
  static std::atomic<uint32_t> next_handle = 1;
  switch (request) {
  case DRM_IOCTL_GET_CAP:
    as<drm_get_cap>(arguments).value = 1;
    break;
  case DRM_IOCTL_I915_GETPARAM:
    *as<drm_i915_getparam>(arguments).value =
        parameter(as<drm_i915_getparam>(arguments).param);
    break;
  case DRM_IOCTL_SYNCOBJ_CREATE:
    as<drm_syncobj_create>(arguments).handle = next_handle++;
    break;
  case DRM_IOCTL_I915_GEM_CREATE:
  case DRM_IOCTL_I915_GEM_CREATE_EXT:
    as<drm_i915_gem_create>(arguments).handle = next_handle++;
    break;
  case DRM_IOCTL_I915_GEM_USERPTR:
    as<drm_i915_gem_userptr>(arguments).handle = next_handle++;
    break;
  case DRM_IOCTL_I915_QUERY:
    // Mesa asks one question at a time.
    describe(*reinterpret_cast<drm_i915_query_item *>(
        as<drm_i915_query>(arguments).items_ptr));
    break;
  case DRM_IOCTL_I915_GEM_CONTEXT_GETPARAM:
    as<drm_i915_gem_context_param>(arguments).value = 1ull << 48;
    break;
  }
  return 0;
}

} // namespace

extern "C" {

int drmGetDevices2(uint32_t, drmDevicePtr devices[], int room) {
  if (devices && room > 0)
    devices[0] = the_gpu();
  return 1;
}

int drmGetDevice2(int, uint32_t, drmDevicePtr *device) {
  *device = the_gpu();
  return 0;
}

drmVersionPtr drmGetVersion(int) {
  static char name[] = "i915";
  static drmVersion version = {1, 6, 0, sizeof name - 1, name};
  return &version;
}

void drmFreeDevice(drmDevicePtr *) {}
void drmFreeDevices(drmDevicePtr[], int) {}
void drmFreeVersion(drmVersionPtr) {}

int ioctl(int file, unsigned long request, ...) noexcept {
  va_list rest;
  va_start(rest, request);
  void *arguments = va_arg(rest, void *);
  va_end(rest);
  return _IOC_TYPE(request) == DRM_IOCTL_BASE
             ? answer(request, arguments)
             : syscall(SYS_ioctl, file, request, arguments);
}
}
