// Memory freed in pieces of one size serves pieces of another, so the process does not grow with each size.
// devices: cpu opencl nvidia vulkan
// unchecked: the checker keeps freed memory
#include "check.h"
#include <fstream>
#include <vector>

long resident_megabytes() {
  long size, pages;
  std::ifstream("/proc/self/statm") >> size >> pages;
  return pages >> 8;
}

int main() {
  constexpr size_t live = 64 << 20;
  long after_first = 0;
  for (size_t bytes = 32 << 10; bytes <= 512 << 10; bytes += bytes / 4) {
    std::vector<void *> pieces(live / bytes);
    for (void *&piece : pieces) {
      CHECK(cudaMalloc(&piece, bytes));
      CHECK(cudaMemset(piece, 1, bytes));
    }
    for (void *piece : pieces)
      CHECK(cudaFree(piece));
    if (!after_first)
      after_first = resident_megabytes();
  }
  const long growth = resident_megabytes() - after_first;
  std::printf(
      "grew by %ld MB with nothing allocated, and never over 64 MB at once\n",
      growth);
  EXPECT(growth < 200);
  std::puts("ok");
}
