// The twin of histogram.cu.
enum { bins = 256 };

kernel void clear(global unsigned *counts) { counts[get_local_id(0)] = 0; }

kernel void count_bytes(global unsigned *counts, global const unsigned *words,
                        int n) {
  local unsigned own[bins];
  own[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    const unsigned word = words[i];
    for (int shift = 0; shift < 32; shift += 8)
      atomic_add(&own[word >> shift & 255], 1u);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&counts[get_local_id(0)], own[get_local_id(0)]);
}
