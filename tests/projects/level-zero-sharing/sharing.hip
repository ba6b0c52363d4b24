#include "check.h"

#include <hip/hip_interop.h>

#include <string>
#include <unistd.h>

// The declarations are here so that the test needs no headers.
using Handle = uintptr_t;
struct Description {
  uint32_t tag;
  void *next;
  uint32_t fields[6];
};
extern "C" {
int zeInit(int);
int zeDriverGet(int *, Handle *);
int zeDeviceGet(Handle, int *, Handle *);
int zeContextCreate(Handle, const Description &, Handle *);
int zeCommandListCreateImmediate(Handle, Handle, const Description &, Handle *);
int zeCommandListAppendMemoryCopy(Handle, void *, void *, size_t, Handle, int,
                                  Handle *);
int zeEventPoolCreate(Handle, const Description &, int, Handle *, Handle *);
int zeEventCreate(Handle, const Description &, Handle *);
}

__global__ void add(int *value, int amount) { *value += amount; }

int *zeroed_cells() {
  int *cells;
  CHECK(hipMalloc(&cells, 4 * sizeof(int)));
  CHECK(hipMemset(cells, 0, 4 * sizeof(int)));
  return cells;
}

int read(const int *cell) {
  int value;
  CHECK(hipMemcpy(&value, cell, sizeof value, hipMemcpyDefault));
  return value;
}

void adopt_own_list() {
  Handle table[6] = {Handle("level0")};
  int one = 1;
  EXPECT_EQ(zeInit(1), 0);
  EXPECT_EQ(zeDriverGet(&one, &table[1]), 0);
  EXPECT_EQ(zeDeviceGet(table[1], &one, &table[2]), 0);
  EXPECT_EQ(zeContextCreate(table[1], {0xd}, &table[3]), 0);
  EXPECT_EQ(zeCommandListCreateImmediate(
                table[3], table[2], {0xe, nullptr, {0, 0, 2, 2}}, &table[5]),
            0);
  // Nothing tells whether a fourth handle is a list or a queue.
  const Handle four[] = {table[1], table[2], table[3], table[5]};
  EXPECT_EQ(hipInitFromNativeHandles(four, 4), hipErrorNotSupported);
  EXPECT_EQ(hipGetLastError(), hipErrorNotSupported);
  EXPECT_EQ(hipInitFromNativeHandles(table, 6), 0);
  Handle seen[6];
  EXPECT_EQ(hipGetBackendNativeHandles(0, seen, nullptr), 0);
  EXPECT(seen[3] == table[3] && seen[5] == table[5]);
}

// A value passes from cell to cell, through both APIs in turn.
void take_turns() {
  Handle table[6], pool, copied;
  int count = 0, *cells = zeroed_cells();
  EXPECT_EQ(hipGetBackendNativeHandles(0, nullptr, &count), 0);
  EXPECT_EQ(count, 6);
  EXPECT_EQ(hipGetBackendNativeHandles(0, table, nullptr), 0);
  const Handle context = table[3], list = table[5];
  const auto pass_on = [&](int from, Handle signal, int waits, Handle *events) {
    EXPECT_EQ(zeCommandListAppendMemoryCopy(list, cells + from + 1,
                                            cells + from, sizeof(int), signal,
                                            waits, events),
              0);
  };
  EXPECT_EQ(zeEventPoolCreate(context, {0x10, nullptr, {1, 1}}, 0, 0, &pool),
            0);
  EXPECT_EQ(zeEventCreate(pool, {0x11, nullptr, {0, 4, 4}}, &copied), 0);
  hipStream_t apart, blocking;
  hipEvent_t added;
  CHECK(hipStreamCreateWithFlags(&apart, hipStreamNonBlocking));
  CHECK(hipStreamCreate(&blocking));
  CHECK(hipEventCreate(&added));

  add<<<1, 1>>>(cells, 1);
  pass_on(0, copied, 0, nullptr);
  CHECK(hipStreamWaitEvent(
      apart, hipEvent_t(hipGetHipEventFromNativeEvent((void *)copied)), 0));
  add<<<1, 1, 0, apart>>>(cells + 1, 10);
  CHECK(hipEventRecord(added, apart));
  Handle native = Handle(hipGetNativeEventFromHipEvent(added));
  pass_on(1, 0, 1, &native);
  CHECK(hipDeviceSynchronize());
  // A blocking stream follows commands that only the native list knows of.
  pass_on(2, 0, 0, nullptr);
  add<<<1, 1, 0, blocking>>>(cells + 3, 100);
  CHECK(hipStreamSynchronize(blocking));
  EXPECT_EQ(read(cells + 3), 111);
}

