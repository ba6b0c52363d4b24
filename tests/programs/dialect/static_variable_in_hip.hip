// Under separate compilation, the host can set a static variable that an earlier kernel reads.
// flags: -fgpu-rdc
#include "check.h"

static __constant__ int scale;
__global__ void read_scale(int *out) { *out = scale; }

int main() {
  const int wanted = 4;
  int *out;
  CHECK(hipMallocManaged(&out, sizeof *out));
  CHECK(hipMemcpyToSymbol(scale, &wanted, sizeof wanted));
  read_scale<<<1, 1>>>(out);
  CHECK(hipDeviceSynchronize());
  EXPECT_EQ(*out, wanted);
  std::puts("ok");
}
