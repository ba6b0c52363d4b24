// A whole warp reduces integers with each of the standard combiners.
#include "device_check.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace cg = cooperative_groups;

// Both signs, and bits that every lane has and that none has.
template <class T> __device__ T value_of(unsigned lane) {
  return T((lane * 0x9e3779b9 | 0x100) & ~0x10u);
}

template <template <class> class Combiner, class T>
__device__ void check_type() {
  T want = value_of<T>(0);
#pragma unroll 1
  for (unsigned lane = 1; lane < 32; ++lane)
    want = Combiner<T>()(want, value_of<T>(lane));
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  REQUIRE(cg::reduce(warp, value_of<T>(warp.thread_rank()), Combiner<T>()) ==
          want);
}

template <template <class> class Combiner> __device__ void check() {
  check_type<Combiner, int>();
  check_type<Combiner, unsigned>();
}

int main() {
  check_on_device(64, [] __device__ {
    check<cg::plus>(), check<cg::less>(), check<cg::greater>();
    check<cg::bit_and>(), check<cg::bit_or>(), check<cg::bit_xor>();
  });
  std::puts("ok");
}
