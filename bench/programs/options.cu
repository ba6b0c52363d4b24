// Transcendental functions in float: the Black-Scholes prices of options.
#include "bench.h"

#ifndef TWIN
__global__ void price(float *calls, const float *spots, const float *strikes,
                      const float *years, float rate, float volatility, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  const float spread = volatility * sqrtf(years[i]);
  const float d =
      (logf(spots[i] / strikes[i]) + rate * years[i]) / spread + 0.5f * spread;
  const float discounted = strikes[i] * expf(-rate * years[i]);
  calls[i] = 0.5f * (spots[i] * erfcf(-0.70710678f * d) -
                     discounted * erfcf(-0.70710678f * (d - spread)));
}
#endif

int main(int count, char **arguments) {
  const int n = 1000000 * scale_from(count, arguments);
  const float rate = 0.02f, volatility = 0.3f;
  const auto spot = random_numbers(n, 5.0f, 30.0f),
             strike = random_numbers(n, 1.0f, 40.0f),
             year = random_numbers(n, 0.25f, 10.0f);
  Buffer<float> calls(n), spots(spot), strikes(strike), years(year);
  measure("options", [&] {
    LAUNCH(price, blocks_for(n, 256), 256, calls, spots, strikes, years, rate,
           volatility, n);
  });
  const auto out = calls.read();
  spot_check(n, [&](int i) {
    const auto normal = [](double x) {
      return std::erfc(-x / std::sqrt(2)) / 2;
    };
    const double spread = volatility * std::sqrt(year[i]),
                 discounted = strike[i] * std::exp(-rate * year[i]);
    const double d = std::log(spot[i] / discounted) / spread + spread / 2;
    require_near(out[i], spot[i] * normal(d) - discounted * normal(d - spread),
                 1e-4);
  });
  std::puts("ok");
}
