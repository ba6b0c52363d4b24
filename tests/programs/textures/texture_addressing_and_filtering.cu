// 2D texture objects apply each address mode per axis, with point and with
// linear filtering.
#include "check.h"
#include <algorithm>
#include <cmath>
#include <initializer_list>

constexpr int
    kWidth = 8,
    kHeight = 4; // Sampled over three times this size, centred on the image.

// Every sample lies a quarter of a texel past a texel centre, on both axes.
__global__ void sample(cudaTextureObject_t texture, float *out) {
  const int x = int(threadIdx.x) - kWidth, y = int(blockIdx.x) - kHeight;
  out[blockIdx.x * blockDim.x + threadIdx.x] =
      tex2D<float>(texture, (x + 0.75f) / kWidth, (y + 0.75f) / kHeight);
}

// The texel that index i selects, or -1 for the border.
int resolve(int i, int size, cudaTextureAddressMode mode) {
  const int folded = (i + 2 * size) % (2 * size);
  if (mode == cudaAddressModeWrap)
    return folded % size;
  if (mode == cudaAddressModeMirror)
    return std::min(folded, 2 * size - 1 - folded);
  if (mode == cudaAddressModeClamp)
    return std::clamp(i, 0, size - 1);
  return i >= 0 && i < size ? i : -1;
}

int main() {
  float image[kHeight][kWidth], out[3 * kHeight][3 * kWidth], *d_out;
  for (int y = 0; y < kHeight; ++y)
    for (int x = 0; x < kWidth; ++x)
      image[y][x] = 1 + x + 10 * y;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  CHECK(cudaMallocArray(&resource.res.array.array, &format, kWidth, kHeight));
  CHECK(cudaMemcpy2DToArray(resource.res.array.array, 0, 0, image,
                            sizeof image[0], sizeof image[0], kHeight,
                            cudaMemcpyHostToDevice));
  CHECK(cudaMalloc(&d_out, sizeof out));

  const cudaTextureAddressMode modes[4] = {
      cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror,
      cudaAddressModeBorder};
  for (int m = 0; m < 4; ++m) {
    for (bool linear : {false, true}) {
      cudaTextureDesc how = {};
      how.addressMode[0] = modes[m];
      how.addressMode[1] = modes[(m + 1) % 4];
      how.filterMode = linear ? cudaFilterModeLinear : cudaFilterModePoint;
      how.normalizedCoords = 1;
      cudaTextureObject_t texture;
      CHECK(cudaCreateTextureObject(&texture, &resource, &how, nullptr));
      sample<<<3 * kHeight, 3 * kWidth>>>(texture, d_out);
      CHECK(cudaGetLastError());
      CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
      CHECK(cudaDestroyTextureObject(texture));

      const auto at = [&](int x, int y) {
        x = resolve(x, kWidth, how.addressMode[0]);
        y = resolve(y, kHeight, how.addressMode[1]);
        return x < 0 || y < 0 ? 0.0f : image[y][x];
      };
      for (int y = -kHeight; y < 2 * kHeight; ++y) {
        for (int x = -kWidth; x < 2 * kWidth; ++x) {
          const float sixteenths = 9 * at(x, y) + 3 * at(x + 1, y) +
                                   3 * at(x, y + 1) + at(x + 1, y + 1);
          const float got = out[y + kHeight][x + kWidth];
          EXPECT_EQ(std::round(got * 16), linear ? sixteenths : 16 * at(x, y));
        }
      }
    }
  }
  std::puts("ok");
}
