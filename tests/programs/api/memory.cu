// Copies and fills of every shape, symbols, pointer queries, advice and pools.
// unchecked: under the checker, pools reuse no block
#include "check.h"

__device__ int table[8] = {1, 2, 3, 4, 5, 6, 7, 8};
__constant__ int factor;

__global__ void scale_table() { table[threadIdx.x] *= factor; }

void symbols(cudaStream_t stream) {
  const int three = 3, patch[2] = {10, 20};
  int out[8];
  CHECK(cudaMemcpyToSymbol(factor, &three, sizeof three));
  CHECK(cudaMemcpyToSymbolAsync(table, patch, sizeof patch, 6 * sizeof(int),
                                cudaMemcpyHostToDevice, stream));
  scale_table<<<1, 8, 0, stream>>>();
  CHECK(cudaMemcpyFromSymbolAsync(out, table, 8, 24, cudaMemcpyDeviceToHost,
                                  stream));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT(out[0] == 30 && out[1] == 60);
  CHECK(cudaMemcpyFromSymbol(out, table, sizeof out));
  EXPECT(out[0] == 3 && out[5] == 18);
  void *address;
  size_t bytes;
  CHECK(cudaGetSymbolAddress(&address, table));
  CHECK(cudaGetSymbolSize(&bytes, table));
  EXPECT_EQ(bytes, sizeof out);
  CHECK(cudaMemcpy(out, (int *)address + 2, 4, cudaMemcpyDefault));
  EXPECT_EQ(out[0], 9);
  EXPECT_EQ(cudaMemcpyToSymbol(table, out, 8, 28), cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetSymbolSize(&bytes, three), cudaErrorInvalidSymbol);
}

