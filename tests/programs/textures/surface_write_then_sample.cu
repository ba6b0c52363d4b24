// Surface writes use byte offsets, obey boundary modes, and are seen by later
// texture reads and copies.
#include "check.h"
#include <cmath>

constexpr int kWidth = 13, kHeight = 5;

struct Image { // Both handles reach the kernels through device memory.
  cudaSurfaceObject_t surface;
  cudaTextureObject_t texture;
};
struct Result {
  uchar4 clamped, zeroed;
  float4 normalised;
};

__global__ void paint(const Image *image) {
  const int x = threadIdx.x, y = threadIdx.y;
  surf2Dwrite(make_uchar4(x, y, 19 * x, 255), image->surface, x * 4, y,
              cudaBoundaryModeZero);
}

__global__ void inspect(const Image *image, Result *out) {
  const int x = threadIdx.x, y = threadIdx.y;
  out[y * kWidth + x] = {
      surf2Dread<uchar4>(image->surface, (x + 1) * 4, y, cudaBoundaryModeClamp),
      surf2Dread<uchar4>(image->surface, x * 4, y + 1, cudaBoundaryModeZero),
      tex2D<float4>(image->texture, x + 0.5f, y + 0.5f)};
}

int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t array;
  CHECK(cudaMallocArray(&array, &format, kWidth, kHeight,
                        cudaArraySurfaceLoadStore));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc how = {};
  how.addressMode[0] = how.addressMode[1] = cudaAddressModeClamp;
  how.readMode = cudaReadModeNormalizedFloat;
  Image image, *d_image;
  CHECK(cudaCreateSurfaceObject(&image.surface, &resource));
  CHECK(cudaCreateTextureObject(&image.texture, &resource, &how, nullptr));

  Result out[kHeight][kWidth], *d_out;
  uchar4 pixels[kHeight][kWidth];
  CHECK(cudaMalloc(&d_image, sizeof image));
  CHECK(cudaMalloc(&d_out, sizeof out));
  CHECK(cudaMemcpy(d_image, &image, sizeof image, cudaMemcpyHostToDevice));
  paint<<<1, dim3(kWidth + 3, kHeight + 2)>>>(
      d_image); // Writes past the edges are dropped.
  inspect<<<1, dim3(kWidth, kHeight)>>>(d_image, d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  CHECK(cudaMemcpy2DFromArray(pixels, sizeof pixels[0], array, 0, 0,
                              sizeof pixels[0], kHeight,
                              cudaMemcpyDeviceToHost));
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      EXPECT(pixels[y][x].x == x && pixels[y][x].y == y &&
             pixels[y][x].z == 19 * x);
      EXPECT_EQ(out[y][x].clamped.x, x + 1 < kWidth ? x + 1 : x);
      EXPECT_EQ(out[y][x].zeroed.y, y + 1 < kHeight ? y + 1 : 0);
      EXPECT_EQ(std::lround(out[y][x].normalised.z * 255), 19 * x);
      EXPECT_EQ(out[y][x].normalised.w, 1.0f);
    }
  }
  std::puts("ok");
}
