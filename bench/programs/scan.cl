// The twin of scan.cu.
enum { threads = 256 };

kernel void scan_blocks(global int *out, global int *totals,
                        global const int *in, int n) {
  local int sums[threads];
  const int t = get_local_id(0), i = get_global_id(0);
  sums[t] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = 1; step < threads; step *= 2) {
    const int earlier = t >= step ? sums[t - step] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[t] += earlier;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n)
    out[i] = sums[t];
  if (t == threads - 1)
    totals[get_group_id(0)] = sums[t];
}

kernel void add_offsets(global int *out, global const int *offsets, int n) {
  const int i = get_global_id(0);
  if (get_group_id(0) > 0 && i < n)
    out[i] += offsets[get_group_id(0) - 1];
}
