// Random boxes are copied and filled between each kind of memory, and compared with plain loops.
#include "check.h"

#include <cstring>
#include <random>
#include <vector>

constexpr size_t kBytes = 12 << 20;
std::mt19937 generator(7);

size_t below(size_t limit) { return generator() % limit; }

// Memory of one kind, with what it should hold.
struct Memory {
  unsigned char *start;
  std::vector<unsigned char> model;

  void reset(size_t bytes) {
    model.resize(bytes);
    const size_t seed = below(251);
    for (size_t byte = 0; byte < bytes; ++byte)
      model[byte] = (seed + byte) % 251;
    CHECK(cudaMemcpy(start, model.data(), bytes, cudaMemcpyDefault));
  }
  void compare() const {
    std::vector<unsigned char> seen(model.size());
    CHECK(cudaMemcpy(seen.data(), start, seen.size(), cudaMemcpyDefault));
    EXPECT(seen == model);
  }
};

struct Side {
  size_t offset, pitch, rows;

  size_t row(size_t index, cudaExtent size) const {
    return offset + (index / size.height * rows + index % size.height) * pitch;
  }
  size_t end(cudaExtent size) const {
    return offset + size.depth * rows * pitch + 64;
  }
  cudaPitchedPtr in(const Memory &memory, cudaExtent size) const {
    return make_cudaPitchedPtr(memory.start + offset, pitch, size.width, rows);
  }
};

Side packed(cudaExtent size) { return {0, size.width, size.height}; }
Side spread(cudaExtent size, size_t unit) {
  return {unit * below(9), size.width + unit * (1 + below(3)),
          size.height + below(2)};
}

void copy(Memory &to, Side to_side, Memory &from, Side from_side,
          cudaExtent size) {
  from.reset(from_side.end(size));
  to.reset(to_side.end(size));
  cudaMemcpy3DParms copy = {};
  copy.dstPtr = to_side.in(to, size);
  copy.srcPtr = from_side.in(from, size);
  copy.extent = size;
  copy.kind = cudaMemcpyDefault;
  CHECK(below(2) ? cudaMemcpy3D(&copy) : cudaMemcpy3DAsync(&copy));
  CHECK(cudaDeviceSynchronize());
  for (size_t row = 0; row < size.height * size.depth; ++row)
    std::memcpy(&to.model[to_side.row(row, size)],
                &from.model[from_side.row(row, size)], size.width);
  to.compare();
}

void fill(Memory &to, Side side, cudaExtent size) {
  const int value = below(256);
  to.reset(side.end(size));
  CHECK(cudaMemset3D(side.in(to, size), value, size));
  CHECK(cudaDeviceSynchronize());
  for (size_t row = 0; row < size.height * size.depth; ++row)
    std::memset(&to.model[side.row(row, size)], value, size.width);
  to.compare();
}

int main() {
  std::vector<unsigned char> plain(kBytes);
  Memory device, other, pinned, ordinary{plain.data()};
  CHECK(cudaMalloc(&device.start, kBytes));
  CHECK(cudaMalloc(&other.start, kBytes));
  CHECK(cudaMallocHost(&pinned.start, 1 << 20));

  for (int round = 0; round < 16; ++round) {
    const size_t unit = 1 << round % 4;
    const cudaExtent size =
        make_cudaExtent(unit * (1 + below(70)), 33 + below(70), 1 + below(3));
    for (Memory *peer : {&other, &pinned, &ordinary}) {
      const Side side = below(2) ? packed(size) : spread(size, unit);
      copy(device, spread(size, unit), *peer, side, size);
      copy(*peer, side, device, spread(size, unit), size);
    }
    fill(device, spread(size, unit), size);
  }

  // These are larger than a back end's own buffer: by their rows, and by their slices.
  for (const cudaExtent size :
       {make_cudaExtent(4096, 1100, 1), make_cudaExtent(4096, 400, 3)}) {
    copy(device, spread(size, 8), ordinary, packed(size), size);
    copy(ordinary, packed(size), device, spread(size, 8), size);
  }

  // From one column of a matrix to another.
  const cudaExtent column = make_cudaExtent(4, 500, 1);
  copy(device, {12, 16, 500}, device, {0, 16, 500}, column);
  std::puts("ok");
}
