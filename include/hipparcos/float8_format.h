// Rounds to the 8-bit floating-point formats, and widens them.
#pragma once
#pragma GCC system_header

#include "narrow_floats.h"

namespace __hipparcos {

// The values are those of both dialects' enumerations. The FNUZ formats have
// no infinity, and use the pattern of -0 for NaN.
enum __float8_kind { __e4m3, __e5m2, __e4m3_fnuz, __e5m2_fnuz };

struct __float8_format {
  bool __fnuz;
  int __fraction_bits, __bias;
  unsigned __largest;

  __HIPPARCOS_BOTH explicit __float8_format(int __kind)
      : __fnuz(__kind >= __e4m3_fnuz), __fraction_bits(__kind & 1 ? 2 : 3),
        __bias((__kind & 1 ? 15 : 7) + __fnuz),
        __largest(__fnuz             ? 0x7f
                  : __kind == __e4m3 ? 0x7e
                                     : 0x7b) {}

  __HIPPARCOS_BOTH unsigned char __store(float __value,
                                         bool __saturating) const {
    const unsigned __bits = __bit_cast<unsigned>(__value);
    const unsigned __sign = __bits >> 24 & 0x80, __size = __bits & 0x7fffffff;
    if (__size > __float_infinity || (__fnuz && __size == __float_infinity))
      return __fnuz ? 0x80 : 0x7f;
    const unsigned __fields =
        __narrow_magnitude(__bits, __fraction_bits, __bias, __to_nearest);
    // The pattern after the largest number is infinity where there is one, else
    // NaN.
    if (__fields > __largest)
      return __sign | (__largest + !__saturating);
    return __fnuz && __fields == 0 ? 0 : __sign | __fields;
  }

  __HIPPARCOS_BOTH float __load(unsigned char __bits) const {
    const unsigned __fields = __bits & 0x7f;
    if (__fnuz ? __bits == 0x80 : __fields > __largest && __fields != 0x7c)
      return __builtin_nanf("");
    const float __size =
        __fields > __largest
            ? __builtin_inff()
            : __widen_magnitude(__fields, __fraction_bits, __bias);
    return __bits >> 7 ? -__size : __size;
  }
};

} // namespace __hipparcos
