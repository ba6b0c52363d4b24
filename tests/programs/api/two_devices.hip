// Two devices in one process: each has its own variables, and copies, events
// and graphs cross between them.
// devices: cpu opencl vulkan
#include "check.h"
#include <atomic>
#include <string>
#include <unistd.h>

__device__ int own = 1;
__managed__ int common = 0;

__global__ void add_own(int *value, int amount) {
  *value += own += amount;
  ++common;
}

// The managed variable opens the devices before main, so this starts again.
int restart_with_the_cpu_device(const char *program) {
  const std::string devices =
      std::getenv("HIPPARCOS_DEVICE") + std::string(",cpu");
  setenv("HIPPARCOS_DEVICE", devices.c_str(), 1);
  // A driver that needs its own C library has programs started by a script.
  if (const char *script = std::getenv("RUN"); script && *script)
    return execl(script, script, program, "restarted", nullptr);
  return execl("/proc/self/exe", program, "restarted", nullptr);
}

// A copy on the second device still reads what the first has freed meanwhile.
void free_before_a_copy_runs(int *to, hipStream_t second) {
  static std::atomic<bool> is_freed;
  int *from, *other, out;
  CHECK(hipMalloc(&from, 4));
  CHECK(hipMemsetD32(from, 77, 1));
  CHECK(hipDeviceSynchronize());
  const auto hold = [](void *) {
    while (!is_freed)
      usleep(100);
  };
  CHECK(hipLaunchHostFunc(second, hold, nullptr));
  CHECK(hipMemcpyPeerAsync(to, 1, from, 0, 4, second));
  CHECK(hipFree(from));
  CHECK(hipMalloc(&other, 4));
  CHECK(hipMemsetD32(other, 0, 1));
  CHECK(hipDeviceSynchronize());
  is_freed = true;
  CHECK(hipMemcpyWithStream(&out, to, 4, hipMemcpyDefault, second));
  EXPECT_EQ(out, 77);
}

int main(int argc, char **argv) {
  if (argc == 1)
    return restart_with_the_cpu_device(argv[0]);
  int count, *cells[2], out;
  hipStream_t streams[2];
  hipEvent_t done;
  CHECK(hipGetDeviceCount(&count));
  EXPECT_EQ(count, 2);
  for (int device : {1, 0}) {
    CHECK(hipSetDevice(device));
    CHECK(hipStreamCreate(streams + device));
    CHECK(hipMalloc(cells + device, 8));
    CHECK(hipMemset(cells[device], 0, 8));
  }
  CHECK(hipEventCreate(&done));
  add_own<<<1, 1, 0, streams[0]>>>(cells[0], 10);
  CHECK(hipEventRecord(done, streams[0]));
  EXPECT_EQ(hipEventRecord(done, streams[1]), hipErrorInvalidHandle);
  CHECK(hipStreamWaitEvent(streams[1], done));
  CHECK(hipMemcpyPeerAsync(cells[1], 1, cells[0], 0, 4, streams[1]));
  add_own<<<1, 1, 0, streams[1]>>>(cells[1], 100);
  CHECK(hipMemsetAsync(cells[0], 0, 4, streams[1]));
  CHECK(hipMemcpyWithStream(&out, cells[1], 4, hipMemcpyDefault, streams[1]));
  EXPECT(out == 11 + 101 && common == 2);

  hipGraph_t graph;
  hipGraphExec_t executable;
  CHECK(hipStreamBeginCapture(streams[0], hipStreamCaptureModeGlobal));
  add_own<<<1, 1, 0, streams[0]>>>(cells[0], 1);
  CHECK(hipStreamEndCapture(streams[0], &graph));
  CHECK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CHECK(hipGraphLaunch(executable, streams[1]));
  CHECK(hipMemcpyWithStream(&out, cells[0], 4, hipMemcpyDefault, streams[1]));
  EXPECT_EQ(out, 12);

  int can, reported;
  CHECK(hipDeviceCanAccessPeer(&can, 0, 1));
  CHECK(
      hipDeviceGetP2PAttribute(&reported, hipDevP2PAttrAccessSupported, 0, 1));
  EXPECT_EQ(can, reported);
  EXPECT_EQ(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
  EXPECT_EQ(hipDeviceEnablePeerAccess(1, 0),
            can ? hipSuccess : hipErrorPeerAccessUnsupported);
  if (can) {
    EXPECT_EQ(hipDeviceEnablePeerAccess(1, 0),
              hipErrorPeerAccessAlreadyEnabled);
    add_own<<<1, 1>>>(cells[1], 0);
    CHECK(hipMemcpy(&out, cells[1], 4, hipMemcpyDeviceToHost));
    EXPECT_EQ(out, 112 + 12);
    hipCtx_t peer;
    CHECK(hipDevicePrimaryCtxRetain(&peer, 1));
    CHECK(hipCtxDisablePeerAccess(peer));
    CHECK(hipCtxEnablePeerAccess(peer, 0));
  }
  if (!can)
    free_before_a_copy_runs(cells[1], streams[1]);
  std::puts("ok");
}
