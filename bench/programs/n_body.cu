// Gravity between all pairs of two sets of bodies, through shared memory.
#include "bench.h"
#include <cstring>

constexpr int threads = 128;

#ifndef TWIN
__global__ void accelerate(float4 *out, const float4 *bodies, int sources) {
  __shared__ float4 others[threads];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 self = bodies[i];
  float4 pull = {0, 0, 0, 0};
  for (int start = 0; start < sources; start += threads) {
    others[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < threads; ++j) {
      const float4 other = others[j];
      const float x = other.x - self.x, y = other.y - self.y,
                  z = other.z - self.z;
      const float inverse = rsqrtf(x * x + y * y + z * z + 0.01f);
      const float strength = other.w * inverse * inverse * inverse;
      pull.x += x * strength;
      pull.y += y * strength;
      pull.z += z * strength;
    }
    __syncthreads();
  }
  out[i] = pull;
}
#endif

#ifdef TWIN
struct float4 {
  float x, y, z, w;
};
#endif

int main(int count, char **arguments) {
  const int sources = 2048, n = 8192 * scale_from(count, arguments);
  const auto numbers = random_numbers(4 * n, 0.0f, 1.0f);
  std::vector<float4> in(n);
  std::memcpy(in.data(), numbers.data(), n * sizeof in[0]);
  Buffer<float4> bodies(in), pulls(n);
  measure("n_body", [&] {
    LAUNCH(accelerate, n / threads, threads, pulls, bodies, sources);
  });
  const auto out = pulls.read();
  spot_check(n, [&](int i) {
    double want = 0;
    for (int j = 0; j < sources; ++j) {
      const double x = in[j].x - in[i].x, y = in[j].y - in[i].y,
                   z = in[j].z - in[i].z;
      const double square = x * x + y * y + z * z + 0.01;
      want += (x + 2 * y + 3 * z) * in[j].w / (square * std::sqrt(square));
    }
    require_near((out[i].x + 2 * out[i].y + 3 * out[i].z) / sources,
                 want / sources, 1e-4);
  });
  std::puts("ok");
}
