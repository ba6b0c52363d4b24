// Writes a little before and after an array land in unused device memory, and leave the host's heap alone.
// unchecked: its overruns are meant
#include "check.h"

__global__ void fill_with_halo(int *cells) { cells[int(threadIdx.x) - 8] = -1; }

int main() {
  int *first, *arrays[100];
  CHECK(cudaMalloc(&first,
                   400)); // Keeps the others away from the start of a mapping.
  for (int *&cells : arrays)
    CHECK(cudaMalloc(&cells, 100 * sizeof(int)));
  for (int *cells : arrays)
    fill_with_halo<<<1, 116>>>(cells);
  CHECK(cudaDeviceSynchronize());
  for (int *cells : arrays)
    CHECK(cudaFree(cells));
  std::puts("ok");
}
