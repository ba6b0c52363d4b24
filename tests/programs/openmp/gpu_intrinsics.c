// <gpuintrin.h> works in a target region, and so does <ompx.h> in a bare one.
// compiler: hipparcos cc
// flags: -fopenmp -fopenmp-extensions
#include "support/expect.h"
#include <gpuintrin.h>
#include <omp.h>
#include <ompx.h>

int main(void) {
  int right = 0, turned[2][8];
#pragma omp target teams num_teams(2) thread_limit(64) map(tofrom : right)
  {
    unsigned tile[64];
#pragma omp parallel
    {
      const unsigned thread = __gpu_thread_id_x(), lane = __gpu_lane_id();
      const uint64_t all = __gpu_lane_mask();
      tile[thread] = __gpu_block_id(0) + thread;
      __gpu_sync_threads();
      int holds = tile[63 - thread] == omp_get_team_num() + 63 - thread;
      holds &= __gpu_num_threads_x() == 64 && __gpu_num_blocks_x() == 2;
      holds &= all == 0xffffffff && lane == thread % __gpu_num_lanes();
      holds &= __gpu_ballot(all, lane < 4) == 15;
      holds &= __gpu_shuffle_idx_f64(all, 1, lane, 8) == lane / 8 * 8 + 1;
      if (lane < 16)
        holds &= __gpu_shuffle_idx_u32(0xffff, lane + 8, 100 + lane, 32) ==
                 (lane < 8 ? 108 + lane : 0);
      holds &= __gpu_read_first_lane_u32(all, thread) == thread - lane;
      holds &= __gpu_lane_sum_u32(all, lane) == 496;
      holds &= __gpu_match_any_u64(all, lane / 16ul << 40) ==
               0xfffful << lane / 16 * 16;
      holds &= __gpu_match_all_u32(all, 3) == all;
#pragma omp atomic
      right += holds;
    }
  }
  EXPECT(right == 128);
#pragma omp target teams ompx_bare num_teams(1, 2) thread_limit(8)
  turned[ompx_block_id_y()][ompx_thread_id_x()] =
      ompx_shfl_down_sync_i(0xff, ompx_thread_id_x(), 3, 8) + ompx_grid_dim_y();
  EXPECT(turned[0][0] == 5 && turned[1][4] == 9 && turned[1][6] == 8);
  puts("ok");
}
