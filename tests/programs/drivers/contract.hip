// What every back end must get right: pointers found in memory, arguments that
// point nowhere, large argument blocks, boxes, long copies, and many events.
#include "check.h"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>

struct Targets {
  int *device, *host, *managed;
};

__global__ void follow(Targets *targets) {
  *targets->device = *targets->host + 1;
  *targets->managed = *targets->host + 2;
  *targets->host = -1;
}

void pointers_in_memory() {
  Targets targets, *copy;
  CHECK(hipMalloc(&copy, sizeof targets));
  int maps_pinned_memory;
  CHECK(hipDeviceGetAttribute(&maps_pinned_memory,
                              hipDeviceAttributeCanMapHostMemory, 0));
  // The second round has new allocations, perhaps at the old addresses.
  for (int round = 10; round <= 20; round += 10) {
    CHECK(hipMalloc(&targets.device, sizeof(int)));
    CHECK(maps_pinned_memory ? hipHostMalloc(&targets.host, sizeof(int))
                             : hipMallocManaged(&targets.host, sizeof(int)));
    CHECK(hipMallocManaged(&targets.managed, sizeof(int)));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(targets.device) % 256, 0u);
    *targets.host = round;
    CHECK(hipMemcpy(copy, &targets, sizeof targets, hipMemcpyDefault));
    follow<<<1, 1>>>(copy);
    int value = 0;
    CHECK(hipMemcpy(&value, targets.device, sizeof value, hipMemcpyDefault));
    EXPECT_EQ(value, round + 1);
    EXPECT_EQ(*targets.managed, round + 2);
    EXPECT_EQ(*targets.host, -1);
    CHECK(hipFree(targets.device));
    CHECK(maps_pinned_memory ? hipHostFree(targets.host)
                             : hipFree(targets.host));
    CHECK(hipFree(targets.managed));
  }
}

__global__ void echo(char *pointer, char **out) { *out = pointer; }

void pointers_to_nowhere() {
  char **out, ordinary;
  CHECK(hipMalloc(&out, 4096));
  char *const past_the_end = reinterpret_cast<char *>(out) + 4096;
  for (char *pointer : {past_the_end, static_cast<char *>(nullptr), &ordinary,
                        reinterpret_cast<char *>(0x1234)}) {
    echo<<<1, 1>>>(pointer, out);
    CHECK(hipGetLastError());
    char *seen;
    CHECK(hipMemcpy(&seen, out, sizeof seen, hipMemcpyDefault));
    EXPECT(seen == pointer);
  }
}

struct Large {
  int values[900];
};

__global__ void pick(Large large, int at, int *out) {
  out[at] = large.values[at];
}

// Each launch sees its own arguments, though the host is far ahead.
void large_arguments() {
  constexpr int kLaunches = 200;
  int *out, seen[kLaunches];
  CHECK(hipMalloc(&out, sizeof seen));
  for (int at = 0; at < kLaunches; ++at) {
    Large large{};
    large.values[at] = at + 1;
    pick<<<1, 1>>>(large, at, out);
  }
  CHECK(hipMemcpy(seen, out, sizeof seen, hipMemcpyDefault));
  for (int at = 0; at < kLaunches; ++at)
    EXPECT_EQ(seen[at], at + 1);
}

void boxes() {
  constexpr int kPitch = 16, kRows = 4, kSlices = 3;
  char *device, source[kSlices][2][5], seen[kSlices][kRows][kPitch];
  for (size_t at = 0; at < sizeof source; ++at)
    reinterpret_cast<char *>(source)[at] = at + 10;
  CHECK(hipMalloc(&device, sizeof seen));
  CHECK(hipMemset(device, 1, sizeof seen));
  CHECK(hipMemset2D(device + 8, kPitch, 2, 3, kRows * kSlices));
  hipMemcpy3DParms copy{};
  copy.srcPtr = make_hipPitchedPtr(source, 5, 5, 2);
  copy.dstPtr = make_hipPitchedPtr(device, kPitch, kPitch, kRows);
  copy.extent = make_hipExtent(5, 2, kSlices);
  copy.kind = hipMemcpyHostToDevice;
  CHECK(hipMemcpy3D(&copy));
  CHECK(hipMemcpy(seen, device, sizeof seen, hipMemcpyDefault));
  for (int z = 0; z < kSlices; ++z)
    for (int y = 0; y < kRows; ++y)
      for (int x = 0; x < kPitch; ++x)
        EXPECT_EQ(seen[z][y][x], x < 5 && y < 2     ? source[z][y][x]
                                 : x >= 8 && x < 11 ? 2
                                                    : 1);
}

