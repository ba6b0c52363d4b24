// CUDA's SIMD intrinsics, on the halves or the bytes of a word, and its fused
// minima and maxima.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"

namespace __hipparcos {

template <class _Part> __HIPPARCOS_BOTH int __clamp_to(int __value) {
  constexpr int __span = 1 << 8 * sizeof(_Part);
  constexpr int __least = _Part(-1) < 0 ? -__span / 2 : 0;
  return __value < __least            ? __least
         : __value < __least + __span ? __value
                                      : __least + __span - 1;
}
__HIPPARCOS_BOTH int __distance(int __a, int __b) {
  return __a < __b ? __b - __a : __a - __b;
}
template <class _Value>
__HIPPARCOS_BOTH _Value __pick_max(_Value __a, _Value __b) {
  return __a < __b ? __b : __a;
}
template <class _Value>
__HIPPARCOS_BOTH _Value __pick_min(_Value __a, _Value __b) {
  return __b < __a ? __b : __a;
}

} // namespace __hipparcos

// Defines `name` to give `value` for each part. The parts `__a` and `__b` are
// read as `part`. As templates, the bodies cost little until they are used, and
// give way to a program's own.
#define __HIPPARCOS_PER_PART(name, part, value, ...)                           \
  template <class _Part = part>                                                \
  __HIPPARCOS_BOTH unsigned name(unsigned __first,                             \
                                 unsigned __second __VA_ARGS__) {              \
    using namespace __hipparcos;                                               \
    constexpr int __bits = 8 * sizeof(_Part);                                  \
    unsigned __result = 0;                                                     \
    _Pragma("unroll") for (int __at = 0; __at < 32; __at += __bits) {          \
      const int __a = _Part(__first >> __at), __b = _Part(__second >> __at);   \
      __result |= unsigned((value) & ((1 << __bits) - 1)) << __at;             \
    }                                                                          \
    return __result;                                                           \
  }
#define __HIPPARCOS_PACKED(name, sign, ...)                                    \
  __HIPPARCOS_PER_PART(name##2, sign short, __VA_ARGS__)                       \
  __HIPPARCOS_PER_PART(name##4, sign char, __VA_ARGS__)
#define __HIPPARCOS_PACKED_UNARY(name, value)                                  \
  __HIPPARCOS_PACKED(name, signed, value, = 0)
#define __HIPPARCOS_PACKED_BINARY(name, sign, value)                           \
  __HIPPARCOS_PACKED(name, sign, value, )
#define __HIPPARCOS_PACKED_RELATION(name, sign, op)                            \
  __HIPPARCOS_PACKED_BINARY(__vcmp##name, sign, -(__a op __b))                 \
  __HIPPARCOS_PACKED_BINARY(__vset##name, sign, __a op __b)

// clang-format off
__HIPPARCOS_PACKED_UNARY(__vabs, __distance(__a, 0))
__HIPPARCOS_PACKED_UNARY(__vabsss, __clamp_to<_Part>(__distance(__a, 0)))
__HIPPARCOS_PACKED_UNARY(__vneg, -__a)
__HIPPARCOS_PACKED_UNARY(__vnegss, __clamp_to<_Part>(-__a))
__HIPPARCOS_PACKED_BINARY(__vadd, unsigned, __a + __b)
__HIPPARCOS_PACKED_BINARY(__vaddss, signed, __clamp_to<_Part>(__a + __b))
__HIPPARCOS_PACKED_BINARY(__vaddus, unsigned, __clamp_to<_Part>(__a + __b))
__HIPPARCOS_PACKED_BINARY(__vsub, unsigned, __a - __b)
__HIPPARCOS_PACKED_BINARY(__vsubss, signed, __clamp_to<_Part>(__a - __b))
__HIPPARCOS_PACKED_BINARY(__vsubus, unsigned, __clamp_to<_Part>(__a - __b))
__HIPPARCOS_PACKED_BINARY(__vabsdiffs, signed, __distance(__a, __b))
__HIPPARCOS_PACKED_BINARY(__vabsdiffu, unsigned, __distance(__a, __b))
__HIPPARCOS_PACKED_BINARY(__vavgs, signed, (__a + __b + (__a + __b >= 0)) >> 1)
__HIPPARCOS_PACKED_BINARY(__vavgu, unsigned, (__a + __b + 1) >> 1)
__HIPPARCOS_PACKED_BINARY(__vhaddu, unsigned, (__a + __b) >> 1)
__HIPPARCOS_PACKED_BINARY(__vmaxs, signed, __pick_max(__a, __b))
__HIPPARCOS_PACKED_BINARY(__vmaxu, unsigned, __pick_max(__a, __b))
__HIPPARCOS_PACKED_BINARY(__vmins, signed, __pick_min(__a, __b))
__HIPPARCOS_PACKED_BINARY(__vminu, unsigned, __pick_min(__a, __b))
__HIPPARCOS_PACKED_RELATION(eq, unsigned, ==)
__HIPPARCOS_PACKED_RELATION(ne, unsigned, !=)
__HIPPARCOS_PACKED_RELATION(lts, signed, <)
__HIPPARCOS_PACKED_RELATION(ltu, unsigned, <)
__HIPPARCOS_PACKED_RELATION(les, signed, <=)
__HIPPARCOS_PACKED_RELATION(leu, unsigned, <=)
__HIPPARCOS_PACKED_RELATION(gts, signed, >)
__HIPPARCOS_PACKED_RELATION(gtu, unsigned, >)
__HIPPARCOS_PACKED_RELATION(ges, signed, >=)
__HIPPARCOS_PACKED_RELATION(geu, unsigned, >=)
// clang-format on

#define __HIPPARCOS_SUM_OF_DISTANCES(sign)                                     \
  __HIPPARCOS_BOTH unsigned __vsad##sign##2(unsigned __a, unsigned __b) {      \
    const unsigned __parts = __vabsdiff##sign##2(__a, __b);                    \
    return (__parts & 0xffff) + (__parts >> 16);                               \
  }                                                                            \
  __HIPPARCOS_BOTH unsigned __vsad##sign##4(unsigned __a, unsigned __b) {      \
    const unsigned __parts = __vabsdiff##sign##4(__a, __b);                    \
    const unsigned __pairs = (__parts & 0xff00ff) + (__parts >> 8 & 0xff00ff); \
    return (__pairs & 0xffff) + (__pairs >> 16);                               \
  }
__HIPPARCOS_SUM_OF_DISTANCES(s)
__HIPPARCOS_SUM_OF_DISTANCES(u)

namespace __hipparcos {
__HIPPARCOS_BOTH unsigned __wrapping_add(unsigned __a, unsigned __b) {
  return __a + __b;
}
} // namespace __hipparcos

// `pick` is the minimum or maximum of two, and `add` their sum.
#define __HIPPARCOS_FUSED(which, form, type, pick, add)                        \
  __HIPPARCOS_BOTH type __vi##which##3_##form(type __a, type __b, type __c) {  \
    return pick(pick(__a, __b), __c);                                          \
  }                                                                            \
  __HIPPARCOS_BOTH type __viadd##which##_##form(type __a, type __b,            \
                                                type __c) {                    \
    return pick(type(add(__a, __b)), __c);                                     \
  }
