// What kernels get from the compiler and the runtime, and not from the
// hardware.
#pragma once

#include "harness.h"

#include <string>
#include <unistd.h>

__global__ void sample_texture(hipTextureObject_t texture, float *values) {
  values[threadIdx.x] = tex2D<float>(texture, threadIdx.x * 0.5f, 2.0f);
}

inline void textures() {
  constexpr int kSide = 8;
  float texels[kSide * kSide];
  for (int index = 0; index < kSide * kSide; ++index)
    texels[index] = index;
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeArray;
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  constexpr size_t kRow = kSide * sizeof(float);
  CALL(hipMallocArray(&resource.res.array.array, &format, kSide, kSide));
  CALL(hipMemcpy2DToArray(resource.res.array.array, 0, 0, texels, kRow, kRow,
                          kSide, hipMemcpyHostToDevice));
  hipTextureDesc sampling = {};
  sampling.addressMode[0] = sampling.addressMode[1] = hipAddressModeClamp;
  sampling.filterMode = hipFilterModeLinear;
  hipTextureObject_t texture;
  CALL(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  const Array<float> values(32);
  sample_texture<<<1, 32>>>(texture, values.start);
  values.expect("a filtered texel", [](size_t index) {
    return 1.5f * kSide +
           std::fmin(std::fmax(index * 0.5f - 0.5f, 0.0f), kSide - 1.0f);
  });
}

__global__ void print(float number) {
  if (threadIdx.x == 5)
    printf("%s %d %.2f %llx\n", "thread", threadIdx.x, number, 1ull << 40);
}

inline void printing() {
  std::FILE *file = std::tmpfile();
  expect(file != nullptr, "there is no room for a temporary file");
  const int output = dup(STDOUT_FILENO);
  dup2(fileno(file), STDOUT_FILENO);
  print<<<2, 32>>>(0.25f);
  const hipError_t launched = hipGetLastError(),
                   finished = hipDeviceSynchronize();
  std::fflush(stdout);
  dup2(output, STDOUT_FILENO);
  expect_success(launched, "the launch");
  expect_success(finished, "the kernel");
  char text[200] = {};
  std::rewind(file);
  std::fread(text, 1, sizeof text - 1, file);
  const std::string line = "thread 5 0.25 10000000000\n";
  expect(text == line + line,
         (std::string("two blocks printed: ") + text).c_str());
}

__host__ __device__ inline unsigned fibonacci(unsigned number) {
  return number < 2 ? number : fibonacci(number - 1) + fibonacci(number - 2);
}
__device__ unsigned square(unsigned number) { return number * number; }
__device__ unsigned (*functions[])(unsigned) = {fibonacci, square};

__global__ void call_through_pointers(unsigned *results) {
  results[threadIdx.x] = functions[threadIdx.x % 2](threadIdx.x % 12);
}

inline void recursion() {
  const Array<unsigned> results(64);
  call_through_pointers<<<1, 64>>>(results.start);
  results.expect("a call", [](size_t own) {
    return own % 2 ? own % 12 * (own % 12) : fibonacci(own % 12);
  });
}

struct Table {
  unsigned values[1000];
};
__constant__ unsigned offset;

__global__ void look_up(Table table, unsigned *results) {
  results[threadIdx.x] = table.values[threadIdx.x * 31] + offset;
}

// More launches than one buffer of arguments holds.
inline void arguments() {
  constexpr unsigned kLaunches = 40, kOffset = 7;
  const Array<unsigned> results(kLaunches * 32);
  CALL(hipMemcpyToSymbol(HIP_SYMBOL(offset), &kOffset, sizeof kOffset));
  for (unsigned launch = 0; launch < kLaunches; ++launch) {
    Table table = {};
    for (unsigned lane = 0; lane < 32; ++lane)
      table.values[lane * 31] = launch * 32 + lane;
    look_up<<<1, 32>>>(table, results.start + launch * 32);
  }
  results.expect("an argument plus a variable",
                 [](size_t index) { return index + kOffset; });
}
