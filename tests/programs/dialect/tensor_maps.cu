// Boxes go between tensors and shared memory, through libcu++'s calls, as a
// model on the host says they must.
// flags: -arch=sm_90 -lcuda
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <cuda/ptx>
#include <random>
#include <vector>

namespace ptx = cuda::ptx;
using Bytes = std::vector<unsigned char>;
using u32 = unsigned;

constexpr u32 kTileBytes = 8192;
enum Action { kLoad, kStore, kAdd };

template <int Rank> struct Corner {
  int coordinates[Rank];
};

template <int Rank, Action What>
__global__ void move_box(const __grid_constant__ CUtensorMap map,
                         Corner<Rank> corner, u32 bytes, uint4 *outside) {
  __shared__ alignas(1024) uint4 tile[kTileBytes / 16];
  __shared__ uint64_t barrier;
  for (u32 index = threadIdx.x; index < kTileBytes / 16; index += blockDim.x)
    tile[index] = outside[index];
  if (threadIdx.x == 0)
    ptx::mbarrier_init(&barrier, 1);
  ptx::fence_proxy_async();
  __syncthreads();
  if constexpr (What == kLoad) {
    if (threadIdx.x == 0) {
      ptx::mbarrier_arrive_expect_tx(ptx::sem_release, ptx::scope_cta,
                                     ptx::space_shared, &barrier, bytes);
      ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, tile,
                                &map, corner.coordinates, &barrier);
    }
    for (int tries = 0; !ptx::mbarrier_try_wait_parity(&barrier, 0);)
      if (++tries == 1 << 20)
        __trap();
    for (u32 index = threadIdx.x; index < kTileBytes / 16; index += blockDim.x)
      outside[index] = tile[index];
  } else if (threadIdx.x == 0) {
    if constexpr (What == kAdd)
      ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared,
                                       ptx::op_add, &map, corner.coordinates,
                                       tile);
    else
      ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, &map,
                                corner.coordinates, tile);
    ptx::cp_async_bulk_commit_group();
    ptx::cp_async_bulk_wait_group(ptx::n32_t<0>());
  }
}

std::mt19937 generator(90);
int between(int least, int most) {
  return least + generator() % (most - least + 1);
}

// Random bytes, and a copy of them on the device.
struct Buffer {
  Bytes expected;
  unsigned char *on_device;

  explicit Buffer(size_t bytes) : expected(bytes) {
    for (auto &byte : expected)
      byte = generator();
    CHECK(cudaMalloc(&on_device, bytes));
    CHECK(
        cudaMemcpy(on_device, expected.data(), bytes, cudaMemcpyHostToDevice));
  }
  ~Buffer() { cudaFree(on_device); }

  void compare() const {
    Bytes found(expected.size());
    CHECK(cudaMemcpy(found.data(), on_device, found.size(),
                     cudaMemcpyDeviceToHost));
    for (size_t index = 0; index < found.size(); ++index)
      EXPECT_EQ(index << 8 | found[index], index << 8 | expected[index]);
  }
};