// The signed forms also come with negative results raised to zero.
#define __HIPPARCOS_FUSED_RELU(which, form, type, pick, larger)                \
  __HIPPARCOS_BOTH type __vi##which##_##form##_relu(type __a, type __b) {      \
    return larger(pick(__a, __b), 0);                                          \
  }                                                                            \
  __HIPPARCOS_BOTH type __vi##which##3_##form##_relu(type __a, type __b,       \
                                                     type __c) {               \
    return larger(__vi##which##3_##form(__a, __b, __c), 0);                    \
  }                                                                            \
  __HIPPARCOS_BOTH type __viadd##which##_##form##_relu(type __a, type __b,     \
                                                       type __c) {             \
    return larger(__viadd##which##_##form(__a, __b, __c), 0);                  \
  }
// These also say whether the first operand was taken.
#define __HIPPARCOS_CHOICE(which, sign, type)                                  \
  __HIPPARCOS_BOTH type __vib##which##_##sign##32(type __a, type __b,          \
                                                  bool *__first) {             \
    const type __result = __hipparcos::__pick_##which(__a, __b);               \
    *__first = __result == __a;                                                \
    return __result;                                                           \
  }                                                                            \
  __HIPPARCOS_BOTH unsigned __vib##which##_##sign##16x2(                       \
      unsigned __a, unsigned __b, bool *__first_high, bool *__first_low) {     \
    const unsigned __result = __v##which##sign##2(__a, __b);                   \
    *__first_high = (__result ^ __a) >> 16 == 0;                               \
    *__first_low = (__result ^ __a) << 16 == 0;                                \
    return __result;                                                           \
  }

// clang-format off
#define __HIPPARCOS_EXTREMES(which)                                            \
  __HIPPARCOS_FUSED(which, s32, int, __hipparcos::__pick_##which,              \
                    __hipparcos::__wrapping_add)                               \
  __HIPPARCOS_FUSED(which, u32, unsigned, __hipparcos::__pick_##which,         \
                    __hipparcos::__wrapping_add)                               \
  __HIPPARCOS_FUSED(which, s16x2, unsigned, __v##which##s2, __vadd2)           \
  __HIPPARCOS_FUSED(which, u16x2, unsigned, __v##which##u2, __vadd2)           \
  __HIPPARCOS_FUSED_RELU(which, s32, int, __hipparcos::__pick_##which,         \
                         __hipparcos::__pick_max)                              \
  __HIPPARCOS_FUSED_RELU(which, s16x2, unsigned, __v##which##s2, __vmaxs2)     \
  __HIPPARCOS_CHOICE(which, s, int)                                            \
  __HIPPARCOS_CHOICE(which, u, unsigned)
__HIPPARCOS_EXTREMES(min)
__HIPPARCOS_EXTREMES(max)
// clang-format on
