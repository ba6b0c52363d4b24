// The twin of cooperation.cu.
#define IN_WARPS __attribute__((intel_reqd_sub_group_size(32)))

static int place() { return get_global_id(0); }

static float sum_in_warp(float term) {
  for (int distance = 1; distance < 32; distance *= 2)
    term += intel_sub_group_shuffle_xor(term, distance);
  return term;
}

IN_WARPS kernel void add_warps(global atomic_float *total,
                               global const float *terms) {
  float sum = terms[place()];
  for (int distance = 16; distance > 0; distance /= 2)
    sum += intel_sub_group_shuffle_down(sum, sum, distance);
  if (get_sub_group_local_id() == 0)
    atomic_fetch_add_explicit(total, sum, memory_order_relaxed,
                              memory_scope_device);
}

IN_WARPS kernel void sum_some_warps(global float *sums,
                                    global const float *terms, int warps) {
  if (place() / 32 < warps)
    sums[place()] = sum_in_warp(terms[place()]);
}

IN_WARPS kernel void sum_blocks(global float *sums, global const float *terms) {
  local float of_warps[32];
  const unsigned thread = get_local_id(0);
  const float own = sum_in_warp(terms[place()]);
  if (thread % 32 == 0)
    of_warps[thread / 32] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (thread >= 32)
    return;
  const float all =
      sum_in_warp(thread < get_local_size(0) / 32 ? of_warps[thread] : 0);
  if (thread == 0)
    sums[get_group_id(0)] = all;
}

kernel void register_tiles(global float *product, global const float *left,
                           global const float *right, int size) {
  local float columns[8][128], rows[8][128];
  const int across = (uint)get_local_id(0) % 16 * 8,
            down = (uint)get_local_id(0) / 16 * 8;
  const int first_row = get_group_id(1) * 128,
            first_column = get_group_id(0) * 128;
  float sums[8][8] = {};
  for (int start = 0; start < size; start += 8) {
    for (int cell = (uint)get_local_id(0); cell < 8 * 128; cell += 256) {
      const int step = cell / 128, line = cell % 128;
      columns[step][line] = left[(first_row + line) * size + start + step];
      rows[step][line] = right[(start + step) * size + first_column + line];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int step = 0; step < 8; ++step)
#pragma unroll
      for (int cell = 0; cell < 64; ++cell)
        sums[cell / 8][cell % 8] +=
            columns[step][down + cell / 8] * rows[step][across + cell % 8];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
#pragma unroll
  for (int cell = 0; cell < 64; ++cell)
    product[(first_row + down + cell / 8) * size + first_column + across +
            cell % 8] = sums[cell / 8][cell % 8];
}