__global__ void await(volatile int *flag) {
  while (!*flag) {
  }
}

// The runtime has not heard of the commands in a shared list.
void native_commands_count() {
  Handle table[6];
  hipStream_t shared, other;
  int *cells = zeroed_cells(), *pinned;
  CHECK(hipHostMalloc(&pinned, 2 * sizeof(int)));
  CHECK(hipStreamCreateWithFlags(&shared, hipStreamNonBlocking));
  CHECK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
  EXPECT_EQ(hipGetBackendNativeHandles(Handle(shared), table, nullptr), 0);
  const auto copy = [&](int *to, int *from, int waits, Handle *events) {
    EXPECT_EQ(zeCommandListAppendMemoryCopy(table[5], to, from, sizeof(int), 0,
                                            waits, events),
              0);
  };

  const auto set_late = [](void *cell) {
    usleep(100'000), *static_cast<int *>(cell) = 42;
  };
  CHECK(hipLaunchHostFunc(shared, set_late, pinned));
  copy(cells, pinned, 0, nullptr);
  CHECK(hipDeviceSynchronize());
  EXPECT_EQ(read(cells), 42);
  EXPECT_EQ(hipStreamWaitValue32(shared, cells, 1, hipStreamWaitValueEq),
            hipErrorNotSupported);

  hipEvent_t released;
  CHECK(hipEventCreate(&released));
  await<<<1, 1, 0, other>>>(pinned + 1);
  CHECK(hipEventRecord(released, other));
  Handle native = Handle(hipGetNativeEventFromHipEvent(released));
  CHECK(hipStreamSynchronize(shared));
  copy(pinned, cells + 1, 1, &native);
  EXPECT_EQ(hipStreamQuery(shared), hipErrorNotReady);
  __atomic_store_n(pinned + 1, 1, __ATOMIC_RELEASE);
  while (hipStreamQuery(shared) == hipErrorNotReady)
    usleep(1000);
  EXPECT_EQ(*pinned, 0);
}

void export_to_child(const std::string &program) {
  int *cells = zeroed_cells();
  add<<<1, 1>>>(cells + 2, 5);
  CHECK(hipDeviceSynchronize());
  hipIpcMemHandle_t handle;
  CHECK(hipIpcGetMemHandle(&handle, cells));
  void *again;
  EXPECT_EQ(hipIpcOpenMemHandle(&again, handle, hipIpcMemLazyEnablePeerAccess),
            hipErrorInvalidValue);
  FILE *child = popen((program + " import").c_str(), "w");
  std::fwrite(&handle, sizeof handle, 1, child);
  EXPECT_EQ(pclose(child), 0);
  EXPECT_EQ(read(cells + 2), 12);
  EXPECT_EQ(hipIpcCloseMemHandle(cells), hipErrorInvalidValue);
}

void import_from_parent() {
  hipIpcMemHandle_t handle;
  void *cells;
  EXPECT_EQ(std::fread(&handle, sizeof handle, 1, stdin), 1u);
  CHECK(hipIpcOpenMemHandle(&cells, handle, hipIpcMemLazyEnablePeerAccess));
  EXPECT_EQ(read(static_cast<int *>(cells) + 2), 5);
  add<<<1, 1>>>(static_cast<int *>(cells) + 2, 7);
  CHECK(hipIpcCloseMemHandle(cells));
}

int main(int, char **arguments) {
  const std::string part = arguments[1];
  if (part == "import")
    return import_from_parent(), 0;
  if (part == "adopt")
    adopt_own_list();
  part == "export" ? export_to_child(arguments[0]) : take_turns();
  if (part == "lend")
    native_commands_count();
  std::puts("ok");
}
