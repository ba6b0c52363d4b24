// Checks that run in a kernel, for programs of either dialect.
#pragma once
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define API(name) hip##name
#else
#define API(name) cuda##name
#endif
#include <cstdio>
#include <cstdlib>

// The highest line at which a check has failed, and how many threads finished.
__device__ int failed_line, finished;

#define REQUIRE(...) ((__VA_ARGS__) ? 0 : atomicMax(&failed_line, __LINE__))

#define MUST(...)                                                              \
  do {                                                                         \
    if (!(__VA_ARGS__)) {                                                      \
      std::printf("line %d: %s is false\n", __LINE__, #__VA_ARGS__);           \
      std::exit(1);                                                            \
    }                                                                          \
  } while (0)
#define CALL(name, ...) MUST(API(name)(__VA_ARGS__) == API(Success))

template <class Body> __global__ void run_body(Body body) {
  body();
  atomicAdd(&finished, 1);
}

// Runs `body` in each thread of one block, and exits if any check fails.
template <class Body> void check_on_device(dim3 block, Body body) {
  int line = 0, count = 0;
  CALL(MemcpyToSymbol, finished, &count, sizeof count);
  run_body<<<1, block>>>(body);
  MUST(API(GetLastError)() == API(Success));
  CALL(MemcpyFromSymbol, &line, failed_line, sizeof line);
  CALL(MemcpyFromSymbol, &count, finished, sizeof count);
  if (line) {
    std::printf("the device's check at line %d is false\n", line);
    std::exit(1);
  }
  MUST(count == int(block.x * block.y * block.z));
}

// Hides a value from the optimiser, so that the device does the work.
template <class T> __device__ T opaque(T value) {
  volatile T copy = value;
  return copy;
}
