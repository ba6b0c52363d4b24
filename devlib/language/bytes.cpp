// The portable bodies of the operations on the bytes of a word.
#include <hipparcos/native.h>

#define DEVICE __attribute__((device))

namespace {

template <class Byte>
DEVICE unsigned dot(unsigned a, unsigned b, unsigned sum) {
#pragma unroll
  for (int shift = 0; shift < 32; shift += 8)
    sum += Byte(a >> shift) * Byte(b >> shift);
  return sum;
}

} // namespace

DEVICE int __hipparcos_native_dp4a(int a, int b, int sum) {
  return dot<signed char>(a, b, sum);
}

DEVICE unsigned __hipparcos_native_udp4a(unsigned a, unsigned b, unsigned sum) {
  return dot<unsigned char>(a, b, sum);
}

DEVICE unsigned __hipparcos_native_byte_perm(unsigned low, unsigned high,
                                             unsigned selector) {
  unsigned result = 0;
#pragma unroll
  for (int place = 0; place < 4; ++place) {
    const unsigned index = selector >> 4 * place;
    const unsigned word = index & 4 ? high : low;
    result |= (word >> 8 * (index & 3) & 0xff) << 8 * place;
  }
  return result;
}
