// Generators on the device give what those on the host give, and both give
// cuRAND's numbers.
// flags: -lcurand
// devices: cpu pocl nvidia
// timeout: 300
#include "maths_check.h"
#include <curand_kernel.h>

constexpr unsigned long long kSeed = 0x123456789abcdef;

struct Generator {
  curandGenerator_t handle;

  Generator(curandRngType_t type, bool on_host, unsigned long long offset = 0) {
    OK((on_host ? curandCreateGeneratorHost : curandCreateGenerator)(&handle,
                                                                     type));
    if (type < CURAND_RNG_QUASI_DEFAULT)
      OK(curandSetPseudoRandomGeneratorSeed(handle, kSeed));
    OK(curandSetGeneratorOffset(handle, offset));
  }
  ~Generator() { OK(curandDestroyGenerator(handle)); }
  operator curandGenerator_t() const { return handle; }
};

template <class T, class Call, class... Shape>
void compare(Generator &device, Generator &host, size_t count, double error,
             Call call, Shape... shape) {
  Array<T> got(std::vector<Wide>(count + 1, 7));
  std::vector<T> expected(count + 1, 7);
  OK(call(device, got, count, shape...));
  OK(call(host, expected.data(), count, shape...));
  got.host.assign(expected.begin(), expected.end());
  EXPECT_SAME(got, error);
}

// Each call goes on from the one before, whatever its kind and its stream.
void mixed_calls(curandRngType_t type, int dimensions) {
  Generator device(type, false, 4098), host(type, true, 4098);
  if (type >= CURAND_RNG_QUASI_DEFAULT) {
    OK(curandSetQuasiRandomGeneratorDimensions(device, dimensions));
    OK(curandSetQuasiRandomGeneratorDimensions(host, dimensions));
  }
  for (const size_t points : {1, 6, 4501}) {
    const size_t n = points * dimensions;
    OK(curandSetStream(device, new_stream()));
    if (type < CURAND_RNG_QUASI_SOBOL64)
      compare<unsigned>(device, host, n, 0, curandGenerate);
    else
      compare<unsigned long long>(device, host, n, 0, curandGenerateLongLong);
    compare<float>(device, host, n, 0, curandGenerateUniform);
    compare<double>(device, host, n, 0, curandGenerateUniformDouble);
    compare<float>(device, host, 2 * n, 1e-3, curandGenerateNormal, 1, 2);
    compare<float>(device, host, 2 * n, 1e-2, curandGenerateLogNormal, 0, 0.5);
    compare<double>(device, host, 2 * n, 1e-11, curandGenerateLogNormalDouble,
                    1, 0.5);
  }
}

// The values are those of cuRAND 10.3.
void known_values(curandRngType_t type, unsigned word, float uniform,
                  double normal) {
  Array<unsigned> words(1);
  Array<float> floats(300002);
  Array<double> doubles(2);
  OK(curandGenerate(Generator(type, false, 5000000123), words, 1));
  EXPECT_EQ(words.read()[0].real(), word);
  OK(curandGenerateUniform(Generator(type, false), floats, 300002));
  EXPECT_EQ(floats.read()[300001].real(), uniform);
  OK(curandGenerateNormalDouble(Generator(type, false, 300002), doubles, 2, 0,
                                1));
  EXPECT_NEAR(doubles.read()[0], normal, 1e-13);
}

void poisson(curandRngType_t type, double mean) {
  const int count = 20000;
  Array<unsigned> counts(count);
  OK(curandGeneratePoisson(Generator(type, false), counts, count, mean));
  double sum = 0, squares = 0;
  for (const Wide value : counts.read())
    sum += value.real(), squares += std::norm(value - mean);
  EXPECT_NEAR(sum / count, mean, 4 * std::sqrt(mean / count));
  EXPECT_NEAR(squares / count, mean, 0.07 * mean);
}

