// A stand-in for NVIDIA's driver, for machines with no GPU. Its memory is the
// host's, its modules are their PTX, and a launch only prints what it was
// given.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <thread>

namespace {

int setting(const char *name, int otherwise) {
  const char *text = std::getenv(name);
  return text ? std::atoi(text) : otherwise;
}

template <class T, class V> int give(T *place, V value) {
  *place = T(value);
  return 0;
}

template <class T>
int fill(char *start, size_t pitch, T value, size_t width, size_t height) {
  for (size_t row = 0; row < height; ++row)
    for (size_t column = 0; column < width; ++column)
      std::memcpy(start + row * pitch + column * sizeof value, &value,
                  sizeof value);
  return 0;
}

struct Side {
  size_t origin_and_level[4];
  int memory_type;
  char *host, *device;
  void *array, *reserved;
  size_t pitch, height;

  char *row(size_t y, size_t z) const {
    return (memory_type == 1 ? host : device) + (z * height + y) * pitch;
  }
};

struct Copy {
  Side from, to;
  size_t width, height, depth;
};

using Text = std::string;
bool launched = false;
std::atomic<int> modules;

// Holds the program up until another thread has loaded that many.
void await_modules() {
  while (modules < setting("AWAITED_MODULES", 0))
    std::this_thread::yield();
}

} // namespace

#define SUCCEEDS(name)                                                         \
  int name() { return 0; }

// clang-format off
extern "C" {
SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuCtxSynchronize) SUCCEEDS(cuDeviceGetUuid_v2)
SUCCEEDS(cuDevicePrimaryCtxRetain) SUCCEEDS(cuEventCreate) SUCCEEDS(cuEventElapsedTime)
SUCCEEDS(cuEventRecord) SUCCEEDS(cuEventSynchronize)
SUCCEEDS(cuLaunchCooperativeKernel) SUCCEEDS(cuMemGetInfo_v2) SUCCEEDS(cuMemHostRegister_v2)
SUCCEEDS(cuMemHostUnregister) SUCCEEDS(cuMemPrefetchAsync) SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuCtxGetCurrent) SUCCEEDS(cuLaunchKernelEx) SUCCEEDS(cuOccupancyMaxActiveClusters)
SUCCEEDS(cuStreamCreateWithPriority) SUCCEEDS(cuStreamDestroy_v2) SUCCEEDS(cuStreamWaitEvent)

int cuInit() { return setting("INIT_STATUS", 0); }
int cuDriverGetVersion(int *version) { return give(version, setting("VERSION", 13000)); }
int cuGetErrorString(int, const char **text) { return give(text, "as the test asked"); }
int cuDeviceGetCount(int *count) { return give(count, 1); }
int cuDeviceGet(int *device, int index) { return give(device, index); }
int cuDeviceGetName(char *name, int size) { return !std::strncpy(name, "Stand-in", size); }
int cuDeviceTotalMem_v2(size_t *bytes) { return give(bytes, 1ull << 33); }
int cuDeviceGetAttribute(int *value, int attribute) {
  std::map<int, int> values = {{1, 1024}, {16, 8}, {39, 2048}, {75, setting("MAJOR", 9)}, {95, 1}, {97, 200000}};
  return give(value, values[attribute]);
}
int cuCtxSetLimit(int, size_t bytes) { return std::printf("stack of %zu\n", bytes) < 0; }
int cuEventQuery() { return setting("QUERY_STATUS", 0); }
int cuStreamSynchronize() { return launched ? setting("FAULT", 0) : 0; }

