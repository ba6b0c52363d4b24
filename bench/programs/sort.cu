// A bitonic sort: long strides in global memory, and short ones in shared.
#include "bench.h"

constexpr int threads = 256;

#ifndef TWIN
__global__ void long_step(unsigned *keys, int size, int stride) {
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  const int i = 2 * t - (t & (stride - 1));
  const unsigned a = keys[i], b = keys[i + stride];
  if ((a > b) == ((i & size) == 0)) {
    keys[i] = b;
    keys[i + stride] = a;
  }
}

__global__ void short_steps(unsigned *out, const unsigned *in, int first_size,
                            int last_size) {
  __shared__ unsigned keys[2 * threads];
  const int t = threadIdx.x, base = blockIdx.x * 2 * threads;
  keys[t] = in[base + t];
  keys[t + threads] = in[base + t + threads];
  for (int size = first_size; size <= last_size; size *= 2) {
    for (int stride = min(size / 2, (int)threads); stride > 0; stride /= 2) {
      __syncthreads();
      const int i = 2 * t - (t & (stride - 1));
      const unsigned a = keys[i], b = keys[i + stride];
      if ((a > b) == (((base + i) & size) == 0)) {
        keys[i] = b;
        keys[i + stride] = a;
      }
    }
  }
  __syncthreads();
  out[base + t] = keys[t];
  out[base + t + threads] = keys[t + threads];
}
#endif

int main(int count, char **arguments) {
  const int n = (1 << 17) * scale_from(count, arguments),
            blocks = n / 2 / threads;
  auto in = random_numbers(n, 0u, ~0u);
  Buffer<unsigned> unsorted(in), keys(n);
  measure("sort", [&] {
    LAUNCH(short_steps, blocks, threads, keys, unsorted, 2, 2 * threads);
    for (int size = 4 * threads; size <= n; size *= 2) {
      for (int stride = size / 2; stride > threads; stride /= 2)
        LAUNCH(long_step, blocks, threads, keys, size, stride);
      LAUNCH(short_steps, blocks, threads, keys, keys, size, size);
    }
  });
  std::sort(in.begin(), in.end());
  require(keys.read() == in, "the keys are sorted");
  std::puts("ok");
}
