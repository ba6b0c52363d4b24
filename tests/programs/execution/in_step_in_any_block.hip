// Converged lanes see one another's accesses in program order, in blocks of
// any shape, also where an optimiser that sees one thread would drop some.
// variant: -G
// unchecked: the checker reports plain accesses that only running in step orders
#include "check.h"

constexpr int kThreads = 64;

__device__ int thread() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ void fold(int *sums, int t) {
  sums[t] += sums[t + 16];
  sums[t] += sums[t + 8];
  sums[t] += sums[t + 4];
  sums[t] += sums[t + 2];
  sums[t] += sums[t + 1];
}

__global__ void unrolled_sum(int *out, int) {
  __shared__ int sums[2][48];
  const int t = thread();
  sums[t / 32][t % 32 + 16] = 0;
  sums[t / 32][t % 32] = t;
  fold(sums[t / 32], t % 32);
  out[t] = sums[t / 32][0];
}

__global__ void later_write_wins(int *out, int one) {
  __shared__ int cells[kThreads];
  const int t = thread();
  cells[t] = t;
  cells[t ^ one] = 100 + t;
  out[t] = cells[t];
}

__global__ void through_stored_pointer(int *out, int one) {
  __shared__ int cells[kThreads], *views[2];
  const int t = thread();
  if (t == 0)
    views[0] = out, views[1] = cells;
  __syncthreads();
  int *view = views[one];
  view[t] = 2 * t;
  out[t] = view[t ^ 5];
}

__global__ void butterfly_in_place(int *out, int one) {
  extern __shared__ int room[];
  int *cells = room + 4 * one;
  const int t = thread();
  cells[t] = t;
  for (int distance = one; distance < 32; distance *= 2)
    cells[t] += cells[t ^ distance];
  out[t] = cells[t];
}

__global__ void same_cell(int *out, int one) {
  __shared__ int counts[2];
  const int t = thread();
  counts[t / 32] = 10;
  counts[t / 32] += one;
  out[t] = counts[t / 32 * one];
}

__global__ void global_atomics(int *out, int one) {
  int *count = out + kThreads + thread() / 32;
  atomicAdd(count, one);
  out[thread()] = atomicAdd(count, 0);
}

__global__ void between_guards(int *out, int one) {
  __shared__ int cells[kThreads];
  const int t = thread();
  cells[t] = 0;
  const bool is_odd = t & one;
  if (is_odd)
    cells[t] = t;
  const int seen = cells[t | 1];
  if (is_odd)
    cells[t] = -1;
  out[t] = seen;
}

template <typename Expected>
void check(const char *name, void (*kernel)(int *, int), Expected expected) {
  int got[kThreads], *out;
  CHECK(hipMalloc(&out, 2 * sizeof got));
  for (dim3 block : {dim3(64), dim3(1, 64), dim3(4, 8, 2)}) {
    CHECK(hipMemset(out, 0, 2 * sizeof got));
    kernel<<<1, block, 2 * sizeof got>>>(out, 1);
    CHECK(hipMemcpy(got, out, sizeof got, hipMemcpyDeviceToHost));
    for (int t = 0; t < kThreads; ++t)
      if (got[t] != expected(t))
        FAIL("%s in rows of %d gives thread %d %d, not %d", name, block.x, t,
             got[t], expected(t));
  }
  CHECK(hipFree(out));
}

int main() {
  const auto warp_sum = [](int t) { return 496 + t / 32 * 1024; };
  check("unrolled_sum", unrolled_sum, warp_sum);
  check("later_write_wins", later_write_wins,
        [](int t) { return 100 + (t ^ 1); });
  check("through_stored_pointer", through_stored_pointer,
        [](int t) { return 2 * (t ^ 5); });
  check("butterfly_in_place", butterfly_in_place, warp_sum);
  check("same_cell", same_cell, [](int) { return 11; });
  check("global_atomics", global_atomics, [](int) { return 32; });
  check("between_guards", between_guards, [](int t) { return t | 1; });
  std::puts("ok");
}