__global__ void increment(int *values) {
  ++values[blockIdx.x * blockDim.x + threadIdx.x];
}

// Long copies may go to another engine, and must keep their place.
void long_copies(hipStream_t stream) {
  constexpr int kCount = 1 << 18, kBytes = kCount * sizeof(int);
  int *host, *device;
  CHECK(hipHostMalloc(&host, kBytes));
  CHECK(hipMalloc(&device, kBytes));
  for (int at = 0; at < kCount; ++at)
    host[at] = at;
  for (int round = 0; round < 3; ++round) {
    CHECK(hipMemcpyAsync(device, host, kBytes, hipMemcpyDefault, stream));
    increment<<<kCount / 256, 256, 0, stream>>>(device);
    CHECK(hipMemcpyAsync(host, device, kBytes, hipMemcpyDefault, stream));
  }
  CHECK(hipStreamSynchronize(stream));
  for (int at = 0; at < kCount; ++at)
    EXPECT_EQ(host[at], at + 3);
}

// Two streams take turns through more events than a pool holds. Each event is
// destroyed while a stream may still wait for it.
void many_events(hipStream_t first, hipStream_t second) {
  constexpr int kTurns = 300;
  int *counter, seen;
  hipEvent_t start, end, turn;
  CHECK(hipMalloc(&counter, sizeof(int)));
  CHECK(hipEventCreate(&start));
  CHECK(hipEventCreate(&end));
  CHECK(hipEventRecord(start, first));
  CHECK(hipMemsetAsync(counter, 0, sizeof(int), first));
  for (int at = 0; at < kTurns; ++at) {
    increment<<<1, 1, 0, first>>>(counter);
    CHECK(hipEventCreateWithFlags(&turn, hipEventDisableTiming));
    CHECK(hipEventRecord(turn, first));
    CHECK(hipStreamWaitEvent(second, turn, 0));
    CHECK(hipEventDestroy(turn));
    std::swap(first, second);
  }
  CHECK(hipEventRecord(end, first));
  CHECK(hipEventSynchronize(end));
  CHECK(hipMemcpy(&seen, counter, sizeof seen, hipMemcpyDefault));
  EXPECT_EQ(seen, kTurns);
  // A timer that wrapped unnoticed gives minutes too few or too many.
  float milliseconds;
  CHECK(hipEventElapsedTime(&milliseconds, start, end));
  EXPECT(milliseconds > 0 && milliseconds < 200'000);
}

__host__ __device__ float operand(unsigned seed) {
  const unsigned bits = (seed * 2654435761u) % 0x7f800000u;
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

__global__ void divide_and_root(float *quotients, float *roots) {
  const unsigned at = blockIdx.x * blockDim.x + threadIdx.x;
  quotients[at] = operand(at + 1) / operand(at * 7 + 3);
  roots[at] = sqrtf(operand(at + 1));
}

// Drivers round these loosely unless they are told otherwise.
void rounding() {
  constexpr unsigned kCount = 1 << 16;
  float *results;
  CHECK(hipMallocManaged(&results, 2 * kCount * sizeof(float)));
  divide_and_root<<<kCount / 256, 256>>>(results, results + kCount);
  CHECK(hipDeviceSynchronize());
  for (unsigned at = 0; at < kCount; ++at) {
    EXPECT_EQ(results[at], operand(at + 1) / operand(at * 7 + 3));
    EXPECT_EQ(results[kCount + at], std::sqrt(operand(at + 1)));
  }
}

int main() {
  hipStream_t first, second;
  CHECK(hipStreamCreateWithPriority(&first, hipStreamNonBlocking, -1));
  CHECK(hipStreamCreateWithFlags(&second, hipStreamNonBlocking));
  many_events(first, second);
  pointers_in_memory();
  pointers_to_nowhere();
  large_arguments();
  boxes();
  long_copies(first);
  rounding();
  CHECK(hipStreamDestroy(first));
  CHECK(hipStreamDestroy(second));
  std::puts("ok");
}
