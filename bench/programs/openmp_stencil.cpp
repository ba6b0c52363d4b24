// stencil.cu as an OpenMP target region, with a round for each column.
#include "bench.h"

void stencil(float *out, const float *in, int width, int height, int depth) {
#pragma omp target teams distribute parallel for collapse(2)
  for (int y = 1; y < height - 1; ++y)
    for (int x = 1; x < width - 1; ++x) {
      const int plane = width * height;
      for (int z = 1; z < depth - 1; ++z) {
        const int i = z * plane + y * width + x;
        out[i] = 0.4f * in[i] +
                 0.1f * (in[i - 1] + in[i + 1] + in[i - width] + in[i + width] +
                         in[i - plane] + in[i + plane]);
      }
    }
}

int main(int count, char **arguments) {
  const int width = 500, height = 200 * scale_from(count, arguments),
            depth = 24;
  const int plane = width * height, n = plane * depth;
  const auto from = random_numbers(n, 0.0f, 1.0f);
  std::vector<float> to(n);
  const float *const in = from.data();
  float *const out = to.data();
#pragma omp target data map(tofrom : out[ : n]) map(to : in[ : n])
  measure_regions("stencil", [&] { stencil(out, in, width, height, depth); });
  spot_check(n, [&](int i) {
    const int x = i % width, y = i / width % height, z = i / plane;
    if (x % (width - 1) == 0 || y % (height - 1) == 0 || z % (depth - 1) == 0)
      return require(out[i] == 0, "the boundary is untouched");
    double want = 0.4 * in[i];
    for (int step : {1, width, plane})
      want += 0.1 * (in[i - step] + in[i + step]);
    require_near(out[i], want, 1e-5);
  });
  std::puts("ok");
}
