// rocRAND's names give hipRAND's numbers. Nothing is linked for hipRAND's most
// common calls, which the runtime passes on.
// variant: -DROCRAND -lrocrand
// devices: cpu
#include "check.h"
#include <hiprand/hiprand.h>
#include <rocrand/rocrand_kernel.h>

__global__ void draw(float *to) {
  rocrand_state_xorwow state;
  rocrand_init(7, 1, 0, &state);
  *to = rocrand_uniform(&state);
}

int main() {
  float *numbers;
  CHECK(hipMallocManaged(&numbers, 3 * sizeof *numbers));
#ifdef ROCRAND
  rocrand_generator generator;
  EXPECT_EQ(rocrand_create_generator(&generator, ROCRAND_RNG_PSEUDO_XORWOW), 0);
  EXPECT_EQ(rocrand_set_seed(generator, 7), 0);
  EXPECT_EQ(rocrand_generate_uniform(generator, numbers, 2), 0);
  EXPECT_EQ(rocrand_destroy_generator(generator), 0);
  EXPECT_EQ(rocrand_destroy_generator(generator), ROCRAND_STATUS_NOT_CREATED);
#else
  hiprandGenerator_t generator;
  EXPECT_EQ(hiprandCreateGenerator(&generator, HIPRAND_RNG_PSEUDO_XORWOW), 0);
  EXPECT_EQ(hiprandSetPseudoRandomGeneratorSeed(generator, 7), 0);
  EXPECT_EQ(hiprandGenerateUniform(generator, numbers, 2), 0);
#endif
  draw<<<1, 1>>>(numbers + 2);
  CHECK(hipDeviceSynchronize());
  EXPECT(numbers[1] == numbers[2] && numbers[0] != numbers[1]);
  std::puts("ok");
}
