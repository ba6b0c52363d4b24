// Each kernel is launched once, and the runtime's log says how it was built.
#include "check.h"
#include <vector>

constexpr int kWidth = 100, kRows = 10, kCount = kWidth * kRows;

#define PLACE int(blockIdx.x * blockDim.x + threadIdx.x)

extern "C" __global__ void guarded(int *out, const int *in, int count) {
  if (PLACE < count)
    out[PLACE] = in[max(PLACE - 1, 0)] + in[min(PLACE + 1, count - 1)];
}

extern "C" __global__ void looping(int *out, const int *in, int width,
                                   int rows) {
  for (int row = 1; PLACE < width && row < rows - 1; ++row)
    out[row * width + PLACE] =
        in[(row - 1) * width + PLACE] + in[(row + 1) * width + PLACE];
}

extern "C" __global__ void gathering(int *out, const int *in, long shift,
                                     int count) {
  if (PLACE < count)
    out[PLACE] = 2 * (in + shift)[in[PLACE] - kCount];
}

extern "C" __global__ void pairing(int *out, const int *in, int stride) {
  const int first = 2 * PLACE - (PLACE & (stride - 1));
  out[first] = 2 * in[first];
  out[first + stride] = 2 * in[first + stride];
}

extern "C" __global__ void shifted(int *out, const int *in, long shift,
                                   int count) {
  if (PLACE < count)
    out[shift + PLACE] = 2 * in[PLACE];
}

int main() {
  int *in, *out;
  std::vector<int> numbers(kCount);
  for (int i = 0; i < kCount; ++i)
    numbers[i] = i;
  CHECK(cudaMalloc(&in, kCount * sizeof(int)));
  CHECK(cudaMalloc(&out, kCount * sizeof(int)));
  CHECK(
      cudaMemcpy(in, numbers.data(), kCount * sizeof(int), cudaMemcpyDefault));
  const auto expect_doubled = [&] {
    CHECK(cudaMemcpy(numbers.data(), out, kCount * sizeof(int),
                     cudaMemcpyDefault));
    CHECK(cudaMemset(out, 0, kCount * sizeof(int)));
    for (int i = kWidth; i < kCount - kWidth; ++i)
      EXPECT_EQ(numbers[i], 2 * i);
  };
  guarded<<<4, 256>>>(out, in, kCount);
  expect_doubled();
  looping<<<1, 128>>>(out, in, kWidth, kRows);
  expect_doubled();
  gathering<<<4, 256>>>(out, in, kCount, kCount);
  expect_doubled();
  pairing<<<2, kCount / 4>>>(out, in, 4);
  expect_doubled();
  shifted<<<4, 256>>>(in, in, out - in, kCount);
  expect_doubled();
}
