// Random work on linked streams keeps the order that a model predicts. Sixteen
// threads then make mixed calls, and leave no memory, thread or descriptor
// behind. The argument is the number of calls.
#include "check.h"
#include <atomic>
#include <dirent.h>
#include <malloc.h>
#include <random>
#include <thread>
#include <vector>

constexpr int kSteps = 64, kStreams = 4, kEvents = 3, kThreads = 16;

// Notes whether the steps in `earlier` have all run.
struct Step {
  volatile int *marks;
  int index;
  unsigned long long earlier;
  __host__ __device__ void operator()() const {
    int mark = 1;
    for (int i = 0; i < kSteps; ++i)
      if (earlier >> i & 1 && !marks[i])
        mark = 2;
    marks[index] = mark;
  }
};

__global__ void step_on_device(Step step) { step(); }

void CUDART_CB step_on_host(void *step) {
  std::this_thread::sleep_for(std::chrono::microseconds(100));
  (*static_cast<Step *>(step))();
}

// Stream 0 is the legacy one, 1 and 2 are blocking, and 3 is not. For each
// stream and event, the model keeps the set of steps that come before it.
void follow_model(unsigned seed, cudaStream_t *streams, cudaEvent_t *events,
                  int *marks) {
  std::mt19937 random(seed);
  unsigned long long before[kStreams] = {}, recorded[kEvents] = {};
  Step steps[kSteps];
  CHECK(cudaMemset(marks, 0, kSteps * sizeof(int)));
  CHECK(cudaDeviceSynchronize());
  for (int index = 0; index < kSteps; ++index) {
    const int s = random() % kStreams, e = random() % kEvents;
    before[s] |= s == 0 ? before[1] | before[2] : s < 3 ? before[0] : 0;
    if (random() % 3 == 0) {
      CHECK(cudaStreamWaitEvent(streams[s], events[e], 0));
      before[s] |= recorded[e];
    }
    steps[index] = {marks, index, before[s]};
    if (random() % 4 == 0)
      CHECK(cudaLaunchHostFunc(streams[s], step_on_host, steps + index));
    else
      step_on_device<<<1, 1, 0, streams[s]>>>(steps[index]);
    before[s] |= 1ull << index;
    if (random() % 3 == 0) {
      CHECK(cudaEventRecord(events[e], streams[s]));
      recorded[e] = before[s];
    }
  }
  CHECK(cudaDeviceSynchronize());
  for (int index = 0; index < kSteps; ++index)
    if (marks[index] != 1)
      FAIL("with seed %u, step %d ran early or never", seed, index);
}

void ordering(int seeds) {
  cudaStream_t streams[kStreams] = {};
  cudaEvent_t events[kEvents];
  int *marks;
  for (int s = 1; s < kStreams; ++s)
    CHECK(cudaStreamCreateWithFlags(streams + s,
                                    s == 3 ? cudaStreamNonBlocking : 0));
  for (cudaEvent_t &event : events)
    CHECK(cudaEventCreate(&event));
  CHECK(cudaMallocHost(&marks, kSteps * sizeof(int)));
  for (int seed = 0; seed < seeds; ++seed)
    follow_model(seed, streams, events, marks);
}

__global__ void mix(unsigned *value, unsigned amount) {
  *value = *value * 31 + amount;
}

void CUDART_CB count_call(void *count) { ++*static_cast<int *>(count); }

std::atomic<long> calls;
#define CALL(...)                                                              \
  do {                                                                         \
    ++calls;                                                                   \
    CHECK(__VA_ARGS__);                                                        \
  } while (0)

// One value passes through two streams and several kinds of work.
void one_round(std::mt19937 &random) {
  cudaStream_t streams[2];
  cudaEvent_t baton;
  unsigned *value, want = random(), got;
  int host_calls = 0, want_host_calls = 0, current = 0;
  for (cudaStream_t &stream : streams)
    CALL(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CALL(cudaEventCreate(&baton));
  const size_t bytes = 4 + random() % 5000;
  const bool pooled = random() % 4;
  CALL(pooled ? cudaMallocAsync(&value, bytes, streams[0])
              : cudaMalloc(&value, bytes));
  CALL(cudaMemcpyAsync(value, &want, 4, cudaMemcpyHostToDevice, streams[0]));
  for (int step = 0; step < 20; ++step) {
    const cudaStream_t stream = streams[current];
    const unsigned amount = random(), choice = random() % 16;
    if (choice == 0) {
      CALL(cudaLaunchHostFunc(stream, count_call, &host_calls));
      ++want_host_calls;
    } else if (choice < 4) {
      CALL(cudaEventRecord(baton, stream));
      CALL(cudaStreamWaitEvent(streams[current ^= 1], baton, 0));
    } else if (choice == 4) {
      cudaGraph_t graph;
      cudaGraphExec_t executable;
      CALL(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
      CALL((mix<<<1, 1, 0, stream>>>(value, amount), cudaGetLastError()));
      CALL(cudaStreamEndCapture(stream, &graph));
      CALL(cudaGraphInstantiateWithFlags(&executable, graph, 0));
      CALL(cudaGraphLaunch(executable, stream));
      CALL(cudaGraphDestroy(graph));
      CALL(cudaGraphExecDestroy(executable));
      want = want * 31 + amount;
    } else {
      CALL((mix<<<1, 1, 0, stream>>>(value, amount), cudaGetLastError()));
      want = want * 31 + amount;
    }
  }
  CALL(cudaMemcpyAsync(&got, value, 4, cudaMemcpyDeviceToHost,
                       streams[current]));
  CALL(pooled ? cudaFreeAsync(value, streams[current]) : cudaFree(value));
  CALL(cudaStreamSynchronize(streams[current]));
  EXPECT(got == want && host_calls == want_host_calls);
  CALL(cudaEventDestroy(baton));
  for (cudaStream_t stream : streams)
    CALL(cudaStreamDestroy(stream));
}

void run_until(long total) {
  std::vector<std::thread> threads;
  for (int t = 0; t < kThreads; ++t)
    threads.emplace_back([=] {
      for (std::mt19937 random(total + t); calls < total;)
        one_round(random);
    });
  for (std::thread &thread : threads)
    thread.join();
  CHECK(cudaDeviceSynchronize());
}

long entries(const char *folder) {
  long count = 0;
  DIR *listing = opendir(folder);
  while (readdir(listing))
    ++count;
  closedir(listing);
  return count;
}

int main(int argc, char **argv) {
  const long total = argc > 1 ? std::atol(argv[1]) : 30000;
  ordering(total / 3000);
  run_until(total / 4);
  const long threads = entries("/proc/self/task"),
             files = entries("/proc/self/fd");
  const long heap = mallinfo2().uordblks;
  run_until(total);
  const long growth = long(mallinfo2().uordblks) - heap;
  std::printf("%ld calls; the heap grew by %ld bytes\n", calls.load(), growth);
  // A thread that has finished, or a compile in the background, may linger.
  EXPECT(entries("/proc/self/task") <= threads + 4);
  EXPECT(entries("/proc/self/fd") <= files + 8);
  EXPECT(growth < 1 << 20);
  std::puts("ok");
}
