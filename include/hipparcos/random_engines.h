// The generators of cuRAND's and hipRAND's device interfaces. They give
// cuRAND's sequences, and the host interface's kernels use them too.
#pragma once
#pragma GCC system_header

#include "../vector_types.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#define __HIPPARCOS_LARGE __attribute__((host, device, noinline)) inline
#else
#define __HIPPARCOS_LARGE inline
#endif

namespace __hipparcos {

// Normal numbers come in pairs, of which the second waits here.
struct __spare_normals {
  int __has_float, __has_double;
  float __float;
  double __double;
};

// Marsaglia's xorshift with a counter added. Its step is linear over GF(2), so
// n steps equal the polynomial x^n, modulo the characteristic one, of the step.
struct __xorwow {
  struct __bits160 {
    unsigned __words[5];
  };

  unsigned d, v[5];
  __spare_normals __spare;

  __HIPPARCOS_BOTH void __seed(unsigned long long __seed) {
    const unsigned __low = 1099087573u * (unsigned(__seed) ^ 0xaad26b49);
    const unsigned __high = 2591861531u * (unsigned(__seed >> 32) ^ 0xf7dcefdd);
    *this = {6615241 + __low + __high,
             {123456789 + __low, 362436069 ^ __low, 521288629 + __high,
              88675123 ^ __high, 5783321 + __low},
             {}};
  }
  __HIPPARCOS_BOTH unsigned __next() {
    __step(v);
    d += 362437;
    return v[4] + d;
  }
  __HIPPARCOS_BOTH void __skip(unsigned long long __count) {
    static const __bits160 __strides[] = {
        {{0x2, 0x0, 0x0, 0x0, 0x0}},
        {{0x4, 0x0, 0x0, 0x0, 0x0}},
        {{0x10, 0x0, 0x0, 0x0, 0x0}},
        {{0x100, 0x0, 0x0, 0x0, 0x0}},
        {{0x10000, 0x0, 0x0, 0x0, 0x0}},
        {{0x0, 0x1, 0x0, 0x0, 0x0}},
        {{0x0, 0x0, 0x1, 0x0, 0x0}},
        {{0x0, 0x0, 0x0, 0x0, 0x1}},
        {{0xbebd3534, 0x7064f5bc, 0x20be29eb, 0x536d5b32, 0x63a0069}},
        {{0x9df022be, 0x4c2ee09f, 0x939c7c8, 0xe711c2f8, 0xc6f135ae}},
        {{0xed64ec08, 0xafc48684, 0xd81c59ee, 0x1640314f, 0x2bf0ccef}},
        {{0x16ade0a0, 0x3ff6a2d3, 0x4746bd83, 0x2e65a497, 0x263e40a4}},
        {{0x9d10e028, 0xee56d79c, 0xfb1b3286, 0xf747418, 0x26f9476d}},
        {{0x284e9f80, 0x95328d41, 0x97ec0360, 0x1e655d95, 0x60a9306f}},
        {{0x3f490634, 0x9ae593fc, 0x1a95bb6b, 0xda10a3fc, 0xa3abaf54}},
        {{0xa80ecea0, 0x392ca981, 0x191e801e, 0xceb66042, 0x2f4edc3f}},
        {{0xfb9680e9, 0xbdaba0b2, 0x3986540f, 0x23fe6ccc, 0x994e82f}},
        {{0x4d53badb, 0x3e30e97d, 0x19abbaf6, 0x5cd52f87, 0x98663641}},
        {{0x32da6db4, 0x80135829, 0x3abd4734, 0x2060c3f9, 0x38b2dd97}},
        {{0xbd3a57bd, 0x66101a8, 0xb4f188e, 0x16890623, 0x8bf58771}}};
    __jump(__strides, __count);
    d += 362437 * unsigned(__count);
  }
  // A subsequence is 2^67 numbers long.
  __HIPPARCOS_BOTH void __skip_subsequences(unsigned long long __count) {
    static const __bits160 __strides[] = {
        {{0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}},
        {{0x5f39c379, 0x95e20ba6, 0x20e9ff72, 0x1244ce5e, 0xe8fd228f}},
        {{0xa7474d19, 0x37c549e0, 0x140877d2, 0x24c43924, 0xcd52ebec}},
        {{0xe0360ec5, 0xb1c96c24, 0xdbb91766, 0x666ff5dc, 0xf19a7e52}},
        {{0xfcc8f692, 0x35aa698a, 0x4ebbf85, 0x448304b0, 0x82f3fd5}},
        {{0x48c289bd, 0xe851cf98, 0x845ad581, 0xfd70752a, 0x2c3e63f6}},
        {{0xe502f5b3, 0x77859d31, 0x97e1cbb3, 0xea09047a, 0x61d5f37e}},
        {{0xb89326d0, 0x5a8655a9, 0xfb6e98f5, 0x2102162, 0x7e6fcf6f}},
        {{0xb3a15db4, 0xc6df3330, 0x1a8be751, 0xf1e4b221, 0x6bb61c05}},
        {{0x133de1d0, 0x361e4422, 0xc6131fcf, 0xd9719f45, 0x9658a164}},
        {{0x19e2bee8, 0xf8974218, 0x4e65536a, 0xa2570336, 0xe9b88082}},
        {{0x7863644b, 0x2a21ce84, 0x112e86f1, 0xed01ce0e, 0xba143e84}},
        {{0xe2cae2e, 0xd1011279, 0x58923768, 0x2bf650ba, 0xc985bcda}},
        {{0x213a286a, 0x6596b510, 0x6fc10eae, 0x38a13547, 0x11c7749e}},
        {{0x146281e7, 0xa45b4452, 0xafa8c695, 0x74a0ac94, 0x4b250e0a}},
        {{0x2306bc52, 0x790f3b4c, 0x2fe473b9, 0xbc81d7c0, 0x93efe98}},
        {{0x89658c8b, 0xf3914315, 0xa73fe84b, 0x3c5fadb6, 0xadba8dd6}},
        {{0x9e49814, 0x9caf5ed, 0x6b2460d9, 0x1b9981c1, 0x2d1fefc3}},
        {{0x82161afc, 0x9bb13c55, 0xfd20d7fb, 0x306d90b9, 0x92bf386f}},
        {{0x96d32350, 0xe081864, 0x69faa798, 0xe7faecf5, 0xf1f951be}}};
    __jump(__strides, __count);
  }

