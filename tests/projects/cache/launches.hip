// Launches a kernel with each block size that is named, and prints how that
// went and how many files are open.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <hip/hip_runtime.h>

__global__ void measure(unsigned *threads) { *threads = blockDim.x; }

int main(int count, char **arguments) {
  unsigned *seen;
  if (hipHostMalloc(&seen, sizeof *seen))
    return 1;
  for (int i = 1; i < count; ++i) {
    const unsigned threads = std::atoi(arguments[i]);
    measure<<<1, threads>>>(seen);
    const bool is_right =
        !hipGetLastError() && !hipDeviceSynchronize() && *seen == threads;
    const std::filesystem::directory_iterator files("/proc/self/fd");
    std::printf("%s %td\n", is_right ? "right" : "failed",
                std::distance(files, {}));
  }
}
