// What the benchmarks share. Each is one host program with two sets of kernels:
// built as CUDA it launches its own, and built as C++ with TWIN naming its .cl
// file it launches the OpenCL C twins.
//
// A program takes a scale, by which its work grows. It prints a line `time NAME
// SECONDS` for each measurement, and `ok` if its results were right.
#pragma once
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Shape {
  unsigned x, y;
  Shape(unsigned x, unsigned y = 1) : x(x), y(y) {}
};

inline void require(bool holds, const char *what) {
  if (holds)
    return;
  std::printf("failed: %s\n", what);
  std::exit(1);
}

inline void require_near(double got, double want, double tolerance) {
  if (std::fabs(got - want) <= tolerance * (1 + std::fabs(want)))
    return;
  std::printf("failed: a result is %.9g, not %.9g\n", got, want);
  std::exit(1);
}

inline int scale_from(int count, char **arguments) {
  const int scale = count > 1 ? std::atoi(arguments[1]) : 1;
  require(scale > 0 && scale <= 64 && (scale & (scale - 1)) == 0,
          "the scale is a power of two up to 64");
  return scale;
}

inline unsigned blocks_for(int count, int block) {
  return (count + block - 1) / block;
}

inline unsigned random_word() {
  static unsigned long long state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 32;
}

template <class T> std::vector<T> random_numbers(size_t count, T low, T high) {
  std::vector<T> numbers(count);
  for (T &number : numbers)
    number = low + T((high - low) * (random_word() * 0x1p-32));
  return numbers;
}

// Calls `check` on about a thousand indices below `count`, the last included.
template <class Check> void spot_check(int count, Check check) {
  for (int index = count - 1; index >= 0; index -= count / 1021 | 1)
    check(index);
}

// Prints the best time of `work`, which `finish` waits for. Short work is
// repeated between waits, so that the wait is a small part of the time. With
// BENCH_FIRST_USE set, it prints the time of the first round.
template <class Work, class Finish>
void measure_with(const char *name, Work work, Finish finish) {
  using Clock = std::chrono::steady_clock;
  const auto time = [&](int repeats) {
    const auto start = Clock::now();
    for (int round = 0; round < repeats; ++round)
      work();
    finish();
    return std::chrono::duration<double>(Clock::now() - start).count();
  };
  // The first rounds compile and specialise the kernels.
  const double first = time(1);
  if (std::getenv("BENCH_FIRST_USE")) {
    std::printf("time %s %.9g\n", name, first);
    return;
  }
  time(1);
  const int repeats = 1 + int(std::fmin(2e-3 / time(1), 1000));
  double best = INFINITY, spent = 0;
  for (int batch = 0; batch < 3 || spent < 0.15; ++batch) {
    const double seconds = time(repeats);
    best = std::fmin(best, seconds / repeats);
    spent += seconds;
  }
  std::printf("time %s %.9g\n", name, best);
}

// A target region has ended when the host goes on.
template <class Work> void measure_regions(const char *name, Work work) {
  measure_with(name, work, [] {});
}

#if defined(TWIN)
#include "on_opencl.h"
#elif defined(__CUDACC__)
#include "on_cuda.h"
#endif
