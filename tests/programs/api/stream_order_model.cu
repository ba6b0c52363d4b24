// Random work on linked streams keeps the order that a model predicts. The
// argument is the number of seeds.
#include "check.h"
#include <random>
#include <thread>

constexpr int kSteps = 64, kStreams = 4, kEvents = 3;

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

int main(int argc, char **argv) {
  const int seeds = argc > 1 ? std::atoi(argv[1]) : 20;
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
  std::puts("ok");
}
