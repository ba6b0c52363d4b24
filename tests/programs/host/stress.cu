// Sixteen threads make mixed calls, and leave no memory, thread or descriptor
// behind. The argument is the number of calls.
// unchecked: the checker's own records make the heap grow
// flags: -lnvrtc -lcuda
// not-yet: lavapipe loading modules moves its heap by up to 2.5 MB
#include "check.h"
#include <atomic>
#include <cuda.h>
#include <dirent.h>
#include <malloc.h>
#include <nvrtc.h>
#include <random>
#include <thread>
#include <vector>

constexpr int kThreads = 16;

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

std::vector<char> image;

void compile_image() {
  const char *source =
      "__device__ unsigned factor = 31;\n"
      "extern \"C\" __global__ void mix(unsigned *value, unsigned amount) {\n"
      "  *value = *value * factor + amount; }";
  nvrtcProgram program;
  size_t bytes;
  EXPECT(!nvrtcCreateProgram(&program, source, nullptr, 0, nullptr, nullptr) &&
         !nvrtcCompileProgram(program, 0, nullptr) &&
         !nvrtcGetPTXSize(program, &bytes));
  image.resize(bytes);
  EXPECT(!nvrtcGetPTX(program, image.data()) && !nvrtcDestroyProgram(&program));
}

void mix_in_module(unsigned *value, unsigned amount, cudaStream_t stream) {
  CUmodule module;
  CUfunction function;
  void *arguments[] = {&value, &amount};
  CALL(cudaError_t(cuModuleLoadData(&module, image.data())));
  CALL(cudaError_t(cuModuleGetFunction(&function, module, "mix")));
  CALL(cudaError_t(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream,
                                  arguments, nullptr)));
  CALL(cudaStreamSynchronize(stream));
  CALL(cudaError_t(cuModuleUnload(module)));
}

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
    } else if (choice == 5 && random() % 64 == 0) {
      mix_in_module(value, amount, stream);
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

// A hot kernel is compiled again, and a driver that loads its compiler only then
// keeps 2 MB for it. That must not happen while the heap is watched.
void make_kernel_hot() {
  unsigned *value;
  CHECK(cudaMalloc(&value, sizeof *value));
  CHECK(cudaMemset(value, 0, sizeof *value));
  for (unsigned launch = 0; launch < 8; ++launch) {
    mix<<<(1 << 15) + launch, 1>>>(value, launch);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
  }
  CHECK(cudaFree(value));
}

long entries(const char *folder) {
  long count = 0;
  DIR *listing = opendir(folder);
  while (readdir(listing))
    ++count;
  closedir(listing);
  return count;
}

// Mesa keeps 29 MB for each stream of the most that it has had at once.
void use_many_streams() {
  unsigned *value;
  cudaStream_t streams[4 * kThreads];
  CHECK(cudaMalloc(&value, sizeof *value));
  CHECK(cudaMemset(value, 0, sizeof *value));
  for (cudaStream_t &stream : streams) {
    CHECK(cudaStreamCreate(&stream));
    mix<<<1, 1, 0, stream>>>(value, 0);
    CHECK(cudaStreamSynchronize(stream));
  }
  for (cudaStream_t stream : streams)
    CHECK(cudaStreamDestroy(stream));
  CHECK(cudaFree(value));
}

int main(int argc, char **argv) {
  const long total = argc > 1 ? std::atol(argv[1]) : 30000;
  compile_image();
  if (argc > 1)
    make_kernel_hot();
  use_many_streams();
  run_until(total / 4);
  const long threads = entries("/proc/self/task"),
             files = entries("/proc/self/fd");
  const long heap = mallinfo2().uordblks;
  run_until(total);
  const long growth = long(mallinfo2().uordblks) - heap;
  std::printf("%ld calls; the heap grew by %ld bytes\n", calls.load(), growth);
  // A thread that has finished, or a compile in the background, may linger.
  for (int look = 0; look < 100 && entries("/proc/self/task") > threads + 4;
       ++look)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT(entries("/proc/self/task") <= threads + 4);
  EXPECT(entries("/proc/self/fd") <= files + 8);
  EXPECT(growth < 1 << 20);
  std::puts("ok");
}
