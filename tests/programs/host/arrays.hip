// Arrays and mipmaps report their shapes, and every kind of copy to, from and
// between arrays moves the right bytes.
#include "check.h"
#include <cstring>
#include <numeric>
#include <unistd.h>

constexpr int kWidth = 4, kHeight = 3, kRowBytes = kWidth * sizeof(int);

void shapes() {
  const HIP_ARRAY3D_DESCRIPTOR volume = {8, 4, 2, HIP_AD_FORMAT_HALF, 2, 0};
  HIP_ARRAY3D_DESCRIPTOR reported;
  hipChannelFormatDesc channels;
  hipExtent extent;
  unsigned flags;
  hipArray_t array;
  CHECK(hipArray3DCreate(&array, &volume));
  CHECK(hipArrayGetInfo(&channels, &extent, &flags, array));
  EXPECT(channels.y == 16 && channels.z == 0 &&
         channels.f == hipChannelFormatKindFloat);
  EXPECT(extent.width == 8 && extent.height == 4 && extent.depth == 2 &&
         !flags);
  CHECK(hipArrayDestroy(array));
  EXPECT_EQ(hipGetChannelDesc(&channels, array), hipErrorInvalidHandle);

  CHECK(hipMalloc3DArray(&array, &channels, {5, 0, 7}, hipArrayLayered));
  CHECK(hipArray3DGetDescriptor(&reported, array));
  EXPECT(reported.Width == 5 && reported.Height == 0 && reported.Depth == 7);
  EXPECT(reported.Format == volume.Format && reported.NumChannels == 2 &&
         reported.Flags == hipArrayLayered);
  CHECK(hipFreeArray(array));

  int deepest;
  CHECK(
      hipDeviceGetAttribute(&deepest, hipDeviceAttributeMaxTexture3DDepth, 0));
  EXPECT_EQ(hipMalloc3DArray(&array, &channels, {1, 1, size_t(deepest) + 1}),
            hipErrorInvalidValue);
  CHECK(hipMalloc3DArray(&array, &channels, {1, 1, size_t(deepest)}));

  hipMipmappedArray_t mipmap;
  CHECK(hipMipmappedArrayCreate(&mipmap, &volume, 3));
  CHECK(hipMipmappedArrayGetLevel(&array, mipmap, 2));
  CHECK(hipArray3DGetDescriptor(&reported, array));
  EXPECT(reported.Width == 2 && reported.Height == 1 && reported.Depth == 1);
  EXPECT_EQ(hipMipmappedArrayGetLevel(&array, mipmap, 3), hipErrorInvalidValue);
  CHECK(hipMipmappedArrayDestroy(mipmap));

  CHECK(hipMallocMipmappedArray(&mipmap, &channels, {9, 6, 0}, 2));
  CHECK(hipGetMipmappedArrayLevel(&array, mipmap, 1));
  CHECK(hipArrayGetInfo(nullptr, &extent, nullptr, array));
  EXPECT(extent.width == 4 && extent.height == 3 && extent.depth == 0);
  CHECK(hipFreeMipmappedArray(mipmap));
  EXPECT_EQ(hipArrayGetInfo(nullptr, &extent, nullptr, array),
            hipErrorInvalidHandle);
}

void rectangles(hipStream_t stream) {
  const HIP_ARRAY_DESCRIPTOR plane = {kWidth, kHeight,
                                      HIP_AD_FORMAT_SIGNED_INT32, 1};
  HIP_ARRAY_DESCRIPTOR reported;
  hipChannelFormatDesc channels;
  hipArray_t first, second;
  CHECK(hipArrayCreate(&first, &plane));
  CHECK(hipGetChannelDesc(&channels, first));
  CHECK(hipMallocArray(&second, &channels, kWidth, kHeight));
  CHECK(hipArrayGetDescriptor(&reported, second));
  EXPECT(std::memcmp(&reported, &plane, sizeof plane) == 0);

  int in[kHeight * kWidth], out[4] = {};
  std::iota(in, in + kHeight * kWidth, 100);
  CHECK(hipMemcpy2DToArrayAsync(first, 0, 0, in, kRowBytes, kRowBytes, kHeight,
                                hipMemcpyHostToDevice, stream));
  CHECK(hipMemcpy2DFromArrayAsync(out, 8, first, 4, 1, 8, 2,
                                  hipMemcpyDeviceToHost, stream));
  CHECK(hipStreamSynchronize(stream));
  EXPECT(out[0] == 105 && out[1] == 106 && out[2] == 109 && out[3] == 110);
  CHECK(hipMemcpy2DArrayToArray(second, 8, 0, first, 0, 1, 8, 2,
                                hipMemcpyDeviceToDevice));
  CHECK(
      hipMemcpy2DFromArray(out, 8, second, 8, 0, 8, 2, hipMemcpyDeviceToHost));
  EXPECT(out[0] == 104 && out[1] == 105 && out[2] == 108 && out[3] == 109);
  CHECK(hipMemcpyFromArray(out, first, 12, 0, 8, hipMemcpyDeviceToHost));
  EXPECT(out[0] == 103 && out[1] == 104);
}

void lines(hipStream_t stream) {
  const hipChannelFormatDesc channels = hipCreateChannelDesc<int>();
  hipArray_t first, second;
  int in[] = {1, 2, 3, 4}, out[4] = {}, *memory;
  CHECK(hipMallocArray(&first, &channels, 4));
  CHECK(hipMallocArray(&second, &channels, 4));
  CHECK(hipMalloc(&memory, 4));
  CHECK(hipMemcpyHtoA(first, 0, in, 16));
  CHECK(hipMemcpyAtoA(second, 0, first, 8, 8));
  CHECK(hipMemcpyAtoD(memory, first, 4, 4));
  CHECK(hipMemcpyDtoA(second, 8, memory, 4));
  CHECK(hipMemcpyHtoAAsync(second, 12, in, 4, stream));
  CHECK(hipMemcpyAtoHAsync(out, second, 0, 16, stream));
  CHECK(hipStreamSynchronize(stream));
  EXPECT(out[0] == 3 && out[1] == 4 && out[2] == 2 && out[3] == 1);
  CHECK(hipMemcpyAtoH(out, first, 12, 4));
  EXPECT_EQ(out[0], 4);
  EXPECT_EQ(hipMemcpyAtoH(out, first, 12, 8), hipErrorInvalidValue);
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidValue);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  CHECK(hipPeekAtLastError());
}

// Even an asynchronous copy within the host's memory is done when it returns.
void within_host(hipStream_t stream) {
  int *cells;
  CHECK(hipHostMalloc(&cells, 8));
  cells[0] = 1, cells[1] = 0;
  CHECK(hipLaunchHostFunc(stream, [](void *) { usleep(20000); }, nullptr));
  CHECK(hipMemcpyAsync(cells + 1, cells, 4, hipMemcpyHostToHost, stream));
  EXPECT_EQ(cells[1], 1);
}

int main() {
  hipStream_t stream;
  CHECK(hipStreamCreate(&stream));
  shapes();
  rectangles(stream);
  lines(stream);
  within_host(stream);
  std::puts("ok");
}
