// Each operation that IEEE 754 defines gives the host's bits, on seeded operands
// that favour cancellation, ties and the ends of the range. With this setting,
// a SPIR-V device computes them in integers.
// env: HIPPARCOS_SPIRV_FORM=bare
// flags: -fmad=false
#include "check.h"
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

constexpr int count = 1 << 16;

template <class To, class From> __host__ __device__ To bits_as(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// A device need not have a float's sum, product or conversions emulated, and
// may flush their subnormal numbers.
__host__ __device__ void compute(const float *in, float *out) {
  out[0] = in[0] / in[1];
  out[1] = sqrtf(in[0]);
  out[2] = fmaf(in[0], in[1], in[2]);
}

__host__ __device__ void compute(const double *in, double *out) {
  const double x = in[0], y = in[1], z = in[2];
  const auto word = bits_as<int64_t>(y) >> (bits_as<uint64_t>(z) & 63);
  const double results[] = {
      x / y,
      sqrt(x),
      fma(x, y, z),
      x + z,
      x - y,
      x * y,
      floor(x),
      ceil(x),
      trunc(x),
      rint(x),
      round(x),
      fmin(x, y) + 0.0,
      fmax(x, y) + 0.0,
      double((x < y) + 2 * (x == z) + 4 * (x >= y) + 8 * (x != y)),
      double(float(x)),
      double(bits_as<float>(int32_t(word))),
      double(word),
      double(uint64_t(word)),
      double(int32_t(word)),
      fabs(x) < 0x1p63 ? bits_as<double>(int64_t(x) >> 2 & ~(1ll << 62)) : 0,
      x > 0 && x < 0x1p64 ? bits_as<double>(uint64_t(x) >> 2) : 0};
  memcpy(out, results, sizeof results);
}

template <class T> constexpr int results = sizeof(T) == 4 ? 3 : 21;

template <class T> __global__ void compute_all(const T *in, T *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  compute(in + 3 * i, out + results<T> * i);
}

template <class T> T random_number(std::mt19937_64 &dice) {
  using Limits = std::numeric_limits<T>;
  const T edges[] = {0,
                     0.5,
                     1,
                     2.5,
                     Limits::infinity(),
                     Limits::quiet_NaN(),
                     Limits::min(),
                     Limits::max(),
                     Limits::denorm_min()};
  const int length = 1 + dice() % Limits::digits;
  const uint64_t digits = dice() % 8 ? dice() : ~uint64_t(0);
  const T short_number = T(digits >> (64 - length));
  const int lowest = Limits::min_exponent - Limits::digits;
  const int range = Limits::max_exponent - lowest;
  const T choices[] = {
      edges[dice() % std::size(edges)],
      std::ldexp(short_number, int(dice() % 8) - length - 4),
      std::ldexp(short_number, int(dice() % 70) - length),
      std::ldexp(short_number, lowest + int(dice() % 8)),
      std::ldexp(short_number, lowest - length + int(dice() % range)),
      std::ldexp(T(dice()), int(dice() % 300) - 214)};
  return choices[dice() % std::size(choices)] * (dice() % 2 ? 1 : -1);
}

template <class T> void compare() {
  std::mt19937_64 dice(sizeof(T));
  T *in, *out;
  CHECK(cudaMallocManaged(&in, 3 * count * sizeof(T)));
  CHECK(cudaMallocManaged(&out, results<T> * count * sizeof(T)));
  for (T *each = in; each < in + 3 * count; each += 3) {
    const T y = each[1] = random_number<T>(dice),
            other = random_number<T>(dice);
    const T firsts[] = {other, other, other * y, other * other};
    const T x = each[0] = firsts[dice() % 4];
    const T thirds[] = {random_number<T>(dice), -(x * y),
                        std::nextafter(-x, T(0)), -x};
    each[2] = thirds[dice() % 4];
  }
  compute_all<<<count / 128, 128>>>(in, out);
  CHECK(cudaDeviceSynchronize());
  for (int i = 0; i < count; ++i) {
    const T *given = in + 3 * i, *got = out + results<T> * i;
    T wanted[results<T>];
    compute(given, wanted);
    for (int k = 0; k < results<T>; ++k)
      if (memcmp(got + k, wanted + k, sizeof(T)) &&
          !(std::isnan(got[k]) && std::isnan(wanted[k])))
        FAIL("result %d of %a, %a and %a, in %zu bytes, is %a and not %a", k,
             given[0], given[1], given[2], sizeof(T), got[k], wanted[k]);
  }
}

int main() {
  compare<float>();
  compare<double>();
  puts("ok");
}
