// Lanes stay in step while one walks far through volatile memory. NVIDIA's GPUs
// let the others go on.
// devices: cpu spirv
// variant: -G
#include "check.h"

constexpr int kLinks = 5000;

// The walk never reads a place twice, so it waits for nothing.
__global__ void walk_and_add(volatile int *links) {
  __shared__ volatile int cells[64];
  const int t = threadIdx.x;
  int hops = 0;
  for (int link = t ? 1 : kLinks; link; link = links[link])
    ++hops;
  cells[t] = hops;
  cells[t + 32] = 0;
  for (int far = 16; far; far /= 2)
    cells[t] = cells[t] + cells[t + far];
  if (t == 0)
    links[0] = cells[0];
}

int main() {
  static int links[kLinks + 1];
  int *on_device, total;
  for (int link = 1; link <= kLinks; ++link)
    links[link] = link - 1;
  CHECK(hipMalloc(&on_device, sizeof links));
  CHECK(hipMemcpy(on_device, links, sizeof links, hipMemcpyHostToDevice));
  walk_and_add<<<1, 32>>>(on_device);
  CHECK(hipMemcpy(&total, on_device, sizeof total, hipMemcpyDeviceToHost));
  EXPECT_EQ(total, kLinks + 31);
  std::puts("ok");
}
