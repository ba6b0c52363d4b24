// Between `double` and the two parts of x86's `long double`: 64 bits of
// significand, and above them the exponent and the sign.
#include "services.h"

using namespace hipparcos;

namespace {

constexpr int bias = 16383, highest_exponent = 0x7fff;

INLINE double power_of_two(int exponent) {
  return __builtin_bit_cast(double, u64(exponent + 1023) << 52);
}

INLINE u64 bits_of(double number) { return __builtin_bit_cast(u64, number); }
INLINE int exponent_of(double number) { return bits_of(number) >> 52 & 0x7ff; }

// With its leading bit at the top, unless it is zero or subnormal.
INLINE u64 significand_of(double number) {
  return bits_of(number) << 12 >> 1 | u64(exponent_of(number) != 0) << 63;
}

} // namespace

extern "C" {

DEVICE double __hipparcos_long_double_value(u64 significand, u32 top) {
  const int stored = top & highest_exponent;
  if (stored == highest_exponent && significand << 1)
    return __builtin_nan("");
  const int exponent = __builtin_elementwise_max(
      __builtin_elementwise_min(stored - bias, 1100), -1100);
  const double size = double(significand) * 0x1p-63 *
                      power_of_two(exponent / 2) *
                      power_of_two(exponent - exponent / 2);
  return top & 0x8000 ? -size : size;
}

DEVICE u64 __hipparcos_long_double_significand(double number) {
  const u64 significand = significand_of(number);
  return significand ? significand << __builtin_clzll(significand) : 0;
}

DEVICE u32 __hipparcos_long_double_top(double number) {
  const u32 sign = bits_of(number) >> 63 << 15;
  const u64 significand = significand_of(number);
  const int exponent = exponent_of(number);
  if (!significand || exponent == 0x7ff)
    return sign | (significand ? highest_exponent : 0);
  return sign | ((exponent ? exponent : 1 - __builtin_clzll(significand)) -
                 1023 + bias);
}
}
