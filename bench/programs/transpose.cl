// The twin of transpose.cu.
// block: 32x8
enum { tile = 32, rows = 8 };

kernel void transpose(global float *out, global const float *in, int width,
                      int height) {
  local float square[tile][tile + 1];
  const int x = get_local_id(0), left = get_group_id(0) * tile,
            top = get_group_id(1) * tile;
  for (int y = get_local_id(1); y < tile; y += rows)
    square[y][x] = in[(top + y) * width + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int y = get_local_id(1); y < tile; y += rows)
    out[(left + y) * height + top + x] = square[x][y];
}
