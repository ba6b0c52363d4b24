// What the benchmarks of single features share.
#pragma once
#include "../programs/bench.h"
#include <string>

// A small size shows what a use of the feature costs, and a large one its rate.
struct Size {
  const char *suffix;
  int count;

  template <class Work> void measure(const char *name, Work work) const {
    ::measure((std::string(name) + suffix).c_str(), work);
  }
  // One host thread is a peer for the CPU device, at a CPU's sizes.
  template <class Work>
  void measure_on_host(const char *name, Work work) const {
    if (*suffix || count > 1 << 20)
      work();
    else
      ::measure((std::string("host_") + name).c_str(), work);
  }
  unsigned blocks() const { return blocks_for(count, 256); }
};

inline std::vector<Size> sizes(int large, int small = 4096) {
  return {{"_small", small}, {"", large}};
}

#define THREAD int(blockIdx.x * blockDim.x + threadIdx.x)
