// The twin of sparse_product.cu.
// block: 128

kernel void multiply(global float *restrict y,
                     global const int *restrict starts,
                     global const int *restrict columns,
                     global const float *restrict values,
                     global const float *restrict x, int n) {
  const int row = get_global_id(0);
  if (row >= n)
    return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k)
    sum += values[k] * x[columns[k]];
  y[row] = sum;
}
