// Arithmetic near and below the least normal number gives the host's bits.
// devices: cpu intel nvidia vulkan
#include "check.h"
#include <cmath>
#include <cstring>
#include <limits>
#include <random>

constexpr int kCases = 1 << 16, kResults = 11;

// Each operation is alone in its statement, so none is fused with another.
template <class Real>
__host__ __device__ void compute(const Real *in, Real *out) {
  const Real x = in[0], y = in[1], z = in[2];
  out[0] = x + z;
  out[1] = x - z;
  out[2] = x * y;
  out[3] = fma(x, y, z);
  out[4] = x / y;
  out[5] = sqrt(fabs(x));
  out[6] = x < z ? -x : x == z ? y : z;
  out[7] = x == 0 || z == 0 ? 0 : fmin(x, z);
  out[8] = ceil(x);
  out[9] = float(double(x) * double(y));
  out[10] = fma(fma(x, Real(3), Real(-5)), x, Real(0.25));
}

template <class Real> __global__ void compute_all(const Real *in, Real *out) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  compute(in + 3 * index, out + kResults * index);
}

std::mt19937_64 engine(1);

int between(int low, int high) { return low + engine() % (high - low + 1); }

// Few digits make ties likely.
template <class Real> Real near(int exponent) {
  using Limits = std::numeric_limits<Real>;
  const Real edges[] = {0, Limits::denorm_min(), Limits::min(), Limits::max(),
                        Limits::infinity()};
  const int digits = engine() % 2 ? between(1, 6) : Limits::digits;
  const Real whole = (engine() >> (64 - digits)) | 1ull << (digits - 1);
  const Real size = engine() % 16 ? std::ldexp(whole, exponent - digits)
                                  : edges[engine() % 5];
  return engine() % 2 ? size : -size;
}

// The product is tiny or one factor is, and the addend may nearly cancel it.
template <class Real> void choose(Real *in) {
  using Limits = std::numeric_limits<Real>;
  const int least = Limits::min_exponent, digits = Limits::digits;
  const auto tiny = [&](int span) {
    return between(least - digits, least + span);
  };
  const int first = engine() % 2 ? tiny(3) : between(least, -least);
  const int product = tiny(engine() % 2 ? 3 : 3 * digits);
  in[0] = near<Real>(first);
  in[1] = near<Real>(engine() % 8 ? product - first : between(least, -least));
  in[2] = engine() % 3 ? near<Real>(tiny(engine() % 2 ? 3 : 3 * digits))
                       : -(in[0] * in[1]);
}

template <class Real> void compare() {
  Real *in, *out, want[kResults];
  CHECK(cudaMallocManaged(&in, 3 * kCases * sizeof(Real)));
  CHECK(cudaMallocManaged(&out, kResults * kCases * sizeof(Real)));
  for (int index = 0; index < kCases; ++index)
    choose(in + 3 * index);
  compute_all<<<kCases / 64, 64>>>(in, out);
  CHECK(cudaDeviceSynchronize());
  for (int index = 0; index < kCases; ++index, in += 3, out += kResults) {
    compute(in, want);
    for (int result = 0; result < kResults; ++result) {
      const bool agrees =
          !std::memcmp(out + result, want + result, sizeof *out) ||
          (std::isnan(out[result]) && std::isnan(want[result]));
      if (!agrees)
        std::printf("result %d of %a, %a and %a is %a, and not %a\n", result,
                    in[0], in[1], in[2], out[result], want[result]);
      EXPECT(agrees);
    }
  }
}

int main() {
  compare<float>();
  compare<double>();
  std::puts("ok");
}