int cuMemAlloc_v2(void **memory, size_t bytes) { return posix_memalign(memory, 256, bytes) ? 2 : 0; }
int cuMemAllocManaged(void **memory, size_t bytes) { return cuMemAlloc_v2(memory, bytes); }
int cuMemHostAlloc(void **memory, size_t bytes) { return cuMemAlloc_v2(memory, bytes); }
int cuMemFree_v2(void *memory) { std::free(memory); return 0; }
int cuMemFreeHost(void *memory) { return cuMemFree_v2(memory); }
int cuMemHostGetDevicePointer_v2(void **on_device, void *on_host) { return give(on_device, on_host); }
int cuMemcpyAsync(void *to, const void *from, size_t bytes) { await_modules(); return !std::memcpy(to, from, bytes); }
int cuMemcpy3DAsync_v2(const Copy *copy) {
  for (size_t z = 0; z < copy->depth; ++z)
    for (size_t y = 0; y < copy->height; ++y)
      std::memcpy(copy->to.row(y, z), copy->from.row(y, z), copy->width);
  return 0;
}
int cuMemsetD8Async(char *to, char value, size_t count) { return fill(to, 0, value, count, 1); }
int cuMemsetD16Async(char *to, short value, size_t count) { return fill(to, 0, value, count, 1); }
int cuMemsetD32Async(char *to, int value, size_t count) { return fill(to, 0, value, count, 1); }
int cuMemsetD2D8Async(char *to, size_t pitch, char value, size_t x, size_t y) { return fill(to, pitch, value, x, y); }
int cuMemsetD2D16Async(char *to, size_t pitch, short value, size_t x, size_t y) { return fill(to, pitch, value, x, y); }
int cuMemsetD2D32Async(char *to, size_t pitch, int value, size_t x, size_t y) { return fill(to, pitch, value, x, y); }

int cuModuleLoadDataEx(Text **module, const char *ptx) {
  FILE *record = std::fopen("loaded.ptx", "a");
  std::fputs(ptx, record);
  const int status = std::fclose(record) + give(module, new Text(ptx));
  ++modules;
  return status;
}
int cuModuleGetGlobal_v2(void *, void *, Text *module, const char *name) {
  return module->find(name) == Text::npos ? 500 : 0;
}
int cuModuleGetFunction(Text **function, Text *module, const char *name) {
  return module->find(".entry " + Text(name) + "(") == Text::npos ? 500 : give(function, module);
}
// Code with no launch bounds is taken to need too many registers for large blocks.
int cuFuncGetAttribute(int *value, int attribute, Text *function) {
  return give(value, attribute != 0 ? 0 : function->find(".maxntid") == Text::npos ? 512 : 1024);
}
int cuFuncSetAttribute(Text *, int, int bytes) { return std::printf("allow %d shared\n", bytes) < 0; }
int cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks) { return give(blocks, 1); }
int cuLaunchKernel(Text *function, int blocks, int, int, int threads, int, int, int shared, void *, int **parameters) {
  launched = true;
  const char *bounds = function->find(".maxntid") == Text::npos ? "unbounded" : "bounded";
  return std::printf("launch %s <<<%d, %d, %d>>>(%d, ...)\n", bounds, blocks, threads, shared, *parameters[0]) < 0;
}

// A graph is a text, with a letter for each node and the number of those before it.
int cuGraphCreate(Text **graph) { return give(graph, new Text); }
int cuGraphDestroy(Text *graph) { delete graph; return 0; }
int cuGraphExecDestroy(Text *graph) { return cuGraphDestroy(graph); }
int cuGraphInstantiateWithFlags(Text **made, Text *graph) { return setting("GRAPH_STATUS", 0) ?: give(made, new Text(*graph)); }
int cuGraphLaunch(Text *graph) { return std::printf("replay%s\n", graph->c_str()) < 0; }
#define NODE(name, letter) int name(void *, Text *graph, void *, size_t count) { return (*graph += " " letter + std::to_string(count)).empty(); }
NODE(cuGraphAddEmptyNode, "e") NODE(cuGraphAddKernelNode, "k") NODE(cuGraphAddMemcpyNode, "c") NODE(cuGraphAddMemsetNode, "f")
}
// clang-format on
