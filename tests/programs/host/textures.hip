// Texture objects and references report what they were given, and kernels
// sample as that says.
#include "check.h"

texture<float, 2> image;
float *sampled;

__global__ void from_object(float *out, hipTextureObject_t object, float x) {
  *out = tex2D<float>(object, x, 0.75f);
}
__global__ void from_reference(float *out, float x, float level) {
  *out = tex2DLod(image, x, 0.75f, level);
}

float sample(hipTextureObject_t object, float x) {
  from_object<<<1, 1>>>(sampled, object, x);
  CHECK(hipDeviceSynchronize());
  return *sampled;
}

float sample_image(float x, float level = 0) {
  from_reference<<<1, 1>>>(sampled, x, level);
  CHECK(hipDeviceSynchronize());
  return *sampled;
}

// Its first level is two rows, {1, 2} and {3, 4}, and its second is {9}.
hipMipmappedArray_t make_mipmap(hipArray_t *first) {
  const float texels[] = {1, 2, 3, 4, 9};
  hipMipmappedArray_t mipmap;
  hipArray_t second;
  CHECK(hipMallocMipmappedArray(&mipmap, &image.channelDesc, {2, 2, 0}, 2));
  CHECK(hipGetMipmappedArrayLevel(first, mipmap, 0));
  CHECK(hipGetMipmappedArrayLevel(&second, mipmap, 1));
  CHECK(hipMemcpyToArray(*first, 0, 0, texels, 16, hipMemcpyHostToDevice));
  CHECK(hipMemcpyToArray(second, 0, 0, texels + 4, 4, hipMemcpyHostToDevice));
  return mipmap;
}

void runtime_object(hipArray_t array) {
  hipResourceDesc resource = {hipResourceTypeArray};
  hipTextureDesc how = {{hipAddressModeBorder, hipAddressModeClamp}};
  hipResourceViewDesc view = {hipResViewFormatFloat1, 2, 2};
  hipTextureObject_t object;
  resource.res.array.array = array, how.borderColor[0] = 7;
  CHECK(hipCreateTextureObject(&object, &resource, &how, &view));
  EXPECT(sample(object, 1.5f) == 2 && sample(object, 2.5f) == 7);
  resource = {}, how = {}, view = {};
  CHECK(hipGetTextureObjectResourceDesc(&resource, object));
  CHECK(hipGetTextureObjectTextureDesc(&how, object));
  CHECK(hipGetTextureObjectResourceViewDesc(&view, object));
  EXPECT(resource.res.array.array == array && how.borderColor[0] == 7);
  EXPECT(view.format == hipResViewFormatFloat1 && view.height == 2);
  CHECK(hipDestroyTextureObject(object));
  EXPECT_EQ(hipGetTextureObjectTextureDesc(&how, object), hipErrorInvalidValue);
}

void driver_object(hipArray_t array) {
  HIP_RESOURCE_DESC resource = {HIP_RESOURCE_TYPE_ARRAY};
  HIP_TEXTURE_DESC how = {{HIP_TR_ADDRESS_MODE_WRAP},
                          HIP_TR_FILTER_MODE_POINT,
                          HIP_TRSF_NORMALIZED_COORDINATES};
  HIP_RESOURCE_VIEW_DESC view = {HIP_RES_VIEW_FORMAT_FLOAT_1X32, 2, 2};
  hipTextureObject_t object;
  resource.res.array.hArray = array;
  CHECK(hipTexObjectCreate(&object, &resource, &how, &view));
  EXPECT(sample(object, 0.75f) == 4 && sample(object, 1.25f) == 3);
  resource = {}, how = {}, view = {};
  CHECK(hipTexObjectGetResourceDesc(&resource, object));
  CHECK(hipTexObjectGetTextureDesc(&how, object));
  CHECK(hipTexObjectGetResourceViewDesc(&view, object));
  EXPECT(resource.res.array.hArray == array &&
         how.flags == HIP_TRSF_NORMALIZED_COORDINATES && view.width == 2);
  CHECK(hipTexObjectDestroy(object));
  EXPECT_EQ(hipTexObjectDestroy(object), hipErrorInvalidValue);
}

