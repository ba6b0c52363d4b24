// What compute capabilities 8.9 and 9.0 add to PTX, in clusters of one block.
// flags: -arch=sm_90
#include "device_check.h"
#include <cooperative_groups.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

using u32 = unsigned;

__device__ u32 shared_address(const void *pointer) {
  return __cvta_generic_to_shared(pointer);
}

__device__ void wait_for_phase(u32 barrier, u32 parity) {
  for (u32 is_done = 0; !is_done;)
    asm volatile("{ .reg .pred p;"
                 "mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2;"
                 "selp.u32 %0, 1, 0, p; }"
                 : "=r"(is_done)
                 : "r"(barrier), "r"(parity)
                 : "memory");
}

__device__ __align__(16) int source[128], destination[128];

// In the first round the bytes are announced before the copy, and in the second
// after it.
__device__ void bulk_copies() {
  __shared__ __align__(16) int tile[64];
  __shared__ unsigned long long word;
  const u32 t = threadIdx.x, barrier = shared_address(&word);
  source[t] = 7 * t, source[64 + t] = 7 * (64 + t);
  if (t == 0)
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(barrier));
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();
  for (u32 round = 0; round < 2; ++round) {
    const auto announce = [=] {
      asm volatile("mbarrier.arrive.expect_tx.release.cta.shared::cta.b64 _, "
                   "[%0], 256;" ::"r"(barrier)
                   : "memory");
    };
    if (t == 63) {
      if (round == 0)
        announce();
      asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx:"
                   ":bytes [%0], [%1], 256, [%2];" ::"r"(shared_address(tile)),
                   "l"(source + 64 * round), "r"(barrier)
                   : "memory");
      if (round == 1)
        announce();
    }
    wait_for_phase(barrier, round);
    REQUIRE(tile[t ^ 1] == 7 * (64 * round + (t ^ 1)));
    __syncthreads();
  }
  if (t == 0)
    asm volatile(
        "cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 256;"
        "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" ::"l"(
            destination),
        "r"(shared_address(tile))
        : "memory");
  __syncthreads();
  REQUIRE(destination[t] == 7 * (64 + t));
}

__device__ void cluster_of_one_block() {
  __shared__ int numbers[64];
  const auto cluster = cooperative_groups::this_cluster();
  numbers[threadIdx.x] = 3 * threadIdx.x;
  cluster.sync();
  REQUIRE(cluster.num_blocks() == 1 && cluster.block_rank() == 0);
  REQUIRE(cluster.map_shared_rank(numbers, 0)[63 - threadIdx.x] ==
          3 * (63 - threadIdx.x));
  u32 rank, value;
  asm volatile(
      "{ .reg .u32 a; barrier.cluster.arrive; barrier.cluster.wait;"
      "mov.u32 %0, %%cluster_ctarank; mapa.shared::cluster.u32 a, %2, %0;"
      "ld.shared::cluster.u32 %1, [a]; }"
      : "=r"(rank), "=r"(value)
      : "r"(shared_address(numbers + 5))
      : "memory");
  REQUIRE(rank == 0 && value == 15);
  cluster.sync();
}

__device__ void election() {
  u32 leader, leads;
  asm volatile(
      "{ .reg .pred p; elect.sync %0|p, 0xffffffff; selp.u32 %1, 1, 0, p; }"
      : "=r"(leader), "=r"(leads));
  REQUIRE(__ballot_sync(~0u, leads) == 1u << leader);
}

__device__ void stored_matrices() {
  __shared__ __align__(16) unsigned short plain[8][8], turned[8][8];
  const u32 lane = threadIdx.x, pair = 2 * lane | (2 * lane + 1) << 16;
  asm volatile(
      "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%2};"
      "stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%1], {%2};" ::"r"(
          shared_address(plain[lane % 8])),
      "r"(shared_address(turned[lane % 8])), "r"(pair)
      : "memory");
  __syncwarp();
  for (u32 i = lane; i < 64; i += 32)
    REQUIRE(plain[i / 8][i % 8] == i && turned[i % 8][i / 8] == i);
}

__device__ void narrow_conversions() {
  unsigned short pair;
  u32 halves, word;
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;"
      : "=h"(pair)
      : "f"(opaque(1000.f)), "f"(opaque(-1.5f)));
  REQUIRE(pair == 0x7ebc);
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"(pair));
  REQUIRE(halves == 0x5f00be00);
  asm("cvt.rn.satfinite.relu.e5m2x2.f16x2 %0, %1;" : "=h"(pair) : "r"(halves));
  REQUIRE(pair == 0x5f00);
  asm("cvt.rn.tf32.f32 %0, %1;"
      : "=r"(word)
      : "f"(opaque(__uint_as_float(0x3f801000))));
  REQUIRE(word >> 13 == 0x3f800000 >> 13);
}

__device__ int left(int row, int k) { return (3 * row + 5 * k) % 7 - 2; }
__device__ int right(int k, int column) { return (k + 4 * column) % 5 - 1; }

template <class T>
__device__ void check_product(const T (&sums)[4], int depth) {
  for (int i = 0; i < 4; ++i) {
    int sum = i;
    for (int k = 0; k < depth; ++k)
      sum += left(threadIdx.x / 4 + i / 2 * 8, k) *
             right(k, threadIdx.x % 4 * 2 + i % 2);
    REQUIRE(sums[i] == sum);
  }
}

__device__ void products() {
  const int group = threadIdx.x / 4, member = threadIdx.x % 4;
  u32 a[4] = {}, b[2] = {};
  for (int i = 0; i < 16; ++i) {
    const int k = i / 8 * 16 + 4 * member + i % 4, shift = i % 4 * 8;
    a[i / 4] |= __nv_fp8_e4m3(left(group + i / 4 % 2 * 8, k)).__x << shift;
    b[i / 8] |= __nv_fp8_e5m2(right(k, group)).__x << shift;
  }
  float floats[] = {0, 1, 2, 3};
  asm("mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, "
      "{%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(floats[0]), "+f"(floats[1]), "+f"(floats[2]), "+f"(floats[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
  check_product(floats, 32);

  double doubles[] = {0, 1, 2, 3};
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, "
      "%5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+d"(doubles[0]), "+d"(doubles[1]), "+d"(doubles[2]), "+d"(doubles[3])
      : "d"(1. * left(group, member)), "d"(1. * left(group + 8, member)),
        "d"(1. * left(group, member + 4)),
        "d"(1. * left(group + 8, member + 4)), "d"(1. * right(member, group)),
        "d"(1. * right(member + 4, group)));
  check_product(doubles, 8);
}

int main() {
  check_on_device(64, [] __device__ {
    cudaGridDependencySynchronize();
    bulk_copies();
    cluster_of_one_block();
    election();
  });
  check_on_device(32, [] __device__ {
    stored_matrices();
    narrow_conversions();
    products();
  });
  std::puts("ok");
}
