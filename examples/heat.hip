// Heat spreads through a square plate from its centre. The edges are insulated,
// so the total heat must stay the same.
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

constexpr int kSide = 256, kSteps = 2000;

__global__ void diffuse(const float *now, float *next) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  const int at = y * kSide + x;
  const float here = now[at];
  const float left = x > 0 ? now[at - 1] : here;
  const float right = x < kSide - 1 ? now[at + 1] : here;
  const float up = y > 0 ? now[at - kSide] : here;
  const float down = y < kSide - 1 ? now[at + kSide] : here;
  next[at] = here + 0.2f * (left + right + up + down - 4 * here);
}

void check(hipError_t status) {
  if (status != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(status));
    std::exit(1);
  }
}

void draw(const std::vector<float> &plate) {
  const float hottest = plate[kSide / 2 * kSide + kSide / 2];
  for (int y = 64; y <= kSide - 64; y += 8) {
    for (int x = 32; x < kSide - 32; x += 4)
      std::putchar(" .:-=+*#%@"[int(9.5f * plate[y * kSide + x] / hottest)]);
    std::putchar('\n');
  }
}

int main() {
  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));

  std::vector<float> plate(kSide * kSide);
  plate[kSide / 2 * kSide + kSide / 2] = 1000;
  const size_t bytes = plate.size() * sizeof(float);
  float *now, *next;
  check(hipMalloc(&now, bytes));
  check(hipMalloc(&next, bytes));
  check(hipMemcpy(now, plate.data(), bytes, hipMemcpyHostToDevice));

  for (int step = 0; step < kSteps; ++step) {
    diffuse<<<dim3(kSide / 32, kSide / 8), dim3(32, 8)>>>(now, next);
    std::swap(now, next);
  }
  check(hipGetLastError());
  check(hipMemcpy(plate.data(), now, bytes, hipMemcpyDeviceToHost));
  check(hipFree(now));
  check(hipFree(next));

  draw(plate);
  const double total = std::accumulate(plate.begin(), plate.end(), 0.0);
  std::printf("%d steps on %s; %.1f of 1000 units of heat remain\n", kSteps,
              device.name, total);
  return std::abs(total - 1000) < 0.1 && plate[kSide * kSide / 2 + 100] > 0 ? 0
                                                                            : 1;
}
