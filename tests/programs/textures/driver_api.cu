// flags: -lcuda
// The driver API's arrays, copies and objects; a view picks layers and a format.
#include "device_check.h"
#include <cuda.h>

int main() {
  CALL(Free, nullptr);
  const CUDA_ARRAY3D_DESCRIPTOR shape = {
      2, 1, 3, CU_AD_FORMAT_UNSIGNED_INT32, 1, CUDA_ARRAY3D_LAYERED};
  CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY}, reported = {};
  MUST(cuArray3DCreate(&resource.res.array.hArray, &shape) == CUDA_SUCCESS);

  const unsigned words[3][2] = {{1, 2}, {3, 0xff000033}, {5, 0xff}};
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.srcHost = words;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY,
  copy.dstArray = resource.res.array.hArray;
  copy.WidthInBytes = copy.srcPitch = 8, copy.Height = copy.srcHeight = 1,
  copy.Depth = 3;
  MUST(cuMemcpy3D(&copy) == CUDA_SUCCESS);

  const CUDA_TEXTURE_DESC how = {};
  const CUDA_RESOURCE_VIEW_DESC view = {
      CU_RES_VIEW_FORMAT_UINT_4X8, 2, 1, 3, 0, 0, 1, 2};
  CUtexObject texture;
  MUST(cuTexObjectCreate(&texture, &resource, &how, &view) == CUDA_SUCCESS);
  MUST(cuTexObjectGetResourceDesc(&reported, texture) == CUDA_SUCCESS);
  MUST(reported.res.array.hArray == resource.res.array.hArray);
  check_on_device(1, [=] __device__ {
    const float4 texel = tex2DLayered<float4>(texture, 1, 0, 0);
    REQUIRE(texel.x == 0.2f && texel.y == 0 && texel.w == 1);
    REQUIRE(tex2DLayered<float4>(texture, 1, 0, 1).x == 1);
  });
  MUST(cuTexObjectDestroy(texture) == CUDA_SUCCESS);
  MUST(cuArrayDestroy(resource.res.array.hArray) == CUDA_SUCCESS);
  std::puts("ok");
}
