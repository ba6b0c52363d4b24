// What a processor would do otherwise than a GPU, were it left to itself.
// devices: cpu
// variant: -G
// ours-only: it sets the host's rounding mode
#include "check.h"
#include <cfenv>
#include <climits>
#include <cuda_fp16.h>

// The results are unspecified, but there must be no trap.
__global__ void divide(int *out, int least, int minus_one, int zero) {
  out[threadIdx.x] = least / minus_one + least % minus_one + least / zero +
                     threadIdx.x % unsigned(zero);
}

__global__ void add(float *out, float one, float small) {
  out[blockIdx.x] = one + small;
}

// Every half survives the way through double, and ties go to the even one.
__global__ void round_halves(int *wrong) {
  const unsigned short bits = blockIdx.x * blockDim.x + threadIdx.x;
  if ((bits & 0x7fff) >= 0x7bff)
    return;
  const double value = __half2float(__ushort_as_half(bits));
  const double next = __half2float(__ushort_as_half(bits + 1));
  const auto rounded = [](double x) {
    return __half_as_ushort(__double2half(x));
  };
  const double middle = (value + next) / 2;
  if (rounded(value) != bits || rounded(middle) != bits + bits % 2 ||
      rounded(middle * (1 + 1e-12)) != bits + 1 ||
      rounded(middle * (1 - 1e-12)) != bits)
    atomicAdd(wrong, 1);
}

// Each sum is a tie between two halves but for a part too small for a float.
__global__ void fuse_halves(int *wrong) {
  const unsigned step = 2 * threadIdx.x + 1;
  const __half factor = __ushort_as_half(0x6000 + step), half_more = 1.5f;
  const __half least = __ushort_as_half(1);
  const unsigned below = 0x6000 + (3 * (1024 + step) - 1) / 2 - 1024;
  const auto fused = [](__half a, __half b, __half c) {
    return __half_as_ushort(__hfma(a, b, c));
  };
  if (fused(factor, half_more, least) != below + 1 ||
      fused(factor, half_more, -least) != below ||
      fused(-factor, half_more, least) != 0x8000 + below ||
      fused(factor, half_more, 0.0f) != below + below % 2 ||
      fused(factor, factor, least) != 0x7c00)
    atomicAdd(wrong, 1);
}

// Lanes that part come together again, also after each round of a loop.
__global__ void converge(unsigned *out) {
  __shared__ volatile unsigned last;
  unsigned masks = ~0u, seen = 0;
  for (unsigned round = 0; round < 32; ++round) {
    if (threadIdx.x == 31 - round)
      last = round;
    seen += last;
    masks &= __activemask();
  }
  out[threadIdx.x] = masks == ~0u ? seen : 0;
}

// Each block waits for all the others, with no cooperative launch.
__global__ void meet(unsigned *arrived) {
  atomicAdd(arrived, 1);
  while (atomicAdd(arrived, 0) < gridDim.x) {
  }
}

__device__ __noinline__ int descend(volatile int *depth) {
  volatile int frame[64];
  frame[*depth % 64] = *depth;
  return *depth < 0 ? 0 : descend(frame + *depth % 64) + frame[0];
}

__global__ void overflow(int *data) { *data = descend(data); }

int main() {
  constexpr int kBlocks = 100000;
  void *memory;
  CHECK(cudaMallocManaged(&memory, kBlocks * sizeof(int)));
  int *const numbers = static_cast<int *>(memory);
  divide<<<1, 32>>>(numbers, INT_MIN, -1, 0);
  CHECK(cudaDeviceSynchronize());

  std::fesetround(FE_UPWARD);
  for (int blocks : {1, kBlocks}) {
    float *const sums = static_cast<float *>(memory);
    add<<<blocks, 1>>>(sums, 1, 1e-20f);
    CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < blocks; ++i)
      EXPECT(sums[i] == 1);
  }
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);

  numbers[0] = numbers[1] = 0;
  round_halves<<<256, 256>>>(numbers);
  fuse_halves<<<1, 64>>>(numbers);
  meet<<<6, 1>>>(static_cast<unsigned *>(memory) + 1);
  converge<<<1, 32>>>(static_cast<unsigned *>(memory) + 2);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(numbers[0], 0);
  EXPECT_EQ(numbers[1], 6);
  for (int lane = 0; lane < 32; ++lane)
    EXPECT_EQ(numbers[2 + lane], 31 * 32 / 2);

  overflow<<<1, 1>>>(numbers);
  EXPECT(cudaDeviceSynchronize() != cudaSuccess);
  std::puts("ok");
}
