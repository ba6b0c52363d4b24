// Lanes of a warp pass values through shared memory that is not volatile, and
// with no barrier.
// variant: -G
// unchecked: the checker reports plain accesses that only running in step orders
#include "check.h"

constexpr int kThreads = 64;

// Each eight lanes transpose a tile, and the last eight have nothing to do.
__global__ void transpose(const int *in, int *out, int count) {
  __shared__ int tiles[kThreads / 8][8][9];
  const int t = threadIdx.x, column = t % 8;
  if (t >= count)
    return;
  for (int row = 0; row < 8; ++row)
    tiles[t / 8][row][column] = in[t] * (row + 1);
  int sum = 0;
  for (int other = 0; other < 8; ++other)
    sum += tiles[t / 8][column][other];
  out[t] = sum;
}

__global__ void broadcast(const int *in, int *out, int lane) {
  __shared__ int chosen[kThreads / 32][2];
  const int t = threadIdx.x;
  if (t % 32 == lane)
    chosen[t / 32][lane & 1] = in[t];
  out[t] = chosen[t / 32][in[0] & 1];
}

__global__ void tree(const int *in, int *out, int width) {
  __shared__ int sums[kThreads];
  const int t = threadIdx.x;
  sums[t] = in[t];
  __syncthreads();
  for (int half = width / 2; half > 0; half /= 2)
    if (t % 32 < half)
      sums[t] += sums[t + half];
  __syncthreads();
  out[t] = sums[t / 32 * 32];
}

// The first lanes put their sums where the first of them reads.
__global__ void gather(const int *in, int *out, int lanes) {
  extern __shared__ int cells[];
  const int t = threadIdx.x;
  cells[t] = in[t];
  __syncthreads();
  if (t < lanes) {
    int sum = 0;
    for (int at = t; at < kThreads; at += lanes)
      sum += cells[at];
    cells[t] = sum;
  }
  int total = 0;
  if (t == 0)
    for (int at = 0; at < lanes; ++at)
      total += cells[at];
  out[t] = total;
}

// A round overwrites what the warp has just read.
__global__ void reuse(const int *in, int *out, int rounds) {
  extern __shared__ int cells[];
  const int t = threadIdx.x;
  int sum = 0;
  for (int round = 0; round < rounds; ++round) {
    if (t % 32 < rounds)
      cells[t] = in[t] + round;
    __syncthreads();
    for (int at = 0; at < rounds; ++at)
      sum += cells[t / 32 * 32 + at];
  }
  out[t] = sum;
}

__global__ void count(const int *in, int *out, int bins) {
  __shared__ int counts[kThreads];
  const int t = threadIdx.x, first = t / 32 * 32;
  counts[t] = 0;
  atomicAdd(&counts[first + in[t] % bins], 1);
  out[t] = counts[first + t % bins];
}

int in[kThreads], *d_in, *d_out;

template <typename Term> int sum(int first, int count, Term term) {
  int total = 0;
  for (int at = first; at < first + count; ++at)
    total += term(in[at]);
  return total;
}

int sum(int first, int count) {
  return sum(first, count, [](int value) { return value; });
}

template <typename Expected>
void check(const char *name, void (*kernel)(const int *, int *, int),
           int argument, Expected expected) {
  int out[kThreads];
  CHECK(cudaMemset(d_out, 0, sizeof out));
  kernel<<<1, kThreads, sizeof out>>>(d_in, d_out, argument);
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t)
    if (out[t] != expected(t))
      FAIL("%s gives thread %d %d, not %d", name, t, out[t], expected(t));
}

int main() {
  for (int i = 0; i < kThreads; ++i)
    in[i] = i * i % 23 + 1;
  CHECK(cudaMalloc(&d_in, sizeof in));
  CHECK(cudaMalloc(&d_out, sizeof in));
  CHECK(cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice));

  check("transpose", transpose, 56,
        [](int t) { return t < 56 ? sum(t / 8 * 8, 8) * (t % 8 + 1) : 0; });
  check("broadcast", broadcast, 29, [](int t) { return in[t / 32 * 32 + 29]; });
  check("tree", tree, 32, [](int t) { return sum(t / 32 * 32, 32); });
  check("gather", gather, 20,
        [](int t) { return t == 0 ? sum(0, kThreads) : 0; });
  check("reuse", reuse, 5,
        [](int t) { return 5 * sum(t / 32 * 32, 5) + 5 * 10; });
  check("count", count, 7, [](int t) {
    return sum(t / 32 * 32, 32, [&](int value) { return value % 7 == t % 7; });
  });
  std::puts("ok");
}
