// HIP's flag flushes too. Maths functions still end, and give what they give for
// zero.
// flags: -fgpu-flush-denormals-to-zero
#include "device_check.h"

int main() {
  check_on_device(32, [tiny = 1e-40f, small = 1e-20f] __device__ {
    REQUIRE(__float_as_int(small * small) == 0);
    REQUIRE(sinf(tiny) == 0 && cosf(tiny) == 1 && cbrtf(tiny) == 0);
    REQUIRE(powf(tiny, 0.5f) == 0 && hypotf(tiny, tiny) == 0);
    REQUIRE(fmodf(tiny, 1) == 0 && isnan(fmodf(1, tiny)));
    REQUIRE(fmodf(opaque(7.5f), 2) == 1.5f && isinf(rsqrtf(tiny)));
  });
  std::puts("ok");
}
