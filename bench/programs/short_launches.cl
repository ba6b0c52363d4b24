// The twin of short_launches.cu.

kernel void diffuse(global float *out, global const float *in, int n) {
  const int i = get_global_id(0);
  if (i < n)
    out[i] = 0.5f * in[i] + 0.25f * (in[max(i - 1, 0)] + in[min(i + 1, n - 1)]);
}
