// Cooperative group tiles rank, shuffle, vote, reduce and scan independently of
// their neighbours.
#include "check.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

constexpr int kThreads = 64;

struct Result {
  unsigned rank, tile, votes;
  int last, prefix, total;
};

template <unsigned Size> __global__ void survey(Result *out) {
  const cg::thread_block block = cg::this_thread_block();
  const auto tile = cg::tiled_partition<Size>(block);
  const int t = block.thread_rank();
  Result r = {tile.thread_rank(), tile.meta_group_rank()};
  r.votes = tile.ballot(t % 3 == 0);
  r.last = tile.shfl(t, Size - 1);
  r.prefix = cg::inclusive_scan(tile, t);
  // Tiles that share a warp go round this loop a different number of times.
  for (unsigned round = 0; round <= r.tile % 3; ++round) {
    r.total += cg::reduce(tile, t, cg::plus<int>());
    tile.sync();
  }
  block.sync();
  out[t] = r;
}

template <unsigned Size> void run(Result *d_out) {
  Result out[kThreads];
  survey<Size><<<1, dim3(16, kThreads / 16)>>>(d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t) {
    const int first = t / Size * Size, last = first + Size - 1;
    unsigned votes = 0;
    for (int u = first; u <= last; ++u)
      votes |= unsigned(u % 3 == 0) << (u - first);
    EXPECT_EQ(out[t].rank, t % Size);
    EXPECT_EQ(out[t].tile, t / Size);
    EXPECT_EQ(out[t].votes, votes);
    EXPECT_EQ(out[t].last, last);
    EXPECT_EQ(out[t].prefix, (first + t) * (t - first + 1) / 2);
    EXPECT_EQ(out[t].total,
              int((first + last) * Size / 2 * (t / Size % 3 + 1)));
  }
}

int main() {
  Result *d_out;
  CHECK(cudaMalloc(&d_out, kThreads * sizeof(Result)));
  run<4>(d_out);
  run<16>(d_out);
  run<32>(d_out);
  std::puts("ok");
}