// Each launch of a graph gives the next numbers.
void captured() {
  const size_t count = 8192;
  const cudaStream_t stream = new_stream();
  Generator device(CURAND_RNG_PSEUDO_XORWOW, false),
      host(CURAND_RNG_PSEUDO_XORWOW, true, count);
  Array<unsigned> got(count);
  std::vector<unsigned> expected(count);
  OK(curandSetStream(device, stream));
#ifndef __HIPPARCOS__
  OK(curandGenerateSeeds(device));
#endif
  run_captured(stream, 2, [&] { OK(curandGenerate(device, got, count)); });
  OK(curandGenerate(host, expected.data(), count));
  got.host.assign(expected.begin(), expected.end());
  EXPECT_SAME(got, 0);
}

__global__ void walk(unsigned *directions, unsigned shift, unsigned *words) {
  curandStateScrambledSobol32 state;
  curand_init(directions, shift, 4 * threadIdx.x, &state);
  for (int i = 0; i < 4; ++i)
    words[4 * threadIdx.x + i] = curand(&state);
}

// The device interface gives the same points, of which 64 fill 64 intervals.
void sobol(bool is_scrambled) {
  const int points = 64, dimensions = 3;
  Generator host(is_scrambled ? CURAND_RNG_QUASI_SCRAMBLED_SOBOL32
                              : CURAND_RNG_QUASI_SOBOL32,
                 true);
  unsigned expected[dimensions][points], *shifts = nullptr;
  curandDirectionVectors32_t *vectors;
  OK(curandSetQuasiRandomGeneratorDimensions(host, dimensions));
  GIVES(CURAND_STATUS_LENGTH_NOT_MULTIPLE,
        curandGenerate(host, expected[0], 4));
  OK(curandGenerate(host, expected[0], points * dimensions));
  OK(curandGetDirectionVectors32(
      &vectors, is_scrambled ? CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
                             : CURAND_DIRECTION_VECTORS_32_JOEKUO6));
  if (is_scrambled)
    OK(curandGetScrambleConstants32(&shifts));
  else
    EXPECT(expected[1][2] == 0x40000000 && expected[2][4] == 0xa0000000);
  Array<unsigned> directions(std::vector<Wide>(vectors[2], vectors[2] + 32)),
      words(points);
  walk<<<1, points / 4>>>(directions, shifts ? shifts[2] : 0, words);
  words.host.assign(expected[2], expected[2] + points);
  EXPECT_SAME(words, 0);
  unsigned long long intervals = 0;
  for (const unsigned word : expected[2])
    intervals |= 1ull << (word >> 26);
  EXPECT_EQ(intervals, ~0ull);
}

int main() {
  mixed_calls(CURAND_RNG_PSEUDO_XORWOW, 1);
  mixed_calls(CURAND_RNG_QUASI_SOBOL32, 3);
  known_values(CURAND_RNG_PSEUDO_XORWOW, 4220802281, 0.87380123f,
               -0.04240083937305648);
  known_values(CURAND_RNG_PSEUDO_PHILOX4_32_10, 366930840, 0.8545542f,
               1.0290183688240297);
  captured();
  sobol(false), sobol(true);
  if (tries_all_types()) {
    mixed_calls(CURAND_RNG_PSEUDO_PHILOX4_32_10, 1);
    mixed_calls(CURAND_RNG_PSEUDO_MRG32K3A, 1);
    mixed_calls(CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, 2);
    known_values(CURAND_RNG_PSEUDO_MRG32K3A, 74359069, 0.9314858f,
                 -1.0446766341458888);
    poisson(CURAND_RNG_PSEUDO_PHILOX4_32_10, 2.5),
        poisson(CURAND_RNG_PSEUDO_PHILOX4_32_10, 300);
    for (const double mean : {0.3, 40.0, 1e5})
      poisson(CURAND_RNG_QUASI_SOBOL32, mean);
  }
  std::puts("ok");
}
