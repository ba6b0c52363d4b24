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
    __jump({{2}}, __count);
    d += 362437 * unsigned(__count);
  }
  // A subsequence is 2^67 numbers long.
  __HIPPARCOS_BOTH void __skip_subsequences(unsigned long long __count) {
    __jump({{0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}},
           __count);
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
    for (int __word = 4; __word >= 0; --__word)
      for (int __bit = 31; __bit >= 0; --__bit) {
        _OfStep ? __step(__sum.__words) : __times_x(__sum.__words);
        for (int __i = 0; __i < 5; ++__i)
          __sum.__words[__i] ^=
              __to.__words[__i] & -(__polynomial.__words[__word] >> __bit & 1);
      }
    return __sum;
  }
  __HIPPARCOS_BOTH void __jump(__bits160 __stride, unsigned long long __count) {
    __bits160 __state = {{v[0], v[1], v[2], v[3], v[4]}};
    for (; __count; __count /= 2, __stride = __apply<false>(__stride, __stride))
      if (__count & 1)
        __state = __apply<true>(__stride, __state);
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
