// flags: -lcurand
// The device generators give cuRAND's sequences, and the host interface deals
// the same numbers from its subsequences.
#include "device_check.h"
#include <curand_kernel.h>

constexpr unsigned long long kSeed = 0x123456789abcdef;

// The state from which the host interface takes its `index`th draw.
template <class State>
__device__ State dealt(unsigned long long index, int subsequences, int steps) {
  State state;
  curand_init(opaque(kSeed), index % subsequences, index / subsequences * steps,
              &state);
  return state;
}

__device__ void known_values() {
  auto xorwow = dealt<curandState>(5000000123, 4096, 1);
  REQUIRE(curand(&xorwow) == 4220802281);
  xorwow = dealt<curandState>(300002, 4096, 1);
  REQUIRE(fabs(curand_normal_double(&xorwow) + 0.04240083937305648) < 1e-14);
  REQUIRE(fabs(curand_normal_double(&xorwow) - 0.6975151699602742) < 1e-14);

  auto mrg = dealt<curandStateMRG32k3a>(300002, 81920, 1);
  REQUIRE(fabsf(curand_normal(&mrg) + 1.0446767f) < 1e-5f);

  auto philox = dealt<curandStatePhilox4_32_10_t>(300000 / 4, 65536, 4),
       copy = philox;
  skipahead(1, &philox);
  REQUIRE(curand_uniform4(&philox).x == 0.8545542f);
  curand4(&copy), curand(&copy);
  REQUIRE(curand(&copy) == curand(&philox));
}

int main() {
  float *numbers, first;
  curandGenerator_t generator;
  CALL(Malloc, &numbers, 64 * sizeof(float));
  MUST(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT) == 0);
  MUST(curandSetPseudoRandomGeneratorSeed(generator, kSeed) == 0);
  MUST(curandGenerateUniform(generator, numbers, 31) == 0);
  MUST(curandGenerateNormal(generator, numbers, 3, 0, 1) ==
       CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  MUST(curandGenerateUniform(generator, numbers + 31, 1) == 0);
  MUST(curandGenerateNormal(generator, numbers + 32, 32, 10, 2) == 0);
  MUST(curandDestroyGenerator(generator) == 0);

  MUST(curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) ==
       0);
  MUST(curandSetPseudoRandomGeneratorSeed(generator, kSeed) == 0);
  MUST(curandSetGeneratorOffset(generator, 300001) == 0);
  MUST(curandGenerateUniform(generator, &first, 1) == 0 && first == 0.8545542f);
  MUST(curandDestroyGenerator(generator) == 0);

  check_on_device(32, [=] __device__ {
    known_values();
    auto state = dealt<curandState>(threadIdx.x, 4096, 1);
    REQUIRE(curand_uniform(&state) == numbers[threadIdx.x]);
    state = dealt<curandState>(32 + threadIdx.x / 2, 4096, 1);
    const float2 pair = curand_normal2(&state);
    REQUIRE(fabsf(10 + 2 * (threadIdx.x % 2 ? pair.y : pair.x) -
                  numbers[32 + threadIdx.x]) < 1e-4f);
  });
  std::puts("ok");
}
