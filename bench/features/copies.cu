// Copies and fills, between each kind of memory.
#include "features.h"

void time_copies(Size size, const std::string &kind, int *host) {
  const int n = size.count, bytes = n * sizeof(int);
  const auto want = random_numbers(n, 0, 1000);
  const auto there_and_back = [&](const std::string &name, auto there,
                                  auto back) {
    Buffer<int> buffer(2 * n);
    std::copy(want.begin(), want.end(), host);
    size.measure((name + "upload" + kind).c_str(),
                 [&] { check(there(buffer)); });
    std::fill_n(host, n, -1);
    size.measure((name + "download" + kind).c_str(),
                 [&] { check(back(buffer)); });
    require(std::equal(want.begin(), want.end(), host), "the copies are right");
  };
  const auto up = cudaMemcpyHostToDevice, down = cudaMemcpyDeviceToHost;
  there_and_back(
      "", [&](int *to) { return cudaMemcpy(to, host, bytes, up); },
      [&](int *from) { return cudaMemcpy(host, from, bytes, down); });
  there_and_back(
      "async_", [&](int *to) { return cudaMemcpyAsync(to, host, bytes, up); },
      [&](int *from) { return cudaMemcpyAsync(host, from, bytes, down); });
  const int rows = std::sqrt(n), row = bytes / rows;
  there_and_back(
      "pitched_",
      [&](int *to) {
        return cudaMemcpy2D(to, 2 * row, host, row, row, rows, up);
      },
      [&](int *from) {
        return cudaMemcpy2D(host, row, from, 2 * row, row, rows, down);
      });
}

void time_on_device(Size size) {
  const int n = size.count, bytes = n * sizeof(int);
  const int rows = std::sqrt(n), row = bytes / rows;
  Buffer<int> first(n), second(n), wide(2 * n);
  const auto within = cudaMemcpyDeviceToDevice;
  size.measure("fill", [&] { check(cudaMemset(first, 1, bytes)); });
  size.measure("device_copy",
               [&] { check(cudaMemcpy(wide, first, bytes, within)); });
  size.measure("pitched_fill", [&] {
    check(cudaMemset2D(wide + n, 2 * row, 1, row, rows / 2));
  });
  size.measure("pitched_copy", [&] {
    check(cudaMemcpy2D(second, row, wide, 2 * row, row, rows, within));
  });
  require(second.read() == std::vector<int>(n, 0x01010101), "all is filled");
}

int main() {
  for (const Size size : sizes(1 << 22, 256)) {
    std::vector<int> ordinary(size.count);
    int *pinned;
    check(cudaMallocHost(&pinned, size.count * sizeof(int)));
    time_copies(size, "", ordinary.data());
    time_copies(size, "_pinned", pinned);
    time_on_device(size);
    check(cudaFreeHost(pinned));
  }
  std::puts("ok");
}
