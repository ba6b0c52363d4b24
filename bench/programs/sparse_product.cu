// A sparse matrix, in compressed rows of uneven length, times a vector.
#include "bench.h"

#ifndef TWIN
__global__ void multiply(float *__restrict__ y, const int *__restrict__ starts,
                         const int *__restrict__ columns,
                         const float *__restrict__ values,
                         const float *__restrict__ x, int n) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n)
    return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k)
    sum += values[k] * x[columns[k]];
  y[row] = sum;
}
#endif

int main(int count, char **arguments) {
  const int n = 150000 * scale_from(count, arguments);
  std::vector<int> starts = {0}, columns;
  for (int row = 0; row < n; ++row) {
    for (int left = 4 + random_word() % 17; left > 0; --left)
      columns.push_back((row + random_word() % 4096) % n);
    starts.push_back(columns.size());
  }
  const auto values = random_numbers(columns.size(), -1.0f, 1.0f),
             x = random_numbers(n, -1.0f, 1.0f);
  Buffer<int> row_starts(starts), indices(columns);
  Buffer<float> entries(values), vector(x), product(n);
  measure("sparse_product", [&] {
    LAUNCH(multiply, blocks_for(n, 128), 128, product, row_starts, indices,
           entries, vector, n);
  });
  const auto y = product.read();
  spot_check(n, [&](int row) {
    double want = 0;
    for (int k = starts[row]; k < starts[row + 1]; ++k)
      want += values[k] * x[columns[k]];
    require_near(y[row], want, 1e-5);
  });
  std::puts("ok");
}
