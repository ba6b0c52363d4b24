// Two processes share mapped memory and an event. A forked child is refused,
// and calls from exiting threads and exit handlers are safe.
// devices: cpu
#include "check.h"
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

__global__ void add(int *cells, int amount) { cells[threadIdx.x] += amount; }

const hipMemAllocationProp kShareable = {hipMemAllocationTypePinned,
                                         hipMemHandleTypePosixFileDescriptor,
                                         {hipMemLocationTypeDevice, 0}};
const hipMemAccessDesc kAccess = {kShareable.location,
                                  hipMemAccessFlagsProtReadWrite};

// Maps the same storage twice, side by side.
char *map_twice(hipMemGenericAllocationHandle_t memory, size_t bytes) {
  char *start;
  CHECK(hipMemAddressReserve((void **)&start, 2 * bytes, 1 << 20, nullptr, 0));
  EXPECT_EQ((size_t)start % (1 << 20), 0u);
  CHECK(hipMemMap(start, bytes, 0, memory, 0));
  EXPECT_EQ(hipMemMap(start, bytes, 0, memory, 0), hipErrorInvalidValue);
  CHECK(hipMemMap(start + bytes, bytes, 0, memory, 0));
  CHECK(hipMemRelease(memory));
  EXPECT_EQ(hipMemset(start, 0, 1), hipErrorInvalidValue);
  CHECK(hipMemSetAccess(start, 2 * bytes, &kAccess, 1));
  return start;
}

void slow(void *) { usleep(20000); }

// Gets the memory as its standard input, and the event through that memory.
int second_process(size_t bytes) {
  hipMemGenericAllocationHandle_t memory;
  hipIpcEventHandle_t ticket;
  hipEvent_t event;
  CHECK(hipMemImportFromShareableHandle(&memory, (void *)STDIN_FILENO,
                                        hipMemHandleTypePosixFileDescriptor));
  char *start = map_twice(memory, bytes);
  CHECK(hipMemcpy(&ticket, start + 64, sizeof ticket, hipMemcpyDefault));
  CHECK(hipIpcOpenEventHandle(&event, ticket));
  CHECK(hipStreamWaitEvent(nullptr, event));
  add<<<1, 1>>>((int *)start, 20);
  return hipDeviceSynchronize();
}

template <class Child> void in_child(Child child) {
  const pid_t process = fork();
  if (process == 0)
    std::exit(child());
  int status;
  EXPECT(waitpid(process, &status, 0) == process && status == 0);
}

int *survivor;

void launch_on_own_stream() {
  add<<<1, 1, 0, hipStreamPerThread>>>(survivor, 1);
  CHECK(hipStreamSynchronize(hipStreamPerThread));
}

struct AtThreadExit {
  ~AtThreadExit() { launch_on_own_stream(); }
};

void at_exit() {
  launch_on_own_stream();
  EXPECT_EQ(*survivor, 4);
  std::puts("ok");
}

int main(int argc, char **argv) {
  size_t bytes;
  CHECK(hipMemGetAllocationGranularity(&bytes, &kShareable,
                                       hipMemAllocationGranularityMinimum));
  if (argc > 1)
    return second_process(bytes);
  hipMemGenericAllocationHandle_t memory, found;
  hipMemAllocationProp properties;
  int descriptor, value;
  unsigned long long flags;
  CHECK(hipMemCreate(&memory, bytes, &kShareable, 0));
  CHECK(hipMemExportToShareableHandle(&descriptor, memory,
                                      hipMemHandleTypePosixFileDescriptor, 0));
  char *start = map_twice(memory, bytes);
  CHECK(hipMemRetainAllocationHandle(&found, start + 5));
  CHECK(hipMemGetAllocationPropertiesFromHandle(&properties, found));
  CHECK(hipMemGetAccess(&flags, &kAccess.location, start));
  EXPECT(found == memory && flags == kAccess.flags &&
         properties.requestedHandleType == kShareable.requestedHandleType);
  CHECK(hipMemRelease(found));
  CHECK(hipMemset(start + bytes - 4, 0, 8)); // This spans both mappings.

  hipEvent_t event;
  hipIpcEventHandle_t ticket;
  CHECK(hipEventCreateWithFlags(&event,
                                hipEventInterprocess | hipEventDisableTiming));
  CHECK(hipIpcGetEventHandle(&ticket, event));
  CHECK(hipMemcpy(start + 64, &ticket, sizeof ticket, hipMemcpyDefault));
  CHECK(hipLaunchHostFunc(nullptr, slow, nullptr));
  CHECK(hipMemsetD32Async(start, 3, 1));
  CHECK(hipEventRecord(event));
  in_child([&] {
    dup2(descriptor, STDIN_FILENO);
    return execl("/proc/self/exe", argv[0], "second", nullptr);
  });
  CHECK(hipEventQuery(event));
  CHECK(hipMemcpy(&value, start + bytes, 4, hipMemcpyDeviceToHost));
  EXPECT_EQ(value, 23);
  EXPECT_EQ(hipMemAddressFree(start, 2 * bytes), hipErrorInvalidValue);
  CHECK(hipMemUnmap(start, 2 * bytes));
  CHECK(hipMemAddressFree(start, 2 * bytes));
  EXPECT_EQ(hipMemRelease(memory), hipErrorInvalidValue);

  CHECK(hipLaunchHostFunc(nullptr, slow, nullptr));
  in_child([] { return hipDeviceSynchronize() != hipErrorNotInitialized; });

  CHECK(hipMallocManaged(&survivor, 4));
  *survivor = 0;
  std::thread([] {
    thread_local AtThreadExit last;
    launch_on_own_stream();
  }).join();
  launch_on_own_stream();
  std::atexit(at_exit);
}