template <int Rank> struct Shape {
  u32 element_bytes, swizzle_bytes, box[Rank], steps[Rank];
  // The last stride is the size of the whole.
  cuuint64_t sizes[Rank], strides[Rank];
  Corner<Rank> corner;

  explicit Shape(Action what) {
    element_bytes = 1 << between(what == kAdd ? 2 : 0, 3);
    swizzle_bytes = 16 << between(0, 3) & ~16;
    const int chunk = 16 / element_bytes, least = what == kLoad ? -1 : 0;
    box[0] = chunk * between(1, swizzle_bytes ? swizzle_bytes / 16 : 5);
    sizes[0] = between(1, 2 * box[0]), steps[0] = 1;
    // NVIDIA's hardware stores all of a row's last 16 bytes.
    if (what != kLoad)
      sizes[0] = (sizes[0] + chunk - 1) / chunk * chunk;
    strides[0] = (sizes[0] / chunk + between(1, 2)) * 16;
    corner.coordinates[0] = chunk * between(least, 1);
    for (int axis = 1; axis < Rank; ++axis) {
      box[axis] = between(1, Rank == 2 ? 24 : 2),
      sizes[axis] = between(1, 2 * box[axis]);
      steps[axis] = between(1, 2),
      strides[axis] = strides[axis - 1] * sizes[axis];
      corner.coordinates[axis] = between(least, 1) * between(0, box[axis] / 2);
    }
  }

  CUresult encode(CUtensorMap *map, void *address) const {
    const auto type = element_bytes == 1   ? CU_TENSOR_MAP_DATA_TYPE_UINT8
                      : element_bytes == 2 ? CU_TENSOR_MAP_DATA_TYPE_UINT16
                      : element_bytes == 4 ? CU_TENSOR_MAP_DATA_TYPE_UINT32
                                           : CU_TENSOR_MAP_DATA_TYPE_UINT64;
    const auto swizzle =
        CUtensorMapSwizzle(swizzle_bytes == 128 ? 3 : swizzle_bytes / 32);
    return cuTensorMapEncodeTiled(map, type, Rank, address, sizes, strides, box,
                                  steps, CU_TENSOR_MAP_INTERLEAVE_NONE, swizzle,
                                  CU_TENSOR_MAP_L2_PROMOTION_NONE,
                                  CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  }

  u32 count(int axis) const {
    return (box[axis] + steps[axis] - 1) / steps[axis];
  }
  u32 elements() const {
    u32 product = 1;
    for (int axis = 0; axis < Rank; ++axis)
      product *= count(axis);
    return product;
  }

  // Where the box's element of this number lies, or -1 outside the tensor.
  long in_tensor(u32 number) const {
    long offset = 0;
    for (int axis = 0; axis < Rank; number /= count(axis++)) {
      const long coordinate =
          corner.coordinates[axis] + long(number % count(axis) * steps[axis]);
      if (coordinate < 0 || coordinate >= long(sizes[axis]))
        return -1;
      offset += coordinate * (axis ? strides[axis - 1] : element_bytes);
    }
    return offset;
  }

  u32 in_tile(u32 number) const {
    if (!swizzle_bytes)
      return number * element_bytes;
    const u32 plain =
        number / box[0] * swizzle_bytes + number % box[0] * element_bytes;
    return plain ^ plain / 128 % (swizzle_bytes / 16) * 16;
  }
};

template <int Rank, Action What> void check_boxes(int count) {
  while (count--) {
    const Shape<Rank> shape(What);
    const u32 bytes = shape.element_bytes;
    Buffer tensor(shape.strides[Rank - 1]), tile(kTileBytes);
    CUtensorMap map;
    EXPECT_EQ(shape.encode(&map, tile.on_device), CUDA_SUCCESS);
    EXPECT_EQ(cuTensorMapReplaceAddress(&map, tensor.on_device), CUDA_SUCCESS);
    move_box<Rank, What><<<1, 64>>>(map, shape.corner, shape.elements() * bytes,
                                    reinterpret_cast<uint4 *>(tile.on_device));
    CHECK(cudaGetLastError());
    for (u32 number = 0; number < shape.elements(); ++number) {
      const long offset = shape.in_tensor(number);
      unsigned char *const shared = &tile.expected[shape.in_tile(number)];
      uint64_t in_tensor = 0, in_tile = 0;
      std::memcpy(&in_tile, shared, bytes);
      if (offset >= 0)
        std::memcpy(&in_tensor, &tensor.expected[offset], bytes);
      const uint64_t stored = in_tile + (What == kAdd ? in_tensor : 0);
      if (What == kLoad)
        std::memcpy(shared, &in_tensor, bytes);
      else if (offset >= 0)
        std::memcpy(&tensor.expected[offset], &stored, bytes);
    }
    tile.compare();
    tensor.compare();
  }
}

__global__ void reduce_ranges(float *sums, int *least) {
  __shared__ alignas(16) float floats[8];
  __shared__ alignas(16) int integers[8];
  floats[threadIdx.x] = threadIdx.x + 0.5f,
  integers[threadIdx.x] = threadIdx.x - blockIdx.x;
  ptx::fence_proxy_async();
  __syncthreads();
  if (threadIdx.x == 0) {
    ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add,
                              sums, floats, sizeof floats);
    ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min,
                              least, integers, sizeof integers);
    ptx::cp_async_bulk_commit_group();
    ptx::cp_async_bulk_wait_group(ptx::n32_t<0>());
  }
}

void check_ranges() {
  struct Results {
    float sums[8];
    int least[8];
  } results{}, *on_device;
  CHECK(cudaMalloc(&on_device, sizeof results));
  CHECK(cudaMemset(on_device, 0, sizeof results));
  reduce_ranges<<<6, 8>>>(on_device->sums, on_device->least);
  CHECK(
      cudaMemcpy(&results, on_device, sizeof results, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(on_device));
  for (int index = 0; index < 8; ++index) {
    EXPECT_EQ(int(results.sums[index]), 6 * index + 3);
    EXPECT_EQ(results.least[index], std::min(0, index - 5));
  }
}

void check_refusals() {
  const Buffer tensor(16);
  const auto check = [&](int offset, void (*spoil)(Shape<2> &)) {
    Shape<2> shape(kLoad);
    spoil(shape);
    CUtensorMap map;
    EXPECT_EQ(shape.encode(&map, tensor.on_device + offset),
              CUDA_ERROR_INVALID_VALUE);
  };
  check(8, [](Shape<2> &) {});
  check(0, [](Shape<2> &shape) { shape.sizes[1] = 0; });
  check(0, [](Shape<2> &shape) { shape.strides[0] += 8; });
  check(0, [](Shape<2> &shape) { shape.box[0] -= 1; });
  check(0, [](Shape<2> &shape) { shape.box[1] = 257; });
  check(0, [](Shape<2> &shape) { shape.steps[1] = 9; });
  check(0,
        [](Shape<2> &shape) { shape.swizzle_bytes = 32, shape.box[0] = 64; });
}

int main() {
  check_boxes<2, kLoad>(60);
  check_boxes<2, kStore>(40);
  check_boxes<1, kLoad>(10);
  check_boxes<5, kLoad>(20);
  check_boxes<3, kAdd>(20);
  check_ranges();
  check_refusals();
  std::puts("ok");
}
