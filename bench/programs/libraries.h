// The problems that libraries.cu and its twin for CPUs both solve.
#pragma once
#include "bench.h"
#include <string>

struct Size {
  const char *name;
  // Of a matrix in a product, and of one that multiplies a vector or is
  // transformed.
  int product, side;

  std::string row(const char *routine) const {
    return routine + std::string(name);
  }
};

inline std::vector<Size> sizes_for(int scale) {
  return {{"_small", 128, 256},
          {"", scale < 16 ? 1024 : 4096, scale < 16 ? 2048 : 8192}};
}

// The five-point Laplacian of a square grid, by rows.
struct Laplacian {
  std::vector<int> offsets = {0}, columns;
  std::vector<float> values;

  explicit Laplacian(int side) {
    for (int row = 0; row < side * side; ++row) {
      for (const int column : {row - side, row - 1, row, row + 1, row + side})
        if (column >= 0 && column < side * side)
          columns.push_back(column), values.push_back(column == row ? 4 : -1);
      offsets.push_back(columns.size());
    }
  }

  float times(const std::vector<float> &x, int row) const {
    float sum = 0;
    for (int entry = offsets[row]; entry < offsets[row + 1]; ++entry)
      sum += values[entry] * x[columns[entry]];
    return sum;
  }
};

// `c` is the first columns of the square of `a`.
template <class T>
void check_product(const std::vector<T> &a, const std::vector<T> &c, int n,
                   int columns) {
  spot_check(n * columns, [&](int place) {
    double sum = 0;
    for (int k = 0; k < n; ++k)
      sum += a[size_t(k) * n + place % n] * a[size_t(place / n) * n + k];
    require_near(c[place], sum, 1e-3);
  });
}

// The last element of L times U, which depends on all others, is one of `a`.
inline void check_factors(const std::vector<double> &a,
                          const std::vector<double> &factors,
                          const std::vector<int> &pivots) {
  const size_t n = pivots.size();
  size_t row = n - 1;
  for (size_t i = n; i-- > 0;)
    row = row == i ? pivots[i] - 1 : int(row) == pivots[i] - 1 ? i : row;
  double sum = factors.back();
  for (size_t k = 0; k + 1 < n; ++k)
    sum += factors[k * n + n - 1] * factors[(n - 1) * n + k];
  require_near(sum, a[(n - 1) * n + row], 1e-9);
}

// The first result of a transform is the sum of its points.
inline void check_transform(const std::vector<float> &in,
                            const std::vector<float> &out, size_t points) {
  double sum = 0;
  for (size_t i = 0; i < points; ++i)
    sum += in[2 * i];
  require_near(out[0], sum, 1e-3);
}