  static __HIPPARCOS_BOTH void __step(unsigned *__v) {
    const unsigned __t = __v[0] ^ __v[0] >> 2;
    for (int __i = 0; __i < 4; ++__i)
      __v[__i] = __v[__i + 1];
    __v[4] ^= __v[4] << 4 ^ __t ^ __t << 1;
  }
  static __HIPPARCOS_BOTH void __times_x(unsigned *__v) {
    const unsigned __characteristic[] = {0x60001, 0x8610030, 0x62121, 0xf3c0035,
                                         0xf0e};
    const unsigned __overflow = -(__v[4] >> 31);
    for (int __i = 4; __i >= 0; --__i)
      __v[__i] = (__v[__i] << 1 | (__i ? __v[__i - 1] >> 31 : 0)) ^
                 (__characteristic[__i] & __overflow);
  }
  // Applies a polynomial of the step, or multiplies by it, by Horner's rule.
  template <bool _OfStep>
  static __HIPPARCOS_BOTH __bits160 __apply(__bits160 __polynomial,
                                            __bits160 __to) {
    __bits160 __sum = {};
    // Unrolled, it takes seconds to compile.
#pragma nounroll
    for (int __round = 0; __round < 5; ++__round) {
      const unsigned __word = __polynomial.__words[4];
      for (int __i = 4; __i > 0; --__i)
        __polynomial.__words[__i] = __polynomial.__words[__i - 1];
      for (int __bit = 31; __bit >= 0; --__bit) {
        _OfStep ? __step(__sum.__words) : __times_x(__sum.__words);
        for (int __i = 0; __i < 5; ++__i)
          __sum.__words[__i] ^= __to.__words[__i] & -(__word >> __bit & 1);
      }
    }
    return __sum;
  }
  // Each stride is the square of the one before, and later ones are computed.
  template <int _Listed>
  __HIPPARCOS_BOTH void __jump(const __bits160 (&__strides)[_Listed],
                               unsigned long long __count) {
    __bits160 __state = {{v[0], v[1], v[2], v[3], v[4]}}, __stride = {};
    for (int __bit = 0; __count; ++__bit, __count /= 2) {
      __stride = __bit < _Listed ? __strides[__bit]
                                 : __apply<false>(__stride, __stride);
      if (__count & 1)
        __state = __apply<true>(__stride, __state);
    }
    for (int __i = 0; __i < 5; ++__i)
      v[__i] = __state.__words[__i];
  }
};

// Salmon and others' Philox 4x32 with ten rounds: each counter gives four
// words.
struct __philox {
  uint4 ctr, output;
  uint2 key;
  unsigned STATE;
  __spare_normals __spare;

  static __HIPPARCOS_BOTH uint4 __scramble(uint4 __words, uint2 __key) {
    for (int __round = 0; __round < 10; ++__round) {
      const unsigned long long __first = 0xd2511f53ull * __words.x,
                               __second = 0xcd9e8d57ull * __words.z;
      __words = make_uint4(__second >> 32 ^ __words.y ^ __key.x, __second,
                           __first >> 32 ^ __words.w ^ __key.y, __first);
      __key = make_uint2(__key.x + 0x9e3779b9, __key.y + 0xbb67ae85);
    }
    return __words;
  }

