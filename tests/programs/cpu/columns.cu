// A shared tile that is read by columns keeps its cells, however else it is
// indexed.
// devices: cpu
// unchecked: the checker vectorises nothing
// env: HIPPARCOS_LOG=info
// says: is vectorised
#include "check.h"
#include <vector>

constexpr int depth = 3;

// `Tile` is shared memory in the kernel, and a plain array on the host.
template <class Tile>
__host__ __device__ void fill(Tile &tile, int x, int y, int seed) {
  for (int step = 0; step < depth; ++step)
    tile[x][y * depth + step] = (x * 7 + y * 3 + step + seed) % 101;
}

template <int rows, int width, class Tile>
__host__ __device__ int look(Tile &tile, int x, int y, int used, int back) {
  int sum = 0;
  for (int first = 0; first < used; first += 5)
    for (int column = first; column < used; ++column)
      sum += tile[x][column] * (first + 1) + 2 * tile[y % rows][column];
  sum += tile[rows - 1 - x][y];
  const auto *const cells = &tile[0][0];
  // Before a row's start, past its end, along a row, and anywhere.
  if (x > 0)
    sum += 3 * cells[x * width + y % 2 - back];
  if (x + 1 < rows)
    sum += 5 * cells[x * width + width + y];
  sum += 7 * tile[y % rows][x % used];
  return sum + 11 * tile[(x * x + y) % rows][(x + 5 * y) % used];
}

template <class T, int rows, int height, int padding>
__global__ void kernel(int *out, int used, int back) {
  constexpr int width = height * depth + padding;
  __shared__ T tile[rows][width];
  const int x = threadIdx.x, y = threadIdx.y;
  fill(tile, x, y, blockIdx.x);
  __syncthreads();
  out[(blockIdx.x * height + y) * rows + x] =
      look<rows, width>(tile, x, y, used, back);
}

template <class T, int rows, int height, int padding> void compare() {
  constexpr int blocks = 3, used = height * depth, width = used + padding;
  constexpr int back = padding + 2;
  int *out;
  std::vector<int> seen(blocks * rows * height);
  CHECK(cudaMalloc(&out, seen.size() * sizeof(int)));
  kernel<T, rows, height, padding>
      <<<blocks, dim3(rows, height)>>>(out, used, back);
  CHECK(cudaMemcpy(seen.data(), out, seen.size() * sizeof(int),
                   cudaMemcpyDeviceToHost));
  for (int block = 0; block < blocks; ++block) {
    T tile[rows][width];
    for (int at = 0; at < rows * height; ++at)
      fill(tile, at % rows, at / rows, block);
    for (int at = 0; at < rows * height; ++at)
      EXPECT_EQ(seen[block * rows * height + at],
                (look<rows, width>(tile, at % rows, at / rows, used, back)));
  }
  CHECK(cudaFree(out));
}

int main() {
  compare<float, 16, 8, 1>();
  compare<int, 32, 4, 0>();
  compare<double, 8, 8, 3>();
  compare<short, 100, 1, 0>();
  compare<unsigned char, 12, 5, 1>();
  std::puts("ok");
}
