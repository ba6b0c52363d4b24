#include "../../programs/device_check.h"

#if !defined(__HIP_PLATFORM_AMD__) || defined(__HIP_PLATFORM_SPIRV__)
#error "this is not AMD's platform"
#endif

int main() {
  check_on_device(64, [] __device__ {
    REQUIRE(__AMDGCN_WAVEFRONT_SIZE == 32 && __popcll(__ballot(1)) == 32);
  });
}
