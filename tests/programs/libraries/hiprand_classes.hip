// hipRAND's classes give what its functions give.
#include "check.h"
#include <hiprand/hiprand.hpp>
#include <rocm-core/rocm_version.h>

static_assert(ROCM_VERSION_MAJOR == HIP_VERSION_MAJOR);

int main() {
  double *numbers;
  CHECK(hipMallocManaged(&numbers, 16 * sizeof *numbers));
  hiprand_cpp::philox4x32_10 engine(42);
  hiprand_cpp::normal_distribution<double>(3, 2)(engine, numbers, 8);

  hiprandGenerator_t generator;
  EXPECT(!hiprandCreateGenerator(&generator, HIPRAND_RNG_PSEUDO_PHILOX4_32_10));
  EXPECT(!hiprandSetPseudoRandomGeneratorSeed(generator, 42));
  EXPECT(!hiprandGenerateNormalDouble(generator, numbers + 8, 8, 3, 2));
  EXPECT(!hiprandDestroyGenerator(generator));
  CHECK(hipDeviceSynchronize());
  for (int i = 0; i < 8; ++i)
    EXPECT(numbers[i] == numbers[8 + i] && numbers[i] != 0);
  CHECK(hipFree(numbers));
  std::puts("ok");
}
