// Textures and surfaces, on an image whose texels are x + 2y.
#include "features.h"

#define ROW int(blockIdx.y * blockDim.y + threadIdx.y)

__global__ void sample(float *out, cudaTextureObject_t image, int n) {
  out[ROW * n + THREAD] = tex2D<float>(image, THREAD + 0.75f, ROW + 0.75f);
}

__global__ void blur(float *out, cudaTextureObject_t image, int n) {
  float sum = 0;
  for (int y = -1; y <= 1; ++y)
    for (int x = -1; x <= 1; ++x)
      sum += tex2D<float>(image, THREAD + x + 0.75f, ROW + y + 0.75f);
  out[ROW * n + THREAD] = sum / 9;
}

__global__ void fetch(float *out, cudaTextureObject_t line, int n) {
  out[ROW * n + THREAD] = tex1Dfetch<float>(line, ROW * n + THREAD);
}

__global__ void read(float *out, cudaSurfaceObject_t image, int n) {
  out[ROW * n + THREAD] = surf2Dread<float>(image, 4 * THREAD, ROW);
}

cudaTextureObject_t texture_of(cudaResourceDesc resource,
                               cudaTextureFilterMode filter) {
  cudaTextureDesc description = {};
  description.addressMode[0] = cudaAddressModeClamp;
  description.addressMode[1] = cudaAddressModeClamp;
  description.filterMode = filter;
  cudaTextureObject_t texture;
  check(cudaCreateTextureObject(&texture, &resource, &description, nullptr));
  return texture;
}

int main(int count, char **arguments) {
  const int side = 1024 * int(std::sqrt(scale_from(count, arguments)));
  for (const Size size : sizes(side, 64)) {
    const int n = size.count;
    std::vector<float> texels(n * n);
    for (int i = 0; i < n * n; ++i)
      texels[i] = i % n + i / n * 2;
    Buffer<float> source(texels), result(n * n);
    const auto format = cudaCreateChannelDesc<float>();
    cudaResourceDesc image = {cudaResourceTypeArray},
                     line = {cudaResourceTypeLinear};
    line.res.linear = {source, format, n * n * sizeof(float)};
    cudaArray_t &array = image.res.array.array;
    check(cudaMallocArray(&array, &format, n, n, cudaArraySurfaceLoadStore));
    size.measure("copy_to_array", [&] {
      check(cudaMemcpy2DToArray(array, 0, 0, source, 4 * n, 4 * n, n,
                                cudaMemcpyDeviceToDevice));
    });
    cudaSurfaceObject_t surface;
    check(cudaCreateSurfaceObject(&surface, &image));

    const auto time = [&](const char *name, auto kernel, auto object,
                          float shift) {
      size.measure(name, [&] {
        kernel<<<dim3(n / 32, n / 8), dim3(32, 8)>>>(result, object, n);
      });
      const auto out = result.read();
      spot_check(n * n, [&](int i) {
        if (std::min(i % n, i / n) > 0 && std::max(i % n, i / n) < n - 2)
          require_near(out[i], texels[i] + shift, 1e-6);
      });
    };
    const auto nearest = texture_of(image, cudaFilterModePoint),
               filtered = texture_of(image, cudaFilterModeLinear);
    time("texture_fetch", fetch, texture_of(line, cudaFilterModePoint), 0);
    time("texture_nearest", sample, nearest, 0);
    time("texture_nearest_blur", blur, nearest, 0);
    time("texture_filtered", sample, filtered, 0.75);
    time("texture_filtered_blur", blur, filtered, 0.75);
    time("surface_read", read, surface, 0);
  }
  std::puts("ok");
}
