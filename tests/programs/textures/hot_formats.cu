// A hot kernel has its texture's descriptor compiled in, and must notice when a
// handle, even the same one, stands for another.
// env: HIPPARCOS_SPECIALISE=wait
#include "check.h"

__global__ void sample(float *out, cudaTextureObject_t texture) {
  out[threadIdx.x] = tex2D<float>(texture, threadIdx.x - 0.25f, 0.5f);
}

template <class Texel>
void expect_samples(int width, cudaTextureFilterMode filter,
                    cudaTextureAddressMode addressing,
                    const float (&wanted)[5]) {
  const Texel texels[] = {0, 51, 102, 255};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>();
  cudaResourceDesc resource = {cudaResourceTypeArray};
  CHECK(cudaMallocArray(&resource.res.array.array, &format, width, 1));
  CHECK(cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels,
                            sizeof texels, width * sizeof(Texel), 1,
                            cudaMemcpyHostToDevice));
  cudaTextureDesc how = {{addressing, cudaAddressModeClamp}, filter};
  if (sizeof(Texel) == 1)
    how.readMode = cudaReadModeNormalizedFloat;
  cudaTextureObject_t texture;
  CHECK(cudaCreateTextureObject(&texture, &resource, &how, nullptr));
  float *out, got[5];
  CHECK(cudaMalloc(&out, sizeof got));
  for (int launch = 0; launch < 3; ++launch) {
    sample<<<1, 5>>>(out, texture);
    CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
    for (int i = 0; i < 5; ++i)
      EXPECT(got[i] > wanted[i] - 1e-4f && got[i] < wanted[i] + 1e-4f);
  }
  CHECK(cudaDestroyTextureObject(texture));
  CHECK(cudaFreeArray(resource.res.array.array));
  CHECK(cudaFree(out));
}

int main() {
  const auto point = cudaFilterModePoint, linear = cudaFilterModeLinear;
  const auto clamp = cudaAddressModeClamp, border = cudaAddressModeBorder;
  expect_samples<float>(4, point, clamp, {0, 0, 51, 102, 255});
  expect_samples<float>(2, point, clamp, {0, 0, 51, 51, 51});
  expect_samples<float>(2, point, border, {0, 0, 51, 0, 0});
  expect_samples<float>(4, linear, clamp, {0, 12.75f, 63.75f, 140.25f, 255});
  expect_samples<unsigned char>(4, point, clamp, {0, 0, 0.2f, 0.4f, 1});
  std::puts("ok");
}
