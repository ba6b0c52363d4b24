// Random allocations and frees, plain and from a pool on linked streams, agree
// with a model: live blocks never overlap, keep their content, and are counted.
// The argument is the number of seeds.
// ours-only: NVIDIA's cudaFree does not wait for the work on a pool's block
#include "check.h"
#include <chrono>
#include <cstdint>
#include <map>
#include <random>
#include <thread>
#include <vector>

constexpr int kSteps = 200, kStreams = 3;

// A block belongs to one stream at a time, and holds its tag in every byte.
struct Block {
  size_t bytes;
  bool is_pooled;
  int stream, tag;
};

cudaStream_t streams[kStreams];
cudaEvent_t baton;
int *wrong;

__global__ void verify(const char *block, size_t bytes, char tag, int *wrong) {
  for (size_t i = threadIdx.x; i < bytes; i += blockDim.x)
    if (block[i] != tag)
      *wrong = 1;
}

// Lets other streams overtake, so that a block reused too early is overwritten.
void CUDART_CB dawdle(void *) {
  std::this_thread::sleep_for(std::chrono::microseconds(300));
}

struct Model {
  unsigned seed;
  std::mt19937 random{seed};
  std::map<char *, Block> live;
  cudaMemPool_t pool;
  uint64_t threshold = seed % 2 ? UINT64_MAX : 0, highest = 0;

  void require(bool holds, const char *what) const {
    if (!holds)
      FAIL("with seed %u, %s", seed, what);
  }

  uint64_t gauge(cudaMemPoolAttr attribute) const {
    uint64_t value;
    CHECK(cudaMemPoolGetAttribute(pool, attribute, &value));
    return value;
  }

  void allocate() {
    const size_t sizes[] = {1, 300, 4096, 70000};
    const Block block = {sizes[random() % 4] + random() % 64, random() % 5 != 0,
                         int(random() % kStreams), int(random() % 127)};
    const cudaStream_t stream = streams[block.stream];
    char *start;
    CHECK(block.is_pooled
              ? cudaMallocFromPoolAsync(&start, block.bytes, pool, stream)
              : cudaMalloc(&start, block.bytes));
    require(uintptr_t(start) % 256 == 0, "a block is not aligned");
    for (const auto &[other, its] : live)
      require(start + block.bytes <= other || other + its.bytes <= start,
              "two live blocks overlap");
    CHECK(cudaMemsetAsync(start, block.tag, block.bytes, stream));
    live[start] = block;
  }

  void hand_over(Block &block) {
    CHECK(cudaEventRecord(baton, streams[block.stream]));
    block.stream = random() % kStreams;
    CHECK(cudaStreamWaitEvent(streams[block.stream], baton, 0));
  }

  void release(std::map<char *, Block>::iterator entry) {
    const auto [start, block] = *entry;
    const cudaStream_t stream = streams[block.stream];
    if (random() % 3 == 0)
      CHECK(cudaLaunchHostFunc(stream, dawdle, nullptr));
    verify<<<1, 32, 0, stream>>>(start, block.bytes, block.tag, wrong);
    CHECK(random() % 8 ? cudaFreeAsync(start, stream) : cudaFree(start));
    live.erase(entry);
    require(cudaFree(start) == cudaErrorInvalidValue, "a block is freed twice");
  }

  // A block may be up to twice as large as what was asked for.
  void compare_gauges() {
    uint64_t least = 0, most = 0;
    for (const auto &[start, block] : live)
      if (block.is_pooled)
        least += block.bytes, most += std::max<size_t>(2 * block.bytes, 256);
    const uint64_t used = gauge(cudaMemPoolAttrUsedMemCurrent);
    highest = std::max(highest, used);
    require(least <= used && used <= most, "the used bytes are miscounted");
    require(gauge(cudaMemPoolAttrUsedMemHigh) == highest,
            "the high mark is wrong");
    require(gauge(cudaMemPoolAttrReservedMemCurrent) >= used,
            "more is used than reserved");
  }

  void step() {
    const unsigned choice = random() % 16;
    if (live.empty() || choice < 7)
      return allocate();
    const auto picked = std::next(live.begin(), random() % live.size());
    if (choice < 13)
      release(picked);
    else if (choice < 15)
      hand_over(picked->second);
    else
      CHECK(cudaMemPoolTrimTo(pool, random() % 100000));
  }

  void run() {
    cudaMemPoolProps properties = {cudaMemAllocationTypePinned};
    properties.location = {cudaMemLocationTypeDevice, 0};
    CHECK(cudaMemPoolCreate(&pool, &properties));
    CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold,
                                  &threshold));
    for (int count = 0; count < kSteps; ++count)
      step(), compare_gauges();
    while (!live.empty())
      release(live.begin());
    CHECK(cudaDeviceSynchronize());
    require(!*wrong, "a block lost its content");
    require((gauge(cudaMemPoolAttrReservedMemCurrent) > 0) == (threshold > 0),
            "the release threshold is not kept to");
    CHECK(cudaMemPoolTrimTo(pool, 0));
    require(gauge(cudaMemPoolAttrReservedMemCurrent) == 0,
            "trimming leaves memory");
    CHECK(cudaMemPoolDestroy(pool));
  }
};

int main(int argc, char **argv) {
  for (cudaStream_t &stream : streams)
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cudaEventCreate(&baton));
  CHECK(cudaMallocHost(&wrong, sizeof *wrong));
  *wrong = 0;
  for (unsigned seed = 0; seed < (argc > 1 ? std::atoi(argv[1]) : 8); ++seed)
    Model{seed}.run();
  std::puts("ok");
}
