// The blocks of a cluster meet, and reach one another's shared memory.
// flags: -arch=sm_90
// variant: -G
// may-be-refused: spirv
// unchecked: the checker has only clusters of one block
#include "check.h"
#include <cooperative_groups.h>
#include <vector>

namespace groups = cooperative_groups;
using u32 = unsigned;

__device__ u32 failed_line;
#define REQUIRE(...) ((__VA_ARGS__) ? 0 : atomicMax(&failed_line, __LINE__))

void finish() {
  u32 line = 0;
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyFromSymbol(&line, failed_line, sizeof line));
  EXPECT_EQ(line, 0u);
}

struct Configuration : cudaLaunchConfig_t {
  cudaLaunchAttribute attribute{};

  Configuration(dim3 grid, dim3 cluster, dim3 block, size_t shared_bytes = 0)
      : cudaLaunchConfig_t{grid, block, shared_bytes, nullptr, &attribute, 1} {
    attribute.id = cudaLaunchAttributeClusterDimension;
    attribute.val.clusterDim = {cluster.x, cluster.y, cluster.z};
  }
};

// Numbers go round the cluster, one block further in each round.
template <int Blocks>
__global__ void __cluster_dims__(Blocks) pass_on(int rounds) {
  __shared__ int own[64];
  const auto cluster = groups::this_cluster();
  const int rank = cluster.block_rank(), thread = threadIdx.x;
  int *const next = cluster.map_shared_rank(own, (rank + 1) % Blocks);
  REQUIRE(cluster.query_shared_rank(next + 5) == (rank + 1) % Blocks);
  REQUIRE(__isClusterShared(next) && !__isClusterShared(&failed_line));
  int number = 100 * blockIdx.x + thread;
  cluster.sync();
  for (int round = 0; round < rounds; ++round) {
    next[thread ^ 33] = number;
    cluster.sync();
    number = own[thread ^ 33];
    cluster.sync();
  }
  const int first = blockIdx.x - rank + (rank + (Blocks - 1) * rounds) % Blocks;
  REQUIRE(number == 100 * first + thread);
}

// Each block holds some of the bins, to which it adds as the others do.
__global__ void histogram(int *totals) {
  extern __shared__ int bins[];
  const auto cluster = groups::this_cluster();
  const u32 thread = groups::this_thread_block().thread_rank(),
            blocks = cluster.num_blocks();
  const dim3 size = cluster.dim_blocks(), index = cluster.block_index();
  REQUIRE(index.y == blockIdx.y % size.y &&
          cluster.block_rank() ==
              (index.z * size.y + index.y) * size.x + index.x);
  const groups::thread_group any = cluster;
  REQUIRE(any.size() == 48 * blocks &&
          any.thread_rank() == 48 * cluster.block_rank() + thread);
  if (thread < 8)
    bins[thread] = 0;
  any.sync();
  for (u32 rank = 0; rank < blocks; ++rank)
    atomicAdd(cluster.map_shared_rank(bins, rank) + thread % 8, rank + 1);
  atomicAdd(&bins[thread % 8], 1000);
  cluster.sync();
  if (thread < 8) {
    REQUIRE(bins[thread] == 6 * (blocks * (cluster.block_rank() + 1) + 1000));
    atomicAdd(&totals[groups::this_grid().cluster_rank()], 1);
  }
}

// Warps arrive on different sides of a block's barrier, and threads that end
// hold up nobody.
__global__ void __cluster_dims__(2, 1, 1) uneven_arrivals() {
  __shared__ int from_other;
  const auto cluster = groups::this_cluster();
  const u32 rank = cluster.block_rank();
  cluster.sync();
  if (threadIdx.x >= 96)
    return;
  if (threadIdx.x < 32)
    cluster.barrier_arrive();
  __syncthreads();
  if (threadIdx.x == 70)
    *cluster.map_shared_rank(&from_other, rank ^ 1) = 10 + rank;
  if (threadIdx.x >= 32)
    cluster.barrier_arrive();
  cluster.barrier_wait();
  REQUIRE(from_other == 11 - rank);
}

// A block waits for a flag that the other sets, with barriers in the loop.
__global__ void __cluster_dims__(2) remote_flag() {
  __shared__ volatile int flag;
  const auto cluster = groups::this_cluster();
  if (threadIdx.x == 0)
    flag = 0;
  cluster.sync();
  if (cluster.block_rank() == 0)
    while (!__syncthreads_or(flag)) {
    }
  else if (threadIdx.x == 0)
    *cluster.map_shared_rank(const_cast<int *>(&flag), 0) = 1;
  cluster.sync();
}

__device__ u32 in_block(const void *pointer, u32 rank) {
  u32 address;
  asm("mapa.shared::cluster.u32 %0, %1, %2;"
      : "=r"(address)
      : "r"(u32(__cvta_generic_to_shared(pointer))), "r"(rank));
  return address;
}

__device__ __align__(16) int source[32];

