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

// The last of an odd count of normal numbers is the first of a pair.
void odd_counts() {
  float *on_device, on_host[4] = {}, even[4];
  CHECK(hipMallocManaged(&on_device, sizeof on_host));
  on_device[3] = 0;
  const auto generate = [](auto create, float *to, size_t count) {
    hiprandGenerator_t generator;
    EXPECT_EQ(create(&generator, HIPRAND_RNG_PSEUDO_XORWOW), 0);
    EXPECT_EQ(hiprandGenerateNormal(generator, to, count, 5, 2), 0);
    EXPECT_EQ(hiprandDestroyGenerator(generator), 0);
  };
  generate(hiprandCreateGenerator, on_device, 3);
  generate(hiprandCreateGeneratorHost, on_host, 3);
  generate(hiprandCreateGeneratorHost, even, 4);
  CHECK(hipDeviceSynchronize());
  even[3] = 0;
  for (int i = 0; i < 4; ++i)
    EXPECT(on_host[i] == even[i] && fabsf(on_device[i] - even[i]) < 1e-3f);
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
  odd_counts();
  draw<<<1, 1>>>(numbers + 2);
  CHECK(hipDeviceSynchronize());
  EXPECT(numbers[1] == numbers[2] && numbers[0] != numbers[1]);
  std::puts("ok");
}
