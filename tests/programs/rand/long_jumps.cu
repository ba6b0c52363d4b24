// One jump of XORWOW equals two that are half as long, whether its stride is
// listed or computed.
// devices: cpu nvidia
#include "device_check.h"
#include <curand_kernel.h>

int main() {
  check_on_device(32, [] __device__ {
    const unsigned long long half = 1ull << threadIdx.x;
    curandState once, twice;
    curand_init(7, 2 * half, 2 * half, &once);
    curand_init(7, half, half, &twice);
    skipahead(half, &twice);
    skipahead_sequence(half, &twice);
    REQUIRE(curand(&once) == curand(&twice));
  });
  std::puts("ok");
}
