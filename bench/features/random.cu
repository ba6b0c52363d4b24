// Random numbers in kernels: seeding a sequence for each thread, and drawing.
#include "features.h"
#include <curand_kernel.h>
#include <numeric>

constexpr int draws = 64;

template <class State> __global__ void seed(State *states) {
  curand_init(1234, THREAD, 0, &states[THREAD]);
}

template <class State, bool normal>
__global__ void draw(float *means, State *states) {
  State state = states[THREAD];
  float sum = 0;
  for (int i = 0; i < draws; ++i)
    sum += normal ? curand_normal(&state) + 0.5f : curand_uniform(&state);
  states[THREAD] = state;
  means[THREAD] = sum / draws;
}

template <class State> void time(const std::string &engine, Size size) {
  Buffer<State> states(size.count);
  Buffer<float> means(size.count);
  size.measure((engine + "_init").c_str(),
               [&] { seed<State><<<size.blocks(), 256>>>(states); });
  const auto time_draws = [&](const char *name, auto kernel) {
    size.measure((engine + name).c_str(),
                 [&] { kernel<<<size.blocks(), 256>>>(means, states); });
    const auto out = means.read();
    require(out[0] != out[1] || out[0] != out[2], "the sequences differ");
    require_near(std::accumulate(out.begin(), out.end(), 0.0) / size.count, 0.5,
                 0.02);
  };
  time_draws("_uniform", draw<State, false>);
  time_draws("_normal", draw<State, true>);
}

int main(int count, char **arguments) {
  for (const Size size :
       sizes((1 << 14) * scale_from(count, arguments), 1024)) {
    time<curandState>("curand", size);
    time<curandStatePhilox4_32_10_t>("philox", size);
  }
  std::puts("ok");
}
