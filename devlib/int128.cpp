// The operations on 128-bit integers that compilers leave to a library.
#include "services.h"

using namespace hipparcos;

namespace {

using u128 = unsigned __int128;
using i128 = __int128;

INLINE int leading_zeros(u128 x) {
  const u64 high = x >> 64;
  return high ? __builtin_clzll(high) : 64 + __builtin_clzg(u64(x), 64);
}

INLINE u128 magnitude(i128 x) { return x < 0 ? -u128(x) : u128(x); }

INLINE u128 with_sign(u128 x, bool negative) { return negative ? -x : x; }

INLINE double power_of_two(int exponent) {
  return __builtin_bit_cast(double, u64(1023 + exponent) << 52);
}

// The leading 64 bits, with the lowest set if any bit below them is, round as
// the whole number does.
template <class Real> INLINE Real to_real(u128 x) {
  const int excess = x >> 64 ? 64 - leading_zeros(x) : 0;
  const u64 leading = x >> excess;
  const Real rounded = Real(leading | (u128(leading) << excess != x));
  if constexpr (sizeof(Real) == 8)
    return rounded * power_of_two(excess);
  else
    return rounded * __builtin_bit_cast(float, u32(127 + excess) << 23);
}

// Truncates, and saturates at `most`.
template <class Real> INLINE u128 from_real(Real x, u128 most) {
  if (!(x >= 1))
    return 0;
  const Real high = __builtin_elementwise_trunc(x * Real(0x1p-64));
  if (high >= Real(0x1p64))
    return most;
  const u128 whole = u128(u64(high)) << 64 | u64(x - high * Real(0x1p64));
  return whole < most ? whole : most;
}

template <class Real> INLINE i128 signed_from_real(Real x) {
  const u128 most = (u128(1) << 127) - !(x < 0);
  return with_sign(from_real(x < 0 ? -x : x, most), x < 0);
}

} // namespace

extern "C" {

DEVICE u128 __hipparcos_udiv128(u128 dividend, u128 divisor) {
  // As for narrower integers, all bits are set; so too in the next three.
  if (divisor == 0)
    return ~u128(0);
  if ((dividend | divisor) >> 64 == 0)
    return u64(dividend) / u64(divisor);
  if (divisor > dividend)
    return 0;
  const int steps = leading_zeros(divisor) - leading_zeros(dividend);
  u128 quotient = 0;
  divisor <<= steps;
  for (int step = 0; step <= steps; ++step, divisor >>= 1) {
    const bool fits = dividend >= divisor;
    dividend -= fits ? divisor : 0;
    quotient = quotient << 1 | fits;
  }
  return quotient;
}

DEVICE u128 __hipparcos_urem128(u128 dividend, u128 divisor) {
  if (divisor == 0)
    return ~u128(0);
  return dividend - __hipparcos_udiv128(dividend, divisor) * divisor;
}

DEVICE i128 __hipparcos_sdiv128(i128 dividend, i128 divisor) {
  if (divisor == 0)
    return -1;
  return with_sign(__hipparcos_udiv128(magnitude(dividend), magnitude(divisor)),
                   (dividend < 0) != (divisor < 0));
}

DEVICE i128 __hipparcos_srem128(i128 dividend, i128 divisor) {
  if (divisor == 0)
    return -1;
  return with_sign(__hipparcos_urem128(magnitude(dividend), magnitude(divisor)),
                   dividend < 0);
}

DEVICE float __hipparcos_u128_to_f32(u128 x) { return to_real<float>(x); }
DEVICE double __hipparcos_u128_to_f64(u128 x) { return to_real<double>(x); }

DEVICE float __hipparcos_s128_to_f32(i128 x) {
  const float size = to_real<float>(magnitude(x));
  return x < 0 ? -size : size;
}

DEVICE double __hipparcos_s128_to_f64(i128 x) {
  const double size = to_real<double>(magnitude(x));
  return x < 0 ? -size : size;
}

DEVICE u128 __hipparcos_f32_to_u128(float x) { return from_real(x, ~u128(0)); }
DEVICE u128 __hipparcos_f64_to_u128(double x) { return from_real(x, ~u128(0)); }
DEVICE i128 __hipparcos_f32_to_s128(float x) { return signed_from_real(x); }
DEVICE i128 __hipparcos_f64_to_s128(double x) { return signed_from_real(x); }
}