  __HIPPARCOS_BOTH void __seed(unsigned long long __seed) {
    *this = {};
    key = make_uint2(__seed, __seed >> 32);
  }
  __HIPPARCOS_BOTH unsigned __next() {
    const unsigned __word = STATE == 0   ? output.x
                            : STATE == 1 ? output.y
                            : STATE == 2 ? output.z
                                         : output.w;
    STATE = (STATE + 1) % 4;
    if (STATE == 0)
      __advance(1, 0);
    return __word;
  }
  __HIPPARCOS_BOTH uint4 __next4() {
    const uint4 __old = output;
    __advance(1, 0);
    return STATE == 0   ? __old
           : STATE == 1 ? make_uint4(__old.y, __old.z, __old.w, output.x)
           : STATE == 2 ? make_uint4(__old.z, __old.w, output.x, output.y)
                        : make_uint4(__old.w, output.x, output.y, output.z);
  }
  __HIPPARCOS_BOTH void __skip(unsigned long long __count) {
    const unsigned __place = STATE + __count % 4;
    STATE = __place % 4;
    __advance(__count / 4 + __place / 4, 0);
  }
  __HIPPARCOS_BOTH void __skip_subsequences(unsigned long long __count) {
    __advance(0, __count);
  }

  __HIPPARCOS_BOTH void __advance(unsigned long long __by_low,
                                  unsigned long long __by_high) {
    const unsigned long long __low = (1ull * ctr.y << 32 | ctr.x) + __by_low;
    const unsigned long long __high =
        (1ull * ctr.w << 32 | ctr.z) + __by_high + (__low < __by_low);
    ctr = make_uint4(__low, __low >> 32, __high, __high >> 32);
    output = __scramble(ctr, key);
  }
};

// One of MRG32k3a's two recurrences, with the weights of its last three values.
template <unsigned _Modulus, unsigned _Oldest, unsigned _Middle,
          unsigned _Newest>
struct __recurrence {
  typedef unsigned __row[3];
  __row __values;

  static __HIPPARCOS_BOTH unsigned __dot(const __row &__weights, unsigned __a,
                                         unsigned __b, unsigned __c) {
    return (1ull * __weights[0] * __a % _Modulus +
            1ull * __weights[1] * __b % _Modulus +
            1ull * __weights[2] * __c % _Modulus) %
           _Modulus;
  }
  __HIPPARCOS_BOTH void __seed(unsigned __outer, unsigned __inner) {
    __values[0] = __values[2] = 12345ull * __outer % _Modulus;
    __values[1] = 12345ull * __inner % _Modulus;
  }
  __HIPPARCOS_BOTH unsigned __next() {
    const __row __weights = {_Oldest, _Middle, _Newest};
    *this = {{__values[1], __values[2],
              __dot(__weights, __values[0], __values[1], __values[2])}};
    return __values[2];
  }
  // Takes `__count` strides of 2^`__doublings` steps.
  __HIPPARCOS_LARGE void __jump(int __doublings, unsigned long long __count) {
    __row __matrix[] = {{0, 1, 0}, {0, 0, 1}, {_Oldest, _Middle, _Newest}},
          __square[3];
    while (__count) {
      if (__doublings-- <= 0) {
        const __recurrence __old = *this;
        for (int __i = 0; __i < 3 && __count & 1; ++__i)
          __values[__i] = __dot(__matrix[__i], __old.__values[0],
                                __old.__values[1], __old.__values[2]);
        __count /= 2;
      }
      for (int __i = 0; __i < 9; ++__i)
        __square[__i / 3][__i % 3] =
            __dot(__matrix[__i / 3], __matrix[0][__i % 3], __matrix[1][__i % 3],
                  __matrix[2][__i % 3]);
      __builtin_memcpy(__matrix, __square, sizeof __matrix);
    }
  }
};

// L'Ecuyer's combined multiple recursive generator.
struct __mrg32k3a {
  static constexpr unsigned __first_modulus = 4294967087,
                            __second_modulus = 4294944443;

  __recurrence<__first_modulus, __first_modulus - 810728, 1403580, 0> __first;
  __recurrence<__second_modulus, __second_modulus - 1370589, 0, 527612>
      __second;
  __spare_normals __spare;

  __HIPPARCOS_BOTH void __seed(unsigned long long __seed) {
    const unsigned __low = __seed ? unsigned(__seed) ^ 0x55555555 : 1;
    const unsigned __high = __seed ? unsigned(__seed >> 32) ^ 0xaaaaaaaa : 1;
    __first.__seed(__low, __high);
    __second.__seed(__high, __low);
    __spare = {};
  }
  // From 1 to the first modulus.
  __HIPPARCOS_BOTH unsigned __difference() {
    const unsigned __a = __first.__next(), __b = __second.__next();
    return __a - __b + (__a > __b ? 0 : +__first_modulus);
  }
  __HIPPARCOS_BOTH unsigned __next() { return __difference() * 1.000000048662; }
  __HIPPARCOS_BOTH void __skip(unsigned long long __count) {
    __jump(0, __count);
  }
  __HIPPARCOS_BOTH void __skip_subsequences(unsigned long long __count) {
    __jump(76, __count);
  }
  __HIPPARCOS_BOTH void __jump(int __doublings, unsigned long long __count) {
    __first.__jump(__doublings, __count);
    __second.__jump(__doublings, __count);
  }
};

} // namespace __hipparcos
