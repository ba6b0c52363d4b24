// Launches one kernel through Level Zero, and breaks the rule that the argument
// names. The declarations are here so that the test needs no headers.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *Handle;
typedef struct {
  uint32_t tag;
  void *next;
  uint32_t fields[6];
} Description;
typedef struct {
  uint32_t tag;
  void *next;
  uint32_t format;
  size_t bytes;
  const void *code, *flags, *constants;
} ModuleDescription;
typedef struct {
  uint32_t tag;
  void *next;
  uint32_t flags;
  const char *name;
} KernelDescription;

int zeInit(int), zeDriverGet(int *, Handle *),
    zeDeviceGet(Handle, int *, Handle *),
    zeContextCreate(Handle, Description *, Handle *),
    zeCommandListCreateImmediate(Handle, Handle, Description *, Handle *),
    zeCommandListDestroy(Handle),
    zeCommandListAppendBarrier(Handle, Handle, int, Handle *),
    zeCommandListAppendLaunchKernel(Handle, Handle, int *, Handle, int,
                                    Handle *),
    zeEventPoolCreate(Handle, Description *, int, Handle *, Handle *),
    zeEventCreate(Handle, Description *, Handle *), zeEventDestroy(Handle),
    zeEventHostSignal(Handle), zeEventHostReset(Handle),
    zeEventHostSynchronize(Handle, uint64_t),
    zeMemAllocHost(Handle, Description *, size_t, size_t, void *),
    zeMemAllocDevice(Handle, Description *, size_t, size_t, Handle, void *),
    zeMemFree(Handle, void *),
    zeModuleCreate(Handle, Handle, ModuleDescription *, Handle *, Handle *),
    zeKernelCreate(Handle, KernelDescription *, Handle *),
    zeKernelDestroy(Handle), zeKernelSetGroupSize(Handle, int, int, int),
    zeKernelSetArgumentValue(Handle, int, size_t, void *),
    zeKernelSetIndirectAccess(Handle, int);

#define CALL(...)                                                              \
  if (__VA_ARGS__)                                                             \
  printf("%s is refused\n", #__VA_ARGS__), exit(1)

static Handle load_kernel(Handle context, Handle device) {
  static char code[1 << 16];
  size_t bytes = fread(code, 1, sizeof code, fopen("follow.spv", "rb"));
  Handle module, kernel;
  CALL(zeModuleCreate(context, device,
                      &(ModuleDescription){0x1b, 0, 0, bytes, code}, &module,
                      0));
  CALL(zeKernelCreate(module, &(KernelDescription){0x1d, 0, 0, "follow"},
                      &kernel));
  CALL(zeKernelSetGroupSize(kernel, 1, 1, 1));
  return kernel;
}

int main(int count, char **arguments) {
#define BREAKS(rule) (count > 1 && strcmp(arguments[1], rule) == 0)
  Handle driver, device, context, list, pool, gate, done;
  int one = 1, groups[] = {1, 1, 1}, *value, **cell;
  CALL(zeInit(1));
  CALL(zeDriverGet(&one, &driver));
  CALL(zeDeviceGet(driver, &one, &device));
  CALL(zeContextCreate(driver, &(Description){0xd}, &context));
  CALL(zeCommandListCreateImmediate(
      context, device, &(Description){0xe, 0, {0, 0, 2, 2}}, &list));
  CALL(
      zeEventPoolCreate(context, &(Description){0x10, 0, {1, 2}}, 0, 0, &pool));
  CALL(zeEventCreate(pool, &(Description){0x11, 0, {0, 4, 4}}, &gate));
  CALL(zeEventCreate(pool, &(Description){0x11, 0, {1, 4, 4}}, &done));
  CALL(zeMemAllocHost(context, &(Description){0x16}, 8, 8, &cell));
  if (BREAKS("touch")) {
    CALL(zeMemAllocDevice(context, &(Description){0x15}, 4, 4, device, &value));
  } else {
    CALL(zeMemAllocHost(context, &(Description){0x16}, 4, 4, &value));
  }
  *value = 0;
  *cell = value;

  Handle kernel = load_kernel(context, device);
  CALL(zeKernelSetArgumentValue(kernel, 0, sizeof cell, &cell));
  CALL(zeKernelSetIndirectAccess(kernel, BREAKS("flags")      ? 255
                                         : BREAKS("indirect") ? 0
                                                              : 1));
  // The launch cannot run before the host opens the gate.
  CALL(zeCommandListAppendLaunchKernel(list, kernel, groups, done, 1, &gate));
  if (BREAKS("reset"))
    zeEventHostReset(gate);
  if (BREAKS("signal"))
    zeCommandListAppendBarrier(list, done, 0, 0);
  if (BREAKS("event"))
    zeEventDestroy(done);
  if (BREAKS("list"))
    zeCommandListDestroy(list);
  if (BREAKS("kernel"))
    zeKernelDestroy(kernel);
  if (BREAKS("free"))
    zeMemFree(context, cell);
  CALL(zeEventHostSignal(gate));
  CALL(zeEventHostSynchronize(done, UINT64_MAX));
  return *value != 7;
}
