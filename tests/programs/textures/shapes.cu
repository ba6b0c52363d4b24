// Textures of each shape and format: linear memory, pitched memory, volumes,
// layers, cubes and mipmaps.
#include "device_check.h"
#include <cuda_fp16.h>
#include <vector>

cudaTextureDesc clamped(cudaTextureFilterMode filter = cudaFilterModePoint) {
  cudaTextureDesc how = {};
  how.addressMode[0] = how.addressMode[1] = how.addressMode[2] =
      cudaAddressModeClamp;
  how.filterMode = filter;
  return how;
}

cudaTextureObject_t create(const cudaResourceDesc &resource,
                           const cudaTextureDesc &how) {
  cudaTextureObject_t texture;
  CALL(CreateTextureObject, &texture, &resource, &how, nullptr);
  return texture;
}

// Gives the texel at (x, y, z) the value base + x + 10 y + 100 z.
void fill(cudaArray_t array, float base) {
  cudaExtent extent;
  CALL(ArrayGetInfo, nullptr, &extent, nullptr, array);
  extent.height += !extent.height, extent.depth += !extent.depth;
  std::vector<float> texels;
  for (size_t row = 0; row < extent.height * extent.depth; ++row)
    for (size_t x = 0; x < extent.width; ++x)
      texels.push_back(base + x + row % extent.height * 10 +
                       row / extent.height * 100);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels.data(), extent.width * 4,
                                    extent.width, extent.height);
  copy.dstArray = array, copy.extent = extent,
  copy.kind = cudaMemcpyHostToDevice;
  CALL(Memcpy3D, &copy);
}

cudaResourceDesc ramp(cudaExtent extent, unsigned flags) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {cudaResourceTypeArray};
  CALL(Malloc3DArray, &resource.res.array.array, &format, extent, flags);
  fill(resource.res.array.array, 0);
  return resource;
}

cudaTextureObject_t mipmap() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {cudaResourceTypeMipmappedArray};
  CALL(MallocMipmappedArray, &resource.res.mipmap.mipmap, &format, {8, 4, 0},
       4);
  for (int index = 0; index < 4; ++index) {
    cudaArray_t level;
    CALL(GetMipmappedArrayLevel, &level, resource.res.mipmap.mipmap, index);
    fill(level, 1000 * index);
  }
  cudaTextureDesc how = clamped();
  how.normalizedCoords = 1, how.mipmapFilterMode = cudaFilterModeLinear,
  how.maxMipmapLevelClamp = 9;
  return create(resource, how);
}

void arrays() {
  const auto volume = create(ramp({4, 3, 2}, 0), clamped(cudaFilterModeLinear));
  const auto layers = create(ramp({4, 0, 3}, cudaArrayLayered), clamped());
  const auto plane = create(ramp({4, 4, 0}, cudaArrayTextureGather), clamped());
  cudaTextureDesc on_faces = clamped();
  on_faces.normalizedCoords = 1;
  const auto cubes =
      create(ramp({2, 2, 12}, cudaArrayLayered | cudaArrayCubemap), on_faces);
  const auto levels = mipmap();
  check_on_device(1, [=] __device__ {
    REQUIRE(tex3D<float>(volume, 1.75f, 1, 1) == 1.25f + 5 + 50);
    REQUIRE(tex3D<float>(volume, 0.8f, 0, -9) == 77 / 256.0f);
    REQUIRE(tex1DLayered<float>(layers, 2.9f, 1) == 102 &&
            tex1DLayered<float>(layers, 1e9f, 7) == 203);
    const float4 around = tex2Dgather<float4>(plane, 2, 3);
    REQUIRE(around.x == 31 && around.y == 32 && around.z == 22 &&
            around.w == 21);
#pragma unroll 1
    for (int face = 0; face < 6; ++face) {
      const float major = face % 2 ? -4 : 4;
      const float3 to = face < 2   ? float3{major, 1, 1}
                        : face < 4 ? float3{1, major, 1}
                                   : float3{1, 1, major};
      const float corners[] = {0, 1, 11, 1, 1, 0};
      REQUIRE(texCubemapLayered<float>(cubes, to.x, to.y, to.z, 1) ==
              600 + 100 * face + corners[face]);
    }
    REQUIRE(tex2DLod<float>(levels, 0.9f, 0.9f, 1.25f) ==
            0.75f * 1013 + 0.25f * 2001);
    REQUIRE(tex2DLod<float>(levels, 0, 0, 7) == 3000);
    REQUIRE(fabsf(tex2DGrad<float>(levels, 0, 0, {0.5f, 0}, {0, 0.25f}) -
                  2000) < 8);
  });
}

void formats() {
  const unsigned char bytes[] = {0x80, 0x7f, 0xbc, 0xc0, 0, 0x3c, 0xff, 0xff};
  cudaResourceDesc linear = {cudaResourceTypeLinear},
                   pitched = {cudaResourceTypePitch2D};
  CALL(Malloc, &linear.res.linear.devPtr, 1024);
  CALL(Memcpy, (char *)linear.res.linear.devPtr + 512, bytes, 8,
       cudaMemcpyHostToDevice);
  linear.res.linear.sizeInBytes = 516;
  linear.res.linear.desc = cudaCreateChannelDesc<char2>();
  cudaTextureDesc how = clamped();
  const auto integers = create(linear, how);
  how.readMode = cudaReadModeNormalizedFloat;
  const auto fractions = create(linear, how);

  pitched.res.pitch2D = {linear.res.linear.devPtr,
                         cudaCreateChannelDesc<uchar4>(), 2, 2, 512};
  how.sRGB = 1;
  const auto colours = create(pitched, how);
  pitched.res.pitch2D.desc = cudaCreateChannelDescHalf2();
  how = clamped();
  how.addressMode[0] = cudaAddressModeBorder, how.borderColor[1] = 0.25f;
  const auto halves = create(pitched, how);

  cudaTextureObject_t refused;
  pitched.res.pitch2D.desc = cudaCreateChannelDesc<int>();
  how = clamped(cudaFilterModeLinear);
  MUST(cudaCreateTextureObject(&refused, &pitched, &how, nullptr) ==
       cudaErrorInvalidFilterSetting);
  MUST(cudaGetLastError() == cudaErrorInvalidFilterSetting);

  check_on_device(1, [=] __device__ {
    REQUIRE(tex1Dfetch<char2>(integers, 256).x == -128 &&
            tex1Dfetch<char2>(integers, 258).y == 0);
    const float2 ends = tex1Dfetch<float2>(fractions, 256);
    REQUIRE(ends.x == -1 && ends.y == 1);
    const float4 colour = tex2D<float4>(colours, 0, 1);
    REQUIRE(fabsf(colour.z - 0.503f) < 0.004f && colour.w == 192 / 255.0f);
    REQUIRE(tex2D<float2>(halves, 1, 1).x == 1 &&
            tex2D<float2>(halves, 2, 1).y == 0.25f);
  });
}

int main() {
  arrays();
  formats();
  std::puts("ok");
}