void reference_to_memory() {
  const float texels[] = {10, 20, 30, 40};
  const HIP_ARRAY_DESCRIPTOR plane = {2, 1, HIP_AD_FORMAT_FLOAT, 1};
  const textureReference *found;
  float *memory;
  void *address;
  size_t offset = 1;
  CHECK(hipGetTextureReference(&found, &image));
  EXPECT(found == &image);
  CHECK(hipMalloc(&memory, sizeof texels));
  CHECK(hipMemcpy(memory, texels, sizeof texels, hipMemcpyHostToDevice));
  EXPECT_EQ(hipGetTextureAlignmentOffset(&offset, &image),
            hipErrorInvalidValue);
  CHECK(hipBindTexture2D(nullptr, image, memory, 2, 2, 8));
  CHECK(hipGetTextureAlignmentOffset(&offset, &image));
  EXPECT(offset == 0 && sample_image(1.5f) == 20);
  CHECK(hipTexRefSetAddress2D(&image, &plane, memory + 2, 8));
  EXPECT_EQ(sample_image(1.5f), 40);

  hipArray_Format format;
  int channels;
  CHECK(hipTexRefSetFormat(&image, HIP_AD_FORMAT_UNSIGNED_INT16, 2));
  CHECK(hipTexRefSetAddress(&offset, &image, memory + 1, 4));
  CHECK(hipTexRefGetAddress(&address, &image));
  CHECK(hipTexRefGetFormat(&format, &channels, &image));
  EXPECT(address == memory + 1 && format == HIP_AD_FORMAT_UNSIGNED_INT16 &&
         channels == 2);
  CHECK(hipTexRefSetFormat(&image, HIP_AD_FORMAT_FLOAT, 1));
}

void reference_to_array(hipArray_t array) {
  hipArray_t bound;
  CHECK(hipTexRefSetArray(&image, array, HIP_TRSA_OVERRIDE_FORMAT));
  CHECK(hipTexRefGetArray(&bound, &image));
  EXPECT(bound == array && sample_image(1) == 2);

  float border[4] = {7, 0, 0, 1}, reported[4];
  hipTextureAddressMode addressing;
  CHECK(hipTexRefSetAddressMode(&image, 0, hipAddressModeBorder));
  CHECK(hipTexRefSetBorderColor(&image, border));
  CHECK(hipTexRefGetAddressMode(&addressing, &image, 0));
  CHECK(hipTexRefGetBorderColor(reported, &image));
  EXPECT(addressing == hipAddressModeBorder && reported[3] == 1);
  EXPECT_EQ(sample_image(5), 7);

  unsigned flags;
  hipTextureFilterMode filter;
  CHECK(hipTexRefSetFlags(&image, HIP_TRSF_NORMALIZED_COORDINATES));
  CHECK(hipTexRefSetFilterMode(&image, hipFilterModeLinear));
  CHECK(hipTexRefGetFlags(&flags, &image));
  CHECK(hipTexRefGetFilterMode(&filter, &image));
  EXPECT(flags == HIP_TRSF_NORMALIZED_COORDINATES &&
         filter == hipFilterModeLinear);
  EXPECT_EQ(sample_image(0.5f), 3.5f);
  CHECK(hipTexRefSetFilterMode(&image, hipFilterModePoint));
}

void reference_to_mipmap(hipMipmappedArray_t mipmap) {
  hipMipmappedArray_t bound;
  hipTextureFilterMode filter;
  float lowest, highest, bias;
  int anisotropy;
  CHECK(hipBindTextureToMipmappedArray(image, mipmap));
  CHECK(hipTexRefSetMipmapLevelClamp(&image, 0, 1));
  EXPECT_EQ(sample_image(0.25f, 1), 9);
  CHECK(hipUnbindTexture(image));
  CHECK(hipTexRefSetMipmappedArray(&image, mipmap, HIP_TRSA_OVERRIDE_FORMAT));
  CHECK(hipTexRefSetMipmapFilterMode(&image, hipFilterModeLinear));
  EXPECT_EQ(sample_image(0.25f, 0.5f), (3 + 9) / 2);
  CHECK(hipTexRefSetMipmapLevelBias(&image, 0.25f));
  CHECK(hipTexRefSetMaxAnisotropy(&image, 4));
  CHECK(hipTexRefGetMipMappedArray(&bound, &image));
  CHECK(hipTexRefGetMipmapFilterMode(&filter, &image));
  CHECK(hipTexRefGetMipmapLevelClamp(&lowest, &highest, &image));
  CHECK(hipTexRefGetMipmapLevelBias(&bias, &image));
  CHECK(hipTexRefGetMaxAnisotropy(&anisotropy, &image));
  EXPECT(bound == mipmap && filter == hipFilterModeLinear);
  EXPECT(lowest == 0 && highest == 1 && bias == 0.25f && anisotropy == 4);
}

int main() {
  CHECK(hipHostMalloc(&sampled, sizeof *sampled));
  hipArray_t array;
  const hipMipmappedArray_t mipmap = make_mipmap(&array);
  runtime_object(array);
  driver_object(array);
  reference_to_memory();
  reference_to_array(array);
  reference_to_mipmap(mipmap);
  std::puts("ok");
}
