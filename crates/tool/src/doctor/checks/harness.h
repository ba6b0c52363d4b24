// What the checks share. One that fails says why on a line, and ends the
// process.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <type_traits>
#include <vector>

// The exit status of a check that the device clearly refuses.
constexpr int kRefused = 77;

#define CALL(...) expect_success(__VA_ARGS__, #__VA_ARGS__)

inline void expect_success(hipError_t error, const char *call) {
  if (error == hipSuccess)
    return;
  std::printf("%s gives %s\n", call, hipGetErrorName(error));
  std::exit(error == hipErrorNotSupported ? kRefused : 1);
}

inline void expect(bool holds, const char *fault) {
  if (holds)
    return;
  std::puts(fault);
  std::exit(1);
}

inline void finish() {
  expect_success(hipGetLastError(), "the launch");
  CALL(hipDeviceSynchronize());
}

template <typename T>
void expect_equal(const char *what, size_t index, T got, T wanted) {
  if (std::memcmp(&got, &wanted, sizeof(T)) == 0 ||
      (got != got && wanted != wanted))
    return;
  if constexpr (std::is_floating_point_v<T>)
    std::printf("%s: value %zu is %a, and should be %a\n", what, index, got,
                wanted);
  else
    std::printf("%s: value %zu is %lld, and should be %lld\n", what, index,
                (long long)got, (long long)wanted);
  std::exit(1);
}

// Device memory, which lasts as long as the process.
template <typename T> struct Array {
  T *start;
  size_t count;

  explicit Array(const std::vector<T> &values) : count(values.size()) {
    CALL(hipMalloc(&start, count * sizeof(T)));
    CALL(hipMemcpy(start, values.data(), count * sizeof(T), hipMemcpyDefault));
  }
  explicit Array(size_t count) : Array(std::vector<T>(count)) {}

  std::vector<T> read() const {
    finish();
    std::vector<T> values(count);
    CALL(hipMemcpy(values.data(), start, count * sizeof(T), hipMemcpyDefault));
    return values;
  }

  template <typename Answer>
  void expect(const char *what, Answer answer) const {
    const std::vector<T> values = read();
    for (size_t index = 0; index < count; ++index)
      expect_equal<T>(what, index, values[index], answer(index));
  }
};

__device__ inline unsigned thread_number() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}
