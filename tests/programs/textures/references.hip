// HIP's texture references follow what they are bound to, and arrays check the
// copies made to them.
#include "device_check.h"

texture<int, 1> counts;
texture<uchar2, 2, hipReadModeNormalizedFloat> image;

int main() {
  const int numbers[] = {5, 6, 7, 8};
  int *memory;
  size_t offset = 1;
  CALL(Malloc, &memory, sizeof numbers);
  CALL(Memcpy, memory, numbers, sizeof numbers, hipMemcpyHostToDevice);

  const uchar2 texels[2][2] = {{{0, 255}, {51, 255}}, {{102, 0}, {153, 0}}};
  hipResourceDesc resource = {hipResourceTypeArray};
  hipArray_t &array = resource.res.array.array;
  CALL(MallocArray, &array, &image.channelDesc, 2, 2, hipArraySurfaceLoadStore);
  // A plain copy runs on from one row into the next.
  CALL(MemcpyToArray, array, 0, 0, texels, 2, hipMemcpyHostToDevice);
  CALL(MemcpyToArray, array, 2, 0, &texels[0][1], 6, hipMemcpyHostToDevice);
  MUST(hipMemcpy2DToArray(array, 2, 0, texels, 4, 4, 2,
                          hipMemcpyHostToDevice) == hipErrorInvalidValue);
  MUST(hipGetLastError() == hipErrorInvalidValue);
  image.filterMode = hipFilterModeLinear;
  CALL(BindTextureToArray, image, array);
  hipSurfaceObject_t surface;
  CALL(CreateSurfaceObject, &surface, &resource);

  for (int first = 0; first < 2; ++first) {
    CALL(BindTexture, &offset, counts, memory + first, 3 * sizeof(int));
    MUST(offset == 0);
    check_on_device(4, [=] __device__ {
      REQUIRE(tex1Dfetch(counts, threadIdx.x) ==
              (threadIdx.x < 3 ? 5 + first + threadIdx.x : 0));
      const float2 blend = tex2D(image, 1, 1);
      REQUIRE(fabsf(blend.x - 0.3f) < 1e-6f && blend.y == 0.5f);
      uchar2 texel;
      surf2Dread(&texel, surface, 2 * threadIdx.x, 1);
      REQUIRE(texel.x == (threadIdx.x < 2 ? 102 + 51 * threadIdx.x : 0));
    });
  }
  CALL(UnbindTexture, counts);
  CALL(UnbindTexture, image);
  CALL(DestroySurfaceObject, surface);
  CALL(FreeArray, array);
  MUST(hipFreeArray(array) != hipSuccess);
  std::puts("ok");
}
