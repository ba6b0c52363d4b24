#include "check.h"

#include <string>
#include <vector>

// Too long for a kernel's own parameters.
struct Table {
  int values[1000];
};

__global__ void await(volatile int *flag) {
  while (*flag == 0) {
  }
}
__global__ void look_up(Table table, int index, int *to) {
  *to = table.values[index];
}

template <typename T> T *pinned(size_t count) {
  T *memory;
  CHECK(hipHostMalloc(&memory, count * sizeof(T)));
  return memory;
}

// A stream whose later work cannot run until the host opens it.
struct Gate {
  hipStream_t stream;
  volatile int *flag = pinned<int>(1);

  Gate() { CHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking)); }
  void close() {
    *flag = 0;
    await<<<1, 1, 0, stream>>>(flag);
  }
  void open() {
    *flag = 1;
    CHECK(hipStreamSynchronize(stream));
  }
};

// None of these calls may wait for the stream.
void copies(int *device) {
  constexpr int kLaunches = 40, kWords = 1 << 18;
  int *in = pinned<int>(1), *out = pinned<int>(kLaunches + 4);
  std::vector<int> ordinary(kWords);
  hipGraph_t graph;
  hipGraphNode_t node;
  hipGraphExec_t upload;
  int late = 9;
  CHECK(hipGraphCreate(&graph, 0));
  CHECK(hipGraphAddMemcpyNode1D(&node, graph, nullptr, 0, device, &late,
                                sizeof late, hipMemcpyDefault));
  CHECK(hipGraphInstantiate(&upload, graph, nullptr, nullptr, 0));

  Gate gate;
  gate.close();
  int fetched = 0;
  const auto fetch = [&](int *from) {
    CHECK(hipMemcpyAsync(&out[fetched++], from, sizeof(int), hipMemcpyDefault,
                         gate.stream));
  };
  *in = 5;
  CHECK(hipMemcpyAsync(device, in, sizeof(int), hipMemcpyDefault, gate.stream));
  fetch(device);
  for (int words : {1, kWords}) {
    ordinary[words - 1] = words;
    CHECK(hipMemcpyAsync(device, ordinary.data(), words * sizeof(int),
                         hipMemcpyDefault, gate.stream));
    ordinary[words - 1] = -1;
    fetch(device + words - 1);
  }
  CHECK(hipGraphLaunch(upload, gate.stream));
  fetch(device);
  for (int launch = 0; launch < kLaunches; ++launch) {
    Table table{};
    table.values[999] = 100 + launch;
    look_up<<<1, 1, 0, gate.stream>>>(table, 999, device);
    fetch(device);
  }
  gate.open();
  EXPECT_EQ(out[0], 5);
  EXPECT_EQ(out[1], 1);
  EXPECT_EQ(out[2], kWords);
  EXPECT_EQ(out[3], 9);
  for (int launch = 0; launch < kLaunches; ++launch)
    EXPECT_EQ(out[4 + launch], 100 + launch);
}

// One stream finishes while another is held up, also after streams have come and gone.
void engines(int *device) {
  Gate first;
  for (int round = 0; round < 5; ++round) {
    hipStream_t second;
    CHECK(hipStreamCreateWithFlags(&second, hipStreamNonBlocking));
    first.close();
    CHECK(hipMemsetAsync(device, 1, sizeof(int), second));
    CHECK(hipStreamSynchronize(second));
    EXPECT_EQ(hipStreamQuery(first.stream), hipErrorNotReady);
    first.open();
    CHECK(hipStreamDestroy(second));
  }
}

// Both in a stream that keeps up, and in one that is never idle.
void fills(int *device) {
  constexpr int kFills = 300;
  Gate gate;
  std::vector<int> seen(2 * kFills);
  for (int fill = 0; fill < 2 * kFills; ++fill) {
    if (fill == kFills)
      gate.close();
    CHECK(hipMemsetD32Async(hipDeviceptr_t(device + fill), 0x1000 + fill, 1,
                            gate.stream));
    if (fill < kFills)
      CHECK(hipStreamSynchronize(gate.stream));
  }
  gate.open();
  CHECK(hipMemcpy(seen.data(), device, seen.size() * sizeof(int),
                  hipMemcpyDefault));
  for (int fill = 0; fill < 2 * kFills; ++fill)
    EXPECT_EQ(seen[fill], 0x1000 + fill);
}

// The driver takes far fewer commands than there are rows.
void boxes(int *device) {
  constexpr size_t kRows = 32768, kPitch = 4 * sizeof(int);
  std::vector<int> seen(4 * kRows);
  CHECK(hipMemset(device, 0, kRows * kPitch));
  CHECK(hipMemset2D(device, kPitch, 1, sizeof(int), kRows));
  CHECK(hipMemcpy2D(device + 2, kPitch, device, kPitch, sizeof(int), kRows,
                    hipMemcpyDefault));
  CHECK(hipMemcpy(seen.data(), device, kRows * kPitch, hipMemcpyDefault));
  for (size_t word = 0; word < seen.size(); ++word)
    EXPECT_EQ(seen[word], word % 2 ? 0 : 0x01010101);
}

int main(int, char **arguments) {
  const std::string name = arguments[1];
  int *device;
  CHECK(hipMalloc(&device, 1 << 20));
  (name == "copies"    ? copies
   : name == "engines" ? engines
   : name == "fills"   ? fills
                       : boxes)(device);
}
