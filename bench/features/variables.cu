// Reads of `__constant__` and `__device__` variables.
#include "features.h"

constexpr int taps = 64;
__constant__ float in_constant[taps];
__device__ float in_device[taps];

struct Constant {
  __device__ float operator[](int index) const { return in_constant[index]; }
};
struct Device {
  __device__ float operator[](int index) const { return in_device[index]; }
};

template <class Weights>
__global__ void filter(float *out, const float *in, int) {
  __shared__ float window[256 + taps];
  for (int i = threadIdx.x; i < 256 + taps; i += 256)
    window[i] = in[blockIdx.x * 256 + i];
  __syncthreads();
  float sum = 0;
#pragma unroll
  for (int tap = 0; tap < taps; ++tap)
    sum += Weights()[tap] * window[threadIdx.x + tap];
  out[THREAD] = sum;
}

__global__ void polynomial(float *out, const float *in, int terms) {
  const float x = in[THREAD];
  float sum = 0;
  for (int term = 0; term < terms; ++term)
    sum = sum * x + in_constant[term];
  out[THREAD] = sum;
}

// The lanes of a warp read different entries.
__global__ void look_up(float *out, const float *in, int) {
  out[THREAD] = in_constant[int(in[THREAD] * 63)];
}

int main(int count, char **arguments) {
  const auto weights = random_numbers(taps, 0.0f, 1.0f);
  const auto set = [&] {
    check(cudaMemcpyToSymbol(in_constant, weights.data(), sizeof in_constant));
  };
  measure("copy_to_symbol", set);
  check(cudaMemcpyToSymbol(in_device, weights.data(), sizeof in_device));
  for (const Size size : sizes((1 << 19) * scale_from(count, arguments))) {
    const auto in = random_numbers(size.count + taps, 0.0f, 1.0f);
    Buffer<float> source(in), result(size.count);
    const auto time = [&](const char *name, auto kernel, auto want) {
      size.measure(
          name, [&] { kernel<<<size.blocks(), 256>>>(result, source, taps); });
      const auto out = result.read();
      spot_check(size.count,
                 [&](int i) { require_near(out[i], want(i), 1e-5); });
    };
    const auto filtered = [&](int i) {
      double sum = 0;
      for (int tap = 0; tap < taps; ++tap)
        sum += weights[tap] * in[i + tap];
      return sum;
    };
    time("constant_filter", filter<Constant>, filtered);
    time("variable_filter", filter<Device>, filtered);
    time("constant_loop", polynomial, [&](int i) {
      double sum = 0;
      for (const float weight : weights)
        sum = sum * in[i] + weight;
      return sum;
    });
    time("constant_look_up", look_up,
         [&](int i) { return weights[int(in[i] * 63)]; });
  }
  std::puts("ok");
}
