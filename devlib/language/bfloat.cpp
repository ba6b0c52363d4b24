// The portable bodies of bfloat16's arithmetic. A float has enough digits that
// rounding a sum or a product twice gives what rounding it once would.
#include <hipparcos/narrow_floats.h>
#include <hipparcos/native.h>

#define DEVICE __attribute__((device))

using Format = __hipparcos::__bfloat16_format;
using Bits = unsigned short;

DEVICE Bits __hipparcos_native_bfloat_round(float value) {
  return Format::__nearest(value);
}

DEVICE Bits __hipparcos_native_bfloat_add(Bits a, Bits b) {
  return Format::__nearest(Format::__load(a) + Format::__load(b));
}

DEVICE Bits __hipparcos_native_bfloat_sub(Bits a, Bits b) {
  return Format::__nearest(Format::__load(a) - Format::__load(b));
}

DEVICE Bits __hipparcos_native_bfloat_mul(Bits a, Bits b) {
  return Format::__nearest(Format::__load(a) * Format::__load(b));
}

DEVICE Bits __hipparcos_native_bfloat_fma(Bits a, Bits b, Bits c) {
  return Format::__nearest(
      Format::__fma(Format::__load(a), Format::__load(b), Format::__load(c)));
}
