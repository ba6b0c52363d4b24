// The twin of reduction.cu.
enum { threads = 256 };

kernel void sum(global float *sums, global const float *in, int n) {
  local float partial[threads];
  const int t = get_local_id(0);
  float own = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    own += in[i];
  partial[t] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
    if (t < step)
      partial[t] += partial[t + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (t == 0)
    sums[get_group_id(0)] = partial[0];
}
