// What C++ leaves undefined has one result, before and after a kernel's
// arguments are compiled in.
// env: HIPPARCOS_SPECIALISE=wait
// variant: -G
// ours-only: nvcc itself assumes that some of these never happen
#include "check.h"
#include <climits>
#include <random>

typedef int Four __attribute__((vector_size(16)));

constexpr int kResults = 26;

__device__ int without_return(int x) {
  if (x == 12345)
    return 7;
}

__global__ void compute(long long *all, const int *table, int a, int b,
                        long long wide) {
  const int t = threadIdx.x, x = a + t;
  long long *out = all + kResults * t;
  *out++ = x + 1 > x;
  *out++ = x * 4 / 4;
  *out++ = (long long)(x + b);
  *out++ = (t * a + b) % 1000 < 0;
  *out++ = abs(x) < 0;
  *out++ = x / b;
  *out++ = x % b;
  *out++ = unsigned(x) / unsigned(b);
  *out++ = unsigned(x) % unsigned(b);
  *out++ = wide / b;
  *out++ = wide % b;
  *out++ = __int128(wide) * 3 / b;
  *out++ = __int128(wide) * 3 % b;
  *out++ = x << b;
  *out++ = x >> b;
  *out++ = (unsigned long long)wide >> b;
  *out++ = __builtin_clz(b);
  *out++ = __builtin_ctz(b);
  // The index is in bounds only because it wraps.
  *out++ = table[(x + INT_MAX) - (a + INT_MAX)];
  *out++ = (table - a)[(long long)a + t];
  *out++ = Four{1, 2, 3, t}[b];
  int rounds = 0;
  for (int i = INT_MAX - 3 - t % 4; i > 0 && rounds < 50; i += 1 + (b & 1))
    ++rounds;
  *out++ = rounds;

  int unset, few[4], many[32];
  if (b == 99)
    unset = 5, few[t % 4] = 6, many[t % 32] = 7;
  *out++ = (unset > 0 && b == 99) + (few[b & 3] > 0 && b == 99) +
           (many[b & 31] > 0 && b == 99);
  without_return(b);
  __builtin_assume(b > 0);
  *out++ = b > 0;
  if (b == 0)
    __builtin_unreachable();
  *out++ = b == 0;
  *out++ = 42;
}

long long quotient(__int128 x, __int128 y) { return y ? x / y : -1; }
long long rest(__int128 x, __int128 y) { return y ? x % y : -1; }

void expect(const long long *got, unsigned t, int a, int b, long long wide) {
  const int x = a + t;
  const unsigned u = x, count = b;
  const long long wanted[kResults] = {
      x != INT_MAX,
      int(u * 4) / 4,
      int(u + b),
      int(t * a + b) % 1000 < 0,
      x == INT_MIN,
      int(quotient(x, b)),
      int(rest(x, b)),
      unsigned(quotient(u, count)),
      unsigned(rest(u, count)),
      quotient(wide, b),
      rest(wide, b),
      quotient(__int128(wide) * 3, b),
      rest(__int128(wide) * 3, b),
      count < 32 ? int(u << b) : 0,
      x >> (count < 32 ? b : 31),
      count < 64 ? (long long)((unsigned long long)wide >> b) : 0,
      b ? __builtin_clz(b) : 32,
      b ? __builtin_ctz(b) : 32,
      3 * t,
      3 * t,
      count < 3 ? b + 1 : t,
      (3 + t % 4) / (1 + (b & 1)) + 1,
      0,
      b > 0,
      b == 0,
      42};
  for (int result = 0; result < kResults; ++result)
    if (got[result] != wanted[result])
      FAIL("result %d of thread %u for %d and %d is %lld, not %lld", result, t,
           a, b, got[result], wanted[result]);
}

int main() {
  constexpr int kMostThreads = 256;
  static long long got[kMostThreads][kResults];
  int numbers[kMostThreads], *table;
  for (int index = 0; index < kMostThreads; ++index)
    numbers[index] = 3 * index;
  long long *out;
  CHECK(cudaMalloc(&out, sizeof got));
  CHECK(cudaMalloc(&table, sizeof numbers));
  CHECK(cudaMemcpy(table, numbers, sizeof numbers, cudaMemcpyHostToDevice));

  std::mt19937 random(1);
  const struct {
    int a, b;
    long long wide;
  } cases[] = {{INT_MAX - 5, 0, -9},
               {INT_MIN, -1, LLONG_MIN},
               {1103515245, 12345, 1ll << 35},
               {-7, 32, -1},
               {int(random()), int(random()), (long long)random()}};
  // Each block size has a variant of its own, from its second launch on.
  int threads = 0;
  for (const auto &given : cases) {
    threads += 32;
    for (int launch = 0; launch < 2; ++launch) {
      CHECK(cudaMemset(out, 0x55, sizeof got));
      compute<<<1, threads>>>(out, table, given.a, given.b, given.wide);
      CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
      for (int t = 0; t < threads; ++t)
        expect(got[t], t, given.a, given.b, given.wide);
    }
  }
  std::puts("ok");
}