// Each barrier gets one arrival from the block before, its own, and 148 bytes.
__global__ void __cluster_dims__(4) in_assembly() {
  __shared__ __align__(16) int tile[32], sent[4], sum;
  __shared__ unsigned long long word;
  const u32 barrier = __cvta_generic_to_shared(&word);
  u32 rank;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  const u32 next = (rank + 1) % 4, before = (rank + 3) % 4;
  if (threadIdx.x == 0) {
    sum = 100;
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 2; "
                 "fence.mbarrier_init.release.cluster;" ::"r"(barrier)
                 : "memory");
  }
  asm volatile(
      "barrier.cluster.arrive.aligned; barrier.cluster.wait.aligned;" ::
          : "memory");
  if (threadIdx.x == 0) {
    asm volatile(
        "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], 148;" ::"r"(barrier)
        : "memory");
    asm volatile(
        "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 "
        "[%0], {%1, 1, 2, %1}, [%2];"
        "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::"
        "bytes.add.u32 [%3], %1, [%2];"
        "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%2];" ::"r"(
            in_block(sent, next)),
        "r"(rank), "r"(in_block(&word, next)), "r"(in_block(&sum, next))
        : "memory");
    if (rank == 2)
      asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx:"
                   ":bytes.multicast::cluster"
                   " [%0], [%1], 128, [%2], %3;" ::"r"(
                       u32(__cvta_generic_to_shared(tile))),
                   "l"(source), "r"(barrier), "h"((unsigned short)15)
                   : "memory");
  }
  asm volatile(
      "{ .reg .pred p; AGAIN: "
      "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 p, [%0], 0;"
      "@!p bra AGAIN; }" ::"r"(barrier)
      : "memory");
  REQUIRE(tile[threadIdx.x] == 3 * threadIdx.x && sum == 100 + before);
  REQUIRE(sent[0] == before && sent[2] == 2 && sent[3] == before);
  groups::this_cluster().sync();
  u32 read, owner;
  asm volatile("ld.shared::cluster.u32 %0, [%2 + 12]; "
               "getctarank.shared::cluster.u32 %1, %2;"
               : "=&r"(read), "=&r"(owner)
               : "r"(in_block(sent, next))
               : "memory");
  REQUIRE(read == rank && owner == next);
  groups::this_cluster().sync();
}

void check_histogram(dim3 grid, dim3 cluster, bool as_graph = false) {
  const u32 blocks = cluster.x * cluster.y * cluster.z;
  std::vector<int> totals(grid.x * grid.y * grid.z / blocks);
  const size_t bytes = totals.size() * sizeof(int);
  int *on_device;
  CHECK(cudaMalloc(&on_device, bytes));
  CHECK(cudaMemset(on_device, 0, bytes));
  Configuration configuration(grid, cluster, dim3(16, 3), 8 * sizeof(int));
  const int launches = 3;
  if (as_graph) {
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    CHECK(cudaStreamCreate(&configuration.stream));
    CHECK(cudaStreamBeginCapture(configuration.stream,
                                 cudaStreamCaptureModeGlobal));
    CHECK(cudaLaunchKernelEx(&configuration, histogram, on_device));
    CHECK(cudaStreamEndCapture(configuration.stream, &graph));
    CHECK(cudaGraphInstantiate(&executable, graph, 0));
    for (int launch = 0; launch < launches; ++launch)
      CHECK(cudaGraphLaunch(executable, configuration.stream));
  } else {
    for (int launch = 0; launch < launches; ++launch)
      CHECK(cudaLaunchKernelEx(&configuration, histogram, on_device));
  }
  finish();
  CHECK(cudaMemcpy(totals.data(), on_device, bytes, cudaMemcpyDeviceToHost));
  for (int total : totals)
    EXPECT_EQ(total, int(launches * 8 * blocks));
}

void check_refusal(cudaError_t status) {
  EXPECT_EQ(status, cudaErrorInvalidClusterSize);
  cudaGetLastError();
}

void check_limits() {
  int *const none = nullptr;
  const Configuration uneven(6, 4, 48, 32), large(16, 16, 48, 32),
      pairs(8, 2, 64);
  check_refusal(cudaLaunchKernelEx(&uneven, histogram, none));
  check_refusal(cudaLaunchKernelEx(&large, histogram, none));
  check_refusal(cudaLaunchKernelEx(&pairs, pass_on<4>, 1));
  pass_on<4><<<6, 64>>>(1);
  check_refusal(cudaGetLastError());

  cudaFuncAttributes attributes;
  CHECK(cudaFuncGetAttributes(&attributes, pass_on<4>));
  EXPECT_EQ(attributes.requiredClusterWidth, 4);
  int count = 0;
  CHECK(cudaOccupancyMaxPotentialClusterSize(&count, histogram, &pairs));
  EXPECT_EQ(count, 8);
  CHECK(cudaOccupancyMaxActiveClusters(&count, histogram, &pairs));
  EXPECT_EQ(count > 0, true);
  CHECK(cudaFuncSetAttribute(
      histogram, cudaFuncAttributeNonPortableClusterSizeAllowed, 1));
  check_histogram(32, 16);
}

int main() {
  pass_on<4><<<40, 64>>>(7);
  finish();
  check_histogram(3, 1);
  check_histogram(dim3(4, 6, 2), dim3(2, 2, 2));
  check_histogram(dim3(2, 6), dim3(1, 3), true);
  uneven_arrivals<<<4, 128>>>();
  remote_flag<<<4, 64>>>();
  finish();
  int numbers[32];
  for (int index = 0; index < 32; ++index)
    numbers[index] = 3 * index;
  CHECK(cudaMemcpyToSymbol(source, numbers, sizeof numbers));
  in_assembly<<<8, 32>>>();
  finish();
  check_limits();
  std::puts("ok");
}
