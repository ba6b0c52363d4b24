// Coalesced groups, partitions, run-time tiles and group copies rank and
// combine the right threads.
#include "device_check.h"
#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;

__device__ int source[70];

// Sums through shared memory, knowing nothing of the kind of group.
__device__ int sum(cg::thread_group group, int *room, int value) {
  room[group.thread_rank()] = value;
  group.sync();
  int total = 0;
  for (unsigned rank = 0; rank < group.size(); ++rank)
    total += room[rank];
  group.sync();
  return total;
}

__device__ void partitions(const cg::thread_block &block) {
  const auto warp = cg::tiled_partition<32>(block);
  const int lane = warp.thread_rank();
  const cg::coalesced_group third = cg::labeled_partition(warp, lane % 3);
  const int rank = lane / 3, size = lane % 3 == 2 ? 10 : 11;
  REQUIRE(third.thread_rank() == rank && third.size() == size);
  REQUIRE(third.meta_group_rank() == lane % 3 && third.meta_group_size() == 3);
  REQUIRE(third.shfl(lane, 4) == 12 + lane % 3 &&
          third.ballot(rank % 2) == 0x2aa);
  REQUIRE(third.shfl_down(lane, 2) == (rank + 2 < size ? lane + 6 : lane));
  REQUIRE(cg::exclusive_scan(third, 2) == 2 * rank);
  REQUIRE(cg::reduce(third, lane, cg::greater<int>()) ==
          lane % 3 + 3 * (size - 1));

  const cg::coalesced_group four = cg::tiled_partition(third, 4);
  REQUIRE(four.thread_rank() == rank % 4 &&
          four.size() == (rank < 8 ? 4 : size - 8));
  const cg::thread_block_tile<8> eight = cg::tiled_partition<8>(warp);
  REQUIRE(eight.meta_group_rank() == lane / 8 &&
          eight.match_any(lane / 2) == 3u << (lane & 6));
  REQUIRE(cg::binary_partition(eight, lane % 8 < 3).size() ==
          (lane % 8 < 3 ? 3 : 5));
  REQUIRE(cg::invoke_one_broadcast(eight, [&] { return lane; }) ==
          lane / 8 * 8);
  if (lane % 4 == 1)
    REQUIRE(cg::coalesced_threads().thread_rank() == lane / 4);
}

int main() {
  check_on_device(dim3(4, 8, 2), [] __device__ {
    __shared__ int room[70];
    const cg::thread_block block = cg::this_thread_block();
    const int rank = block.thread_rank();
    REQUIRE(sum(block, room, rank) == 63 * 32);
    REQUIRE(sum(cg::tiled_partition(block, 16), room + rank / 16 * 16,
                rank / 16) == rank / 16 * 16);
    partitions(block);
    source[rank + 6] = rank;
    block.sync();
    cg::memcpy_async(block, room, source, sizeof room);
    cg::wait(block);
    REQUIRE(room[69 - rank] == 63 - rank);
    REQUIRE(cg::this_grid().thread_rank() == rank &&
            !cg::this_grid().is_valid());
  });
  std::puts("ok");
}
