// Sobol's generators of cuRAND's and hipRAND's device interfaces.
#pragma once
#pragma GCC system_header

#include "language.h"

#ifndef __HIPPARCOS_RTC__
#include <math.h>
#endif

namespace __hipparcos {

// One dimension. `i` counts the points, `x` is the next, and `c` shifts all.
template <class _Word> struct __sobol {
  static constexpr int __bits = 8 * sizeof(_Word);
  _Word i, x, c, direction_vectors[__bits];

  __HIPPARCOS_BOTH void __start(const _Word *__directions, _Word __shift,
                                _Word __offset) {
    for (int __bit = 0; __bit < __bits; ++__bit)
      direction_vectors[__bit] = __directions[__bit];
    i = 0, c = __shift;
    __skip(__offset);
  }
  __HIPPARCOS_BOTH void __skip(_Word __count) {
    i += __count, x = c;
    for (int __bit = 0; __bit < __bits; ++__bit)
      x ^= direction_vectors[__bit] & -((i ^ i >> 1) >> __bit & 1);
  }
  // In the order of Gray's code, neighbouring points differ by one direction.
  __HIPPARCOS_BOTH _Word __next() {
    const _Word __point = x;
    x ^= direction_vectors[++i ? __builtin_ctzll(i) : __bits - 1];
    return __point;
  }
};

template <class _Real> __HIPPARCOS_BOTH _Real __quasi_uniform(unsigned __word) {
  constexpr _Real __unit = _Real(1) / (1ull << 32);
  return __word * __unit + (sizeof(_Real) == 4 ? __unit / 2 : __unit);
}
template <class _Real>
__HIPPARCOS_BOTH _Real __quasi_uniform(unsigned long long __word) {
  constexpr _Real __unit = _Real(1) / (1ull << 53);
  return sizeof(_Real) == 4 ? __quasi_uniform<_Real>(unsigned(__word >> 32))
                            : (__word >> 11) * __unit + __unit / 2;
}

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
// The inverse of the distribution function, taken in its more precise half.
template <class _Real, class _Word>
__HIPPARCOS_BOTH _Real __quasi_normal(_Word __word) {
  constexpr int __bits = sizeof(_Real) == 8 && sizeof(_Word) == 8 ? 53 : 32;
  constexpr _Real __unit = _Real(1) / (1ull << __bits);
  const _Word __top = __word >> (8 * sizeof(_Word) - __bits);
  const bool __is_upper = __top > _Word(1) << (__bits - 1);
  const _Word __lower =
      __is_upper ? _Word((1ull << __bits) - 1) - __top : __top;
  const _Real __twice = 2 * (__lower * __unit + __unit / 2);
  const _Real __size = _Real(1.4142135623730951) *
                       (sizeof(_Real) == 4 ? erfcinvf(__twice)
                                           : _Real(erfcinv(double(__twice))));
  return __is_upper ? __size : -__size;
}
#else
// The C library has no `erfcinv`, so only hipcc and nvcc build a call of this.
template <class _Real, class _Word> _Real __quasi_normal(_Word __word);
#endif

} // namespace __hipparcos

// clang-format off
#define __HIPPARCOS_QUASI_REAL(library, state, real, suffix)                   \
  __HIPPARCOS_BOTH real library##_uniform##suffix(state *__state) {            \
    return __hipparcos::__quasi_uniform<real>(__state->__next());              \
  }                                                                            \
  __HIPPARCOS_BOTH real library##_normal##suffix(state *__state) {             \
    return __hipparcos::__quasi_normal<real>(__state->__next());               \
  }                                                                            \
  __HIPPARCOS_BOTH real library##_log_normal##suffix(                          \
      state *__state, real __mean, real __deviation) {                         \
    return __hipparcos::__log_scale(library##_normal##suffix(__state), __mean, \
                                    __deviation);                              \
  }

#define __HIPPARCOS_QUASI(library, state, word)                                \
  typedef struct state : __hipparcos::__sobol<word> {} state##_t;              \
  __HIPPARCOS_BOTH word library(state *__state) { return __state->__next(); }  \
  __HIPPARCOS_BOTH void skipahead(word __count, state *__state) {              \
    __state->__skip(__count);                                                  \
  }                                                                            \
  __HIPPARCOS_QUASI_REAL(library, state, float, )                              \
  __HIPPARCOS_QUASI_REAL(library, state, double, _double)

#define __HIPPARCOS_SOBOL(library, bits, word)                                 \
  __HIPPARCOS_QUASI(library, library##StateSobol##bits, word)                  \
  __HIPPARCOS_QUASI(library, library##StateScrambledSobol##bits, word)         \
  __HIPPARCOS_BOTH void library##_init(const word *__directions,               \
      word __offset, library##StateSobol##bits *__state) {                     \
    __state->__start(__directions, 0, __offset);                               \
  }                                                                            \
  __HIPPARCOS_BOTH void library##_init(const word *__directions, word __shift, \
      word __offset, library##StateScrambledSobol##bits *__state) {            \
    __state->__start(__directions, __shift, __offset);                         \
  }
// clang-format on
