// Warp functions, cooperative groups, and the barrier of a whole grid.
#include "features.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace groups = cooperative_groups;
constexpr int rounds = 32;

// Each gives every lane the number of odd words in its warp.
struct Shuffles {
  __device__ int operator()(int word) const {
    word &= 1;
    for (int distance = 16; distance; distance /= 2)
      word += __shfl_xor_sync(~0u, word, distance);
    return word;
  }
};
struct Ballot {
  __device__ int operator()(int word) const {
    return __popc(__ballot_sync(~0u, word & 1));
  }
};
struct Match {
  __device__ int operator()(int word) const {
    const int alike = __popc(__match_any_sync(~0u, word & 1));
    return word & 1 ? alike : 32 - alike;
  }
};
struct Reduce {
  __device__ int operator()(int word) const {
    const auto warp = groups::tiled_partition<32>(groups::this_thread_block());
    return groups::reduce(warp, word & 1, groups::plus<int>());
  }
};
struct Scan {
  __device__ int operator()(int word) const {
    const auto warp = groups::tiled_partition<32>(groups::this_thread_block());
    return warp.shfl(groups::inclusive_scan(warp, word & 1), 31);
  }
};

template <class Count> __global__ void count_bits(int *out, const int *in) {
  int total = 0;
  for (int bit = 0, word = in[THREAD]; bit < rounds; ++bit)
    total += Count()(word >> bit);
  out[THREAD] = total;
}

template <class Count> void time_warps(const char *name, Size size) {
  const auto in = random_numbers(size.count, 0, 1 << 30);
  Buffer<int> words(in), totals(size.count);
  size.measure(
      name, [&] { count_bits<Count><<<size.blocks(), 256>>>(totals, words); });
  const auto out = totals.read();
  spot_check(size.count, [&](int i) {
    int want = 0;
    for (int lane = 0; lane < 32; ++lane)
      want += __builtin_popcount(in[i / 32 * 32 + lane]);
    require(out[i] == want, name);
  });
}

// Passes each value to the block before, a hundred times.
__global__ void pass_round(int *first, int *second) {
  const auto grid = groups::this_grid();
  const int next = (THREAD + blockDim.x) % grid.size();
  first[THREAD] = THREAD;
  for (int step = 0; step < 50; ++step) {
    grid.sync();
    second[THREAD] = first[next];
    grid.sync();
    first[THREAD] = second[next];
  }
}

void time_grid_barrier() {
  int processors, resident;
  check(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
  check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, pass_round,
                                                      256, 0));
  for (const Size size : sizes(256 * processors * std::min(resident, 4), 512)) {
    Buffer<int> first(size.count), second(size.count);
    int *pointers[] = {first, second};
    void *arguments[] = {&pointers[0], &pointers[1]};
    size.measure("grid_barrier", [&] {
      check(cudaLaunchCooperativeKernel((void *)pass_round, size.blocks(), 256,
                                        arguments));
    });
    const auto out = first.read();
    for (int i = 0; i < size.count; ++i)
      require(out[i] == (i + 100 * 256) % size.count, "the blocks met");
  }
}

int main(int count, char **arguments) {
  for (const Size size : sizes((1 << 17) * scale_from(count, arguments))) {
    time_warps<Shuffles>("warp_shuffles", size);
    time_warps<Ballot>("warp_ballot", size);
    time_warps<Match>("warp_match", size);
    time_warps<Reduce>("group_reduce", size);
    time_warps<Scan>("group_scan", size);
  }
  time_grid_barrier();
  std::puts("ok");
}
