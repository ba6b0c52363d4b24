// What the random kernels are written with, on the device and on the host.

// The grid and each block have this many words for locks and flags, and as
// many for the sums that the locks guard.
constexpr unsigned kWords = 128;
constexpr unsigned kPatience = 1 << 24;

#define GRID_WORDS work
#define BLOCK_WORDS (work + (blockIdx.x + 1) * kWords)
#define BLOCK_CELLS (work + (kBlocks + 1) * kWords + blockIdx.x * size)
#define GRID_SUMS (out + kThreads + 1)
#define BLOCK_SUMS (GRID_SUMS + (blockIdx.x + 1) * kWords)

// The last word of `tile`, and word `kThreads` of `out`, are counters for
// atomics. No thread reads `tile` before a barrier, or `lanes` and `cells`
// before their owners have written them.
#define START                                                                  \
  __shared__ unsigned tile[kLargestBlock + 1], lanes[kLargestBlock];           \
  __shared__ unsigned cells[kLargestBlock], shared_words[kWords];              \
  const unsigned size = blockDim.x * blockDim.y * blockDim.z;                  \
  const unsigned t =                                                           \
      (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;     \
  const unsigned lane = t % 32, g = blockIdx.x * size + t;                     \
  unsigned a = in[g], b = in[g + kThreads], c = t, d = n, spins = 0;           \
  unsigned own[4] = {a, 1, 2, b};                                              \
  tile[t] = a

#define FINISH                                                                 \
  return void(out[g] += a + 3 * b + 5 * c + 7 * d + own[0] + own[1] * 9 +      \
                        own[2] * 11 + own[3] * 13)

// `above` is the caller's `own`.
#define CALL_PARAMETERS                                                        \
  Context &context, unsigned depth, unsigned a, unsigned *above

struct Context;
using Function = unsigned(CALL_PARAMETERS);
struct Node {
  __device__ virtual unsigned visit(CALL_PARAMETERS) const = 0;
};

// What a thread's functions need of its kernel.
struct Context {
  const unsigned *in;
  unsigned *out, *work;
  unsigned n, t, g, calls_left;
  Function *functions[3];
  const Node *nodes[3];
};

#define ENTER                                                                  \
  const unsigned *const in = context.in;                                       \
  unsigned *const out = context.out, *const work = context.work;               \
  const unsigned n = context.n, t = context.t, g = context.g;                  \
  unsigned b = above[1], c = t, d = depth, spins = 0;                          \
  unsigned own[4] = {a, 1, 2, b}

#define LEAVE                                                                  \
  return above[a & 3] += b,                                                    \
         a + 3 * c + 5 * d + own[0] + own[1] * 9 + own[2] * 11 + own[3] * 13

__device__ inline void clear_counter(unsigned *counter, unsigned t) {
  if (t == 0)
    *counter = 0;
  __syncthreads();
}

__device__ inline void clear_words(unsigned *words, unsigned count, unsigned t,
                                   unsigned size) {
  for (unsigned index = t; index < count; index += size)
    words[index] = 0;
  __syncthreads();
}

__device__ inline unsigned peek(const volatile unsigned *word) { return *word; }

__device__ inline void poke(volatile unsigned *word, unsigned value) {
  *word = value;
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
  PUT(lanes[t], value);
  STEP(mask);
  PUT(lanes[t], lanes[t / 32 * 32 + source] + t);
  STEP(mask);
  value = lanes[t / 32 * 32 + source];
  __syncwarp(mask);
  return value;
}
