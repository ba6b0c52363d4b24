// The twin of matrix_product.cu.
// block: 16x16
enum { tile = 16 };

kernel void multiply(global float *c, global const float *a,
                     global const float *b, int n) {
  local float left[tile][tile], right[tile][tile];
  const int x = get_local_id(0), y = get_local_id(1);
  const int column = get_group_id(0) * tile + x,
            row = get_group_id(1) * tile + y;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < tile; ++k)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
