// Tiles of several warps meet, vote, reduce and scan apart from one another.
#include "device_check.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

int main() {
  check_on_device(256, [] __device__ {
    __shared__ cg::block_tile_memory<256> memory;
    const auto tile = cg::tiled_partition<128>(cg::this_thread_block(memory));
    const int rank = tile.thread_rank(), index = tile.meta_group_rank();
    for (int round = 0; round <= 2 * index; ++round)
      REQUIRE(cg::reduce(tile, rank + round + 0.5, cg::plus<double>()) ==
              128 * (64 + round));
    REQUIRE(cg::exclusive_scan(tile, index + 1) == rank * (index + 1));
    REQUIRE(cg::inclusive_scan(tile, rank) == rank * (rank + 1) / 2);
    REQUIRE(tile.shfl(threadIdx.x, 70) == 128 * index + 70);
    REQUIRE(tile.any(threadIdx.x == 200) == index && tile.all(rank < 128));
  });
  std::puts("ok");
}
