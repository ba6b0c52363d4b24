// Quotients and roots have the host's bits, also where the exact result lies
// just beside a tie or a power of two, or at either end of the range.
#include "check.h"
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <random>

constexpr int count = 1 << 16;

template <class T> struct Case {
  T x, y, quotient, root;
};

template <class T> __global__ void divide(Case<T> *cases) {
  Case<T> &own = cases[blockIdx.x * blockDim.x + threadIdx.x];
  own.quotient = own.x / own.y;
  own.root = sqrt(own.x);
}

template <class T> T any_bits(std::mt19937_64 &dice) {
  const uint64_t bits = dice();
  T number;
  memcpy(&number, &bits, sizeof number);
  return number;
}

template <class T> Case<T> random_case(std::mt19937_64 &dice, int kind) {
  using Limits = std::numeric_limits<T>;
  const T edges[] = {0,
                     -0.0,
                     1,
                     3,
                     Limits::min(),
                     Limits::max(),
                     Limits::infinity(),
                     Limits::denorm_min(),
                     1 - Limits::epsilon() / 2};
  const auto usual = [&] { return 1 + T(dice() * 0x1p-64); };
  const long double tie = (dice() % 8 ? usual() : 1 - Limits::epsilon() / 2) +
                          (long double)Limits::epsilon() / (dice() % 2 ? 2 : 4);
  const T y = usual(),
          scale = std::ldexp(T(1), int(dice() % Limits::max_exponent) * 2 -
                                       Limits::max_exponent);
  switch (kind) {
  case 0:
    return {any_bits<T>(dice), any_bits<T>(dice)};
  case 1:
    return {T(tie * y) * scale, y};
  case 2:
    return {T(tie * tie) * scale, y * scale};
  default:
    return {edges[dice() % 9], dice() % 2 ? edges[dice() % 9] : y};
  }
}

template <class T> bool are_same(T got, T want) {
  return std::isnan(want) ? std::isnan(got) : !memcmp(&got, &want, sizeof got);
}

template <class T> void compare() {
  std::mt19937_64 dice(1);
  Case<T> *cases;
  CHECK(cudaMallocManaged(&cases, count * sizeof *cases));
  for (int index = 0; index < count; ++index)
    cases[index] = random_case<T>(dice, index % 4);
  divide<<<count / 128, 128>>>(cases);
  CHECK(cudaDeviceSynchronize());
  for (int index = 0; index < count; ++index) {
    const auto [x, y, quotient, root] = cases[index];
    const bool is_right =
        are_same(quotient, x / y) && are_same(root, std::sqrt(x));
    if (!is_right)
      std::printf("%a and %a give %a and %a\n", x, y, quotient, root);
    EXPECT(is_right);
  }
}

int main() {
  compare<float>();
  compare<double>();
  std::puts("ok");
}
