// Assertions for test programs. Each one says what differed, and exits with 1.
#pragma once

#include <cstdio>
#include <cstdlib>

// CHECK takes a call of the runtime API, in the dialect of the program.
#if defined(__HIP_PLATFORM_SPIRV__) && !defined(__CUDACC__)
#include <hip/hip_runtime.h>
#define CHECK_ERROR_NAME hipGetErrorName
#else
#include <cuda_runtime.h>
#define CHECK_ERROR_NAME cudaGetErrorName
#endif

#define FAIL(format, ...)                                                      \
  do {                                                                         \
    std::printf("%s:%d: " format "\n", __FILE__, __LINE__, __VA_ARGS__);       \
    std::exit(1);                                                              \
  } while (0)

#define CHECK(...)                                                             \
  do {                                                                         \
    const auto status_ = (__VA_ARGS__);                                        \
    if (status_ != 0)                                                          \
      FAIL("%s returned %s", #__VA_ARGS__, CHECK_ERROR_NAME(status_));         \
  } while (0)

#define EXPECT(...)                                                            \
  do {                                                                         \
    if (!(__VA_ARGS__))                                                        \
      FAIL("%s is false", #__VA_ARGS__);                                       \
  } while (0)

#define EXPECT_EQ(got, want)                                                   \
  do {                                                                         \
    const auto got_ = (got);                                                   \
    const auto want_ = (want);                                                 \
    if (!(got_ == want_))                                                      \
      FAIL("%s is %.20Lg, expected %.20Lg", #got, (long double)got_,           \
           (long double)want_);                                                \
  } while (0)
