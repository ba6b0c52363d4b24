// The twin of sort.cu.
enum { threads = 256 };

kernel void long_step(global unsigned *keys, int size, int stride) {
  const int t = get_global_id(0);
  const int i = 2 * t - (t & (stride - 1));
  const unsigned a = keys[i], b = keys[i + stride];
  if ((a > b) == ((i & size) == 0)) {
    keys[i] = b;
    keys[i + stride] = a;
  }
}

kernel void short_steps(global unsigned *out, global const unsigned *in,
                        int first_size, int last_size) {
  local unsigned keys[2 * threads];
  const int t = get_local_id(0), base = get_group_id(0) * 2 * threads;
  keys[t] = in[base + t];
  keys[t + threads] = in[base + t + threads];
  for (int size = first_size; size <= last_size; size *= 2) {
    for (int stride = min(size / 2, (int)threads); stride > 0; stride /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      const int i = 2 * t - (t & (stride - 1));
      const unsigned a = keys[i], b = keys[i + stride];
      if ((a > b) == (((base + i) & size) == 0)) {
        keys[i] = b;
        keys[i + stride] = a;
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[base + t] = keys[t];
  out[base + t + threads] = keys[t + threads];
}
