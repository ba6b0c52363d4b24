// Memory of each kind, and the order of work.
#pragma once

#include "harness.h"

#include <numeric>

constexpr unsigned kWords = 1 << 18;

// Steps that are left out or swapped give another result.
__global__ void step(unsigned *words, unsigned addend) {
  words[thread_number()] = words[thread_number()] * 3 + addend;
}
inline void queue_step(unsigned *words, unsigned addend, hipStream_t stream) {
  step<<<kWords / 256, 256, 0, stream>>>(words, addend);
}

__global__ void step_through(unsigned **pointer) {
  (*pointer)[thread_number()] += 1;
}

// Both sides take turns, and a kernel also finds the memory through a pointer
// in other memory.
inline void expect_shared_with_host(unsigned *words) {
  const Array<unsigned *> pointer(std::vector<unsigned *>{words});
  for (unsigned round = 0; round < 2; ++round) {
    std::iota(words, words + kWords, round);
    queue_step(words, 5, nullptr);
    step_through<<<kWords / 256, 256>>>(pointer.start);
    finish();
    for (unsigned index = 0; index < kWords; ++index)
      expect_equal("a word that the host reads", index, words[index],
                   (index + round) * 3 + 6);
  }
}

inline void managed_memory() {
  unsigned *words;
  CALL(hipMallocManaged(&words, kWords * sizeof *words));
  expect_shared_with_host(words);
  CALL(hipFree(words));
}

inline void pinned_memory() {
  unsigned *words;
  CALL(hipHostMalloc(&words, kWords * sizeof *words));
  expect_shared_with_host(words);
  CALL(hipHostFree(words));
}

inline void copies() {
  constexpr size_t kPitch = 4 * sizeof(unsigned), kRows = kWords / 4;
  const Array<unsigned> words(kWords);
  std::vector<unsigned> ordinary(kWords);
  std::iota(ordinary.begin(), ordinary.end(), 0);
  CALL(hipMemcpyAsync(words.start, ordinary.data(), kWords * sizeof(unsigned),
                      hipMemcpyDefault));
  ordinary.assign(kWords, 9);
  words.expect("a copy whose source then changes",
               [](size_t index) { return index; });

  CALL(hipMemcpy2D(words.start + 1, kPitch, words.start, kPitch,
                   sizeof(unsigned), kRows, hipMemcpyDefault));
  CALL(hipMemset2D(words.start + 2, kPitch, 1, sizeof(unsigned), kRows));
  CALL(hipMemcpy2D(words.start + 3, kPitch, ordinary.data(), sizeof(unsigned),
                   sizeof(unsigned), kRows, hipMemcpyDefault));
  words.expect("columns that are copied and filled", [](size_t index) {
    return index % 4 < 2 ? index / 4 * 4 : index % 4 == 2 ? 0x01010101 : 9;
  });

  CALL(hipMemsetD32(hipDeviceptr_t(words.start), 0x12345678, kWords));
  words.expect("a fill of words", [](size_t) { return 0x12345678; });
}

inline hipStream_t new_stream() {
  hipStream_t stream;
  CALL(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

// Each stream uploads, computes, downloads and calls the host, while the host
// only polls.
inline void streams() {
  constexpr size_t kBytes = kWords * sizeof(unsigned);
  struct Lane {
    hipStream_t stream = new_stream();
    Array<unsigned> words{kWords};
    unsigned *pinned, seen = 0;
  } lanes[4];
  for (Lane &lane : lanes) {
    CALL(hipHostMalloc(&lane.pinned, kBytes));
    std::fill_n(lane.pinned, kWords, &lane - lanes);
  }
  for (Lane &lane : lanes) {
    CALL(hipMemcpyAsync(lane.words.start, lane.pinned, kBytes, hipMemcpyDefault,
                        lane.stream));
    queue_step(lane.words.start, 1, lane.stream);
    CALL(hipMemcpyAsync(lane.pinned, lane.words.start, kBytes, hipMemcpyDefault,
                        lane.stream));
  }
  const hipHostFn_t look = [](void *data) {
    Lane &lane = *static_cast<Lane *>(data);
    lane.seen = lane.pinned[kWords - 1];
  };
  for (Lane &lane : lanes) {
    CALL(hipLaunchHostFunc(lane.stream, look, &lane));
    hipError_t state;
    while ((state = hipStreamQuery(lane.stream)) == hipErrorNotReady) {
    }
    expect_success(state, "hipStreamQuery");
    expect_equal<unsigned>("what a host function sees", &lane - lanes,
                           lane.seen, (&lane - lanes) * 3 + 1);
  }
}

// Two streams take turns on one array.
inline void events() {
  const Array<unsigned> words(kWords);
  const hipStream_t both[] = {new_stream(), new_stream()};
  hipEvent_t start, turn;
  CALL(hipEventCreate(&start));
  CALL(hipEventCreate(&turn));
  CALL(hipEventRecord(start, both[0]));
  unsigned wanted = 0;
  for (unsigned round = 0; round < 10; ++round) {
    queue_step(words.start, round, both[round % 2]);
    CALL(hipEventRecord(turn, both[round % 2]));
    CALL(hipStreamWaitEvent(both[1 - round % 2], turn, 0));
    wanted = wanted * 3 + round;
  }
  words.expect("steps of two streams", [&](size_t) { return wanted; });
  float milliseconds;
  CALL(hipEventElapsedTime(&milliseconds, start, turn));
  expect(milliseconds > 0 && milliseconds < 3'600'000,
         "the time between two events is absurd");
}

inline void graphs() {
  const Array<unsigned> words(kWords);
  const hipStream_t stream = new_stream();
  hipGraph_t graph;
  hipGraphExec_t executable;
  CALL(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  queue_step(words.start, 1, stream);
  queue_step(words.start, 2, stream);
  CALL(hipStreamEndCapture(stream, &graph));
  CALL(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CALL(hipGraphLaunch(executable, stream));
  CALL(hipGraphLaunch(executable, stream));
  words.expect("two launches of a graph", [](size_t) { return 50; });
}
