// What the device's half and the host's half of a program agree on.
#pragma once

constexpr unsigned kBlocks = 3, kLargestBlock = 128;
constexpr unsigned kThreads = kBlocks * kLargestBlock;
// The length of `in`, `out`, `loose` and `work`.
constexpr unsigned kInputs = 4 * kThreads;
constexpr unsigned kDynamicWords = 4 * kLargestBlock;

// `out` must equal the host's. `loose` takes values that only the device
// defines, and `work` holds locks and flags. The compiler learns the numbers
// only when it specialises a kernel.
#define PARAMETERS                                                             \
  const unsigned *in, unsigned *out, unsigned n, unsigned *loose,              \
      unsigned *work, int zero, int least, int big, unsigned wide

using Kernel = void(PARAMETERS);

struct Extent {
  unsigned x, y, z;
};

void run_on_host(Kernel *kernel, Extent block, PARAMETERS);