void planes(cudaStream_t stream) {
  constexpr size_t kWidth = 37, kHeight = 5;
  unsigned char in[kHeight][kWidth + 3], out[kHeight][kWidth], *plane;
  for (size_t i = 0; i < sizeof in; ++i)
    (&in[0][0])[i] = i;
  size_t pitch;
  CHECK(cudaMallocPitch(&plane, &pitch, kWidth, kHeight));
  EXPECT(pitch >= kWidth);
  CHECK(cudaMemcpy2D(plane, pitch, in, kWidth + 3, kWidth, kHeight,
                     cudaMemcpyHostToDevice));
  CHECK(cudaMemset2D(plane + pitch + 1, pitch, 0xfe, 3, 2));
  CHECK(cudaMemset2DAsync(plane + 30, pitch, 0xfd, 1, kHeight, stream));
  CHECK(cudaMemcpy2DAsync(out, kWidth, plane, pitch, kWidth, kHeight,
                          cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  for (size_t y = 0; y < kHeight; ++y)
    for (size_t x = 0; x < kWidth; ++x) {
      const bool patched = y >= 1 && y < 3 && x >= 1 && x < 4;
      EXPECT_EQ(out[y][x], patched ? 0xfe : x == 30 ? 0xfd : in[y][x]);
    }
  CHECK(cudaFree(plane));
}

void volumes(cudaStream_t stream) {
  const cudaExtent whole = make_cudaExtent(9, 4, 3);
  unsigned char in[2][2][3] = {{{1, 2, 3}, {4, 5, 6}},
                               {{7, 8, 9}, {10, 11, 12}}},
                out[3][4][9];
  cudaPitchedPtr volume;
  CHECK(cudaMalloc3D(&volume, whole));
  CHECK(cudaMemset3D(volume, 0x55, whole));
  CHECK(cudaMemset3DAsync(volume, 0x66, make_cudaExtent(1, 1, 3), stream));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(in, 3, 3, 2);
  copy.dstPtr = volume;
  copy.dstPos = make_cudaPos(5, 2, 1);
  copy.extent = make_cudaExtent(3, 2, 2);
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3DAsync(&copy, stream));
  copy = {};
  copy.srcPtr = volume;
  copy.dstPtr = make_cudaPitchedPtr(out, 9, 9, 4);
  copy.extent = whole;
  copy.kind = cudaMemcpyDeviceToHost;
  CHECK(cudaMemcpy3D(&copy));
  for (int z = 0; z < 3; ++z)
    for (int y = 0; y < 4; ++y)
      for (int x = 0; x < 9; ++x) {
        const bool copied = z >= 1 && y >= 2 && x >= 5 && x < 8;
        EXPECT_EQ(out[z][y][x], copied       ? in[z - 1][y - 2][x - 5]
                                : x + y == 0 ? 0x66
                                             : 0x55);
      }
  CHECK(cudaFree(volume.ptr));
}

// The source of an asynchronous copy from ordinary memory is free at once.
void reused_source(cudaStream_t stream) {
  int *cells, value, out[16];
  CHECK(cudaMalloc(&cells, sizeof out));
  for (value = 0; value < 8; ++value)
    CHECK(cudaMemcpyAsync(cells + value, &value, 4, cudaMemcpyHostToDevice,
                          stream));
  CHECK(cudaMemcpyPeerAsync(cells + 8, 0, cells, 0, 16, stream));
  CHECK(cudaMemcpyPeer(cells + 12, 0, cells + 4, 0, 16));
  CHECK(cudaMemcpy(out, cells, sizeof out, cudaMemcpyDeviceToHost));
  for (int i = 0; i < 16; ++i)
    EXPECT_EQ(out[i], i % 8);
  EXPECT_EQ(cudaMemcpy(out, cells, 4, (cudaMemcpyKind)7),
            cudaErrorInvalidMemcpyDirection);
  EXPECT_EQ(cudaMemset(cells, 0, size_t(1) << 30), cudaErrorInvalidValue);
  EXPECT_EQ(cudaFree(cells + 1), cudaErrorInvalidValue);
  CHECK(cudaFree(cells));
  EXPECT_EQ(cudaFree(cells), cudaErrorInvalidValue);
}

void pointers() {
  char *device, *pinned, ordinary;
  CHECK(cudaMalloc(&device, 100));
  CHECK(cudaHostAlloc(&pinned, 100, cudaHostAllocMapped));
  cudaPointerAttributes found;
  CHECK(cudaPointerGetAttributes(&found, device + 7));
  EXPECT(found.type == cudaMemoryTypeDevice && found.device == 0);
  EXPECT(found.devicePointer == device + 7 && !found.hostPointer);
  CHECK(cudaPointerGetAttributes(&found, &ordinary));
  EXPECT_EQ(found.type, cudaMemoryTypeUnregistered);
  unsigned flags;
  CHECK(cudaHostGetFlags(&flags, pinned));
  EXPECT_EQ(flags, unsigned(cudaHostAllocMapped));
  CHECK(cudaMemset(pinned, 9, 100)); // This waits, as the host can see it.
  EXPECT_EQ(pinned[99], 9);
  size_t available, total;
  CHECK(cudaMemGetInfo(&available, &total));
  EXPECT(available > 0 && available <= total);
  CHECK(cudaFreeHost(pinned));
  CHECK(cudaFree(device));
}

int range_value(cudaMemRangeAttribute attribute, char *start, size_t bytes) {
  int value;
  CHECK(cudaMemRangeGetAttribute(&value, 4, attribute, start, bytes));
  return value;
}

void advice(cudaStream_t stream) {
  constexpr size_t kHalf = 2 << 20;
  char *managed;
  CHECK(cudaMallocManaged(&managed, 2 * kHalf));
  CHECK(cudaStreamAttachMemAsync(stream, managed, 0, cudaMemAttachGlobal));
#if CUDART_VERSION >= 13000
  const cudaMemLocation first = {cudaMemLocationTypeDevice, 0};
  CHECK(cudaMemPrefetchAsync(managed, kHalf, first, 0, stream));
#else
  const int first = 0;
  CHECK(cudaMemPrefetchAsync(managed, kHalf, first, stream));
#endif
  CHECK(cudaMemAdvise(managed, kHalf, cudaMemAdviseSetReadMostly, first));
  CHECK(cudaMemAdvise(managed, 2 * kHalf, cudaMemAdviseSetPreferredLocation,
                      first));
  EXPECT_EQ(range_value(cudaMemRangeAttributeReadMostly, managed, kHalf), 1);
  EXPECT_EQ(range_value(cudaMemRangeAttributeReadMostly, managed, 2 * kHalf),
            0);
  EXPECT_EQ(
      range_value(cudaMemRangeAttributeLastPrefetchLocation, managed, kHalf),
      0);
  int location = 7;
  void *values[] = {&location};
  size_t sizes[] = {4};
  cudaMemRangeAttribute attributes[] = {cudaMemRangeAttributePreferredLocation};
  CHECK(cudaMemRangeGetAttributes(values, sizes, attributes, 1, managed + kHalf,
                                  kHalf));
  EXPECT_EQ(location, 0);
  CHECK(cudaFree(managed));
}

unsigned long long pool_value(cudaMemPool_t pool, cudaMemPoolAttr attribute) {
  unsigned long long value;
  CHECK(cudaMemPoolGetAttribute(pool, attribute, &value));
  return value;
}

void pools(cudaStream_t stream) {
  constexpr size_t kBytes = 1 << 20;
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, 0};
  cudaMemPool_t pool, standard, current;
  CHECK(cudaMemPoolCreate(&pool, &properties));
  unsigned long long threshold = -1;
  CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold,
                                &threshold));
  cudaMemAccessDesc access = {properties.location,
                              cudaMemAccessFlagsProtReadWrite};
  cudaMemAccessFlags flags;
  CHECK(cudaMemPoolSetAccess(pool, &access, 1));
  CHECK(cudaMemPoolGetAccess(&flags, pool, &properties.location));
  EXPECT_EQ(flags, cudaMemAccessFlagsProtReadWrite);

  char *first, *second;
  CHECK(cudaMallocFromPoolAsync(&first, kBytes, pool, stream));
  EXPECT_EQ(pool_value(pool, cudaMemPoolAttrUsedMemCurrent), kBytes);
  CHECK(cudaFreeAsync(first, stream));
  CHECK(cudaDeviceSetMemPool(0, pool));
  CHECK(cudaMallocAsync(&second, kBytes, stream));
  EXPECT(first == second);
  CHECK(cudaFreeAsync(second, stream));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT_EQ(pool_value(pool, cudaMemPoolAttrUsedMemCurrent), 0u);
  EXPECT_EQ(pool_value(pool, cudaMemPoolAttrUsedMemHigh), kBytes);
  EXPECT(pool_value(pool, cudaMemPoolAttrReservedMemCurrent) >= kBytes);
  CHECK(cudaMemPoolTrimTo(pool, 0));
  EXPECT_EQ(pool_value(pool, cudaMemPoolAttrReservedMemCurrent), 0u);

  CHECK(cudaMemPoolDestroy(pool));
  CHECK(cudaDeviceGetDefaultMemPool(&standard, 0));
  CHECK(cudaDeviceGetMemPool(&current, 0));
  EXPECT(current == standard);
  EXPECT_EQ(cudaMemPoolDestroy(standard), cudaErrorInvalidValue);
}

int main() {
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  symbols(stream);
  planes(stream);
  volumes(stream);
  reused_source(stream);
  pointers();
  advice(stream);
  pools(stream);
  std::puts("ok");
}
