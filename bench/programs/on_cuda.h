// Buffers and launches through the CUDA runtime. Part of bench.h.
#pragma once
#include <cuda_runtime.h>

inline void check(cudaError_t status) {
  if (status != cudaSuccess)
    require(false, cudaGetErrorString(status));
}

template <class T> class Buffer {
  T *memory;
  size_t count;

public:
  explicit Buffer(const std::vector<T> &content) : count(content.size()) {
    check(cudaMalloc(&memory, count * sizeof(T)));
    write(content);
  }
  explicit Buffer(size_t count) : Buffer(std::vector<T>(count)) {}
  Buffer(const Buffer &) = delete;
  ~Buffer() { cudaFree(memory); }

  void write(const std::vector<T> &content) {
    check(cudaMemcpy(memory, content.data(), count * sizeof(T),
                     cudaMemcpyHostToDevice));
  }
  void read_into(std::vector<T> &content) const {
    check(cudaMemcpy(content.data(), memory, count * sizeof(T),
                     cudaMemcpyDeviceToHost));
  }
  std::vector<T> read() const {
    std::vector<T> content(count);
    read_into(content);
    return content;
  }
  operator T *() const { return memory; }
};

inline dim3 dimensions(Shape shape) { return dim3(shape.x, shape.y); }

#define LAUNCH(kernel, grid, block, ...)                                       \
  kernel<<<dimensions(grid), dimensions(block)>>>(__VA_ARGS__)

inline void finish() {
  check(cudaDeviceSynchronize());
  check(cudaGetLastError());
}

template <class Work> void measure(const char *name, Work work) {
  measure_with(name, work, finish);
}
