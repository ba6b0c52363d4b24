// What every file of random kernels starts with.
#include "check.h"
#include <vector>

constexpr unsigned kBlocks = 3, kLargestBlock = 128;
constexpr unsigned kThreads = kBlocks * kLargestBlock, kInputs = 4 * kThreads;

// The last word of `tile` and of `out` is a counter for atomics. No thread
// reads `tile` before a barrier, or `lanes` before its owner has written it.
#define START                                                                  \
  __shared__ unsigned tile[kLargestBlock + 1], lanes[kLargestBlock];           \
  const unsigned size = blockDim.x * blockDim.y * blockDim.z;                  \
  const unsigned t =                                                           \
      (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;     \
  const unsigned lane = t % 32, g = blockIdx.x * size + t;                     \
  unsigned a = in[g], b = in[g + kThreads], c = t, d = n;                      \
  unsigned own[4] = {a, 1, 2, b};                                              \
  tile[t] = a

#define FINISH                                                                 \
  return void(out[g] += a + 3 * b + 5 * c + 7 * d + own[0] + own[1] * 9 +      \
                        own[2] * 11 + own[3] * 13)

__device__ inline void clear_counter(unsigned *counter, unsigned t) {
  if (t == 0)
    *counter = 0;
  __syncthreads();
}

// One of the mask's lanes that have not ended.
__device__ inline unsigned present_lane(unsigned mask, unsigned choice) {
  const unsigned present = __ballot_sync(mask, 1);
  const unsigned later = present >> choice % 32 << choice % 32;
  return __ffs(later ? later : present) - 1;
}

__device__ __noinline__ unsigned exchange(unsigned *tile, unsigned t,
                                          unsigned value, unsigned source) {
  tile[t] = value;
  __syncthreads();
  value = tile[source];
  __syncthreads();
  return value;
}

__device__ inline unsigned exchange_in_warp(unsigned mask, unsigned *lanes,
                                            unsigned t, unsigned value,
                                            unsigned source) {
  lanes[t] = value;
  __syncwarp(mask);
  value = lanes[t / 32 * 32 + source];
  __syncwarp(mask);
  return value;
}

// Counts on the lanes running in step between the two calls.
__device__ inline unsigned exchange_in_step(unsigned mask,
                                            volatile unsigned *lanes,
                                            unsigned t, unsigned value,
                                            unsigned source) {
  __syncwarp(mask);
  lanes[t] = value;
  lanes[t] = lanes[t / 32 * 32 + source] + t;
  value = lanes[t / 32 * 32 + source];
  __syncwarp(mask);
  return value;
}

// Prints a digest of all that the kernel wrote.
void run(const char *name,
         void (*kernel)(const unsigned *, unsigned *, unsigned), dim3 block) {
  std::vector<unsigned> words(kInputs);
  unsigned state = 1, *in, *out;
  for (unsigned &word : words)
    word = (state = state * 1664525 + 1013904223) >> 7;
  const size_t bytes = kInputs * sizeof(unsigned);
  CHECK(cudaMalloc(&in, bytes));
  CHECK(cudaMalloc(&out, bytes));
  CHECK(cudaMemcpy(in, words.data(), bytes, cudaMemcpyHostToDevice));
  CHECK(cudaMemset(out, 0, bytes));
  std::printf("%s ", name);
  std::fflush(stdout);
  kernel<<<kBlocks, block>>>(in, out, 3);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(words.data(), out, bytes, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  unsigned long long digest = 0;
  for (unsigned word : words)
    digest = digest * 1000003 + word;
  std::printf("%016llx\n", digest);
}
