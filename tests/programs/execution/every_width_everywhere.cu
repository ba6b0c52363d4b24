// Seeded loads and stores of every width, aligned or not, do to private, shared
// and global memory what they do to the host's, also through one pointer that
// may be to any of the three. Neighbouring threads' bytes share words.
#include "check.h"
#include <cstdint>
#include <cstring>

constexpr int threads = 64, room = 48, steps = 200;

template <class T> struct __attribute__((packed)) Unaligned {
  T value;
};

template <class T>
__host__ __device__ uint64_t exchange(unsigned char *memory, uint64_t dice) {
  const unsigned place = (dice >> 8) % (room - sizeof(T) + 1);
  T old;
  if (dice >> 20 & 1) {
    auto &cell = *reinterpret_cast<Unaligned<T> *>(memory + place);
    old = cell.value, cell.value = dice >> 24;
  } else {
    typedef T __attribute__((may_alias)) Aliasing;
    Aliasing &cell = reinterpret_cast<Aliasing *>(memory)[place / sizeof(T)];
    old = cell, cell = dice >> 24;
  }
  return old;
}

__host__ __device__ inline uint64_t scramble(unsigned char *memory,
                                             uint64_t dice) {
  for (int byte = 0; byte < room; ++byte)
    memory[byte] = byte;
  uint64_t digest = 0;
  for (int step = 0; step < steps; ++step) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    const unsigned width = dice >> 62;
    digest = digest * 31 + (width == 0   ? exchange<uint8_t>(memory, dice)
                            : width == 1 ? exchange<uint16_t>(memory, dice)
                            : width == 2 ? exchange<uint32_t>(memory, dice)
                                         : exchange<uint64_t>(memory, dice));
  }
  return digest;
}

__global__ void scramble_all(unsigned char *global, uint64_t (*digests)[5]) {
  alignas(16) __shared__ unsigned char shared[threads * room], bytes[threads];
  alignas(16) unsigned char own[room], other[room];
  const int thread = threadIdx.x;
  unsigned char *const places[] = {other, shared + thread * room,
                                   global + thread * room};
  digests[thread][0] = scramble(own, thread);
  digests[thread][1] = scramble(shared + thread * room, thread);
  digests[thread][2] = scramble(global + thread * room, thread);
  digests[thread][3] = scramble(places[thread % 3], thread);
  bytes[thread] = thread;
  __syncthreads();
  digests[thread][4] = bytes[thread ^ 1];
}

int main() {
  unsigned char *global;
  uint64_t (*digests)[5];
  CHECK(cudaMalloc(&global, threads * room));
  CHECK(cudaMallocManaged(&digests, threads * sizeof *digests));
  scramble_all<<<1, threads>>>(global, digests);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0; thread < threads; ++thread) {
    alignas(16) unsigned char memory[room];
    for (int kind = 0; kind < 4; ++kind)
      EXPECT(digests[thread][kind] == scramble(memory, thread));
    EXPECT_EQ(digests[thread][4], uint64_t(thread ^ 1));
  }
  std::puts("ok");
}
