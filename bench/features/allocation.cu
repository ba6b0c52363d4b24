// Allocating memory, using it once, and freeing it.
#include "features.h"

__global__ void use(int *block, int last, int *uses) {
  block[last] = 1;
  *uses += block[last];
}

template <class Allocate, class Free>
void time(const char *name, Size size, Allocate allocate, Free free) {
  Buffer<int> uses(1);
  int want = 0;
  size.measure(name, [&] {
    void *block;
    check(allocate(&block, size.count * sizeof(int)));
    use<<<1, 1>>>((int *)block, size.count - 1, uses);
    check(free(block));
    ++want;
  });
  require(uses.read()[0] == want, name);
}

int main() {
  for (const Size size : sizes(1 << 22, 256)) {
    time(
        "malloc", size,
        [](void **block, size_t bytes) { return cudaMalloc(block, bytes); },
        cudaFree);
    time(
        "malloc_pool", size,
        [](void **block, size_t bytes) {
          return cudaMallocAsync(block, bytes, 0);
        },
        [](void *block) { return cudaFreeAsync(block, 0); });
    time(
        "malloc_pinned", size,
        [](void **block, size_t bytes) { return cudaMallocHost(block, bytes); },
        [](void *block) { return finish(), cudaFreeHost(block); });
    time(
        "malloc_managed", size,
        [](void **block, size_t bytes) {
          return cudaMallocManaged(block, bytes);
        },
        cudaFree);
  }
  std::puts("ok");
}
