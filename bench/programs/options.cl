// The twin of options.cu.

kernel void price(global float *calls, global const float *spots,
                  global const float *strikes, global const float *years,
                  float rate, float volatility, int n) {
  const int i = get_global_id(0);
  if (i >= n)
    return;
  const float spread = volatility * sqrt(years[i]);
  const float d =
      (log(spots[i] / strikes[i]) + rate * years[i]) / spread + 0.5f * spread;
  const float discounted = strikes[i] * exp(-rate * years[i]);
  calls[i] = 0.5f * (spots[i] * erfc(-0.70710678f * d) -
                     discounted * erfc(-0.70710678f * (d - spread)));
}
