// Arithmetic and comparisons of a 16-bit floating-point type and its pair. Part
// of float16.h, which lists the parameters.
#pragma GCC system_header

// Each defines a function of single values, and its twin for pairs.
#define __HIPPARCOS_OF_1(name, pair_name, ...)                                 \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE name(__HIPPARCOS_ONE __a) {                 \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  __HIPPARCOS_WEAK __HIPPARCOS_PAIR pair_name(__HIPPARCOS_PAIR __a) {          \
    return {name<>(__a.x), name<>(__a.y)};                                     \
  }
#define __HIPPARCOS_OF_2(name, pair_name, ...)                                 \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE name(__HIPPARCOS_ONE __a,                   \
                                        __HIPPARCOS_ONE __b) {                 \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  __HIPPARCOS_WEAK __HIPPARCOS_PAIR pair_name(__HIPPARCOS_PAIR __a,            \
                                              __HIPPARCOS_PAIR __b) {          \
    return {name<>(__a.x, __b.x), name<>(__a.y, __b.y)};                       \
  }
#define __HIPPARCOS_OF_3(name, pair_name, ...)                                 \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE name(                                       \
      __HIPPARCOS_ONE __a, __HIPPARCOS_ONE __b, __HIPPARCOS_ONE __c) {         \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  __HIPPARCOS_WEAK __HIPPARCOS_PAIR pair_name(                                 \
      __HIPPARCOS_PAIR __a, __HIPPARCOS_PAIR __b, __HIPPARCOS_PAIR __c) {      \
    return {name<>(__a.x, __b.x, __c.x), name<>(__a.y, __b.y, __c.y)};         \
  }

__HIPPARCOS_WEAK bool __hisnan(__HIPPARCOS_ONE __a) {
  return (__a.__x & 0x7fff) > __HIPPARCOS_FORMAT::__infinity;
}
__HIPPARCOS_WEAK int __hisinf(__HIPPARCOS_ONE __a) {
  if ((__a.__x & 0x7fff) != __HIPPARCOS_FORMAT::__infinity)
    return 0;
  return __a.__x >> 15 ? -1 : 1;
}
__HIPPARCOS_WEAK __HIPPARCOS_PAIR __hisnan2(__HIPPARCOS_PAIR __a) {
  return __a.__of(__hisnan(__a.x), __hisnan(__a.y));
}

__HIPPARCOS_WEAK __HIPPARCOS_PAIR __hisinf2(__HIPPARCOS_PAIR __a) {
  return __a.__of(__hisinf(__a.x) != 0, __hisinf(__a.y) != 0);
}

namespace __hipparcos {

__HIPPARCOS_BOTH __HIPPARCOS_ONE __clamp_to_unit(__HIPPARCOS_ONE __a) {
  return __a.__load() > 1   ? __HIPPARCOS_ONE::__of(1)
         : __a.__load() > 0 ? __a
                            : __HIPPARCOS_ONE::__of(0);
}
__HIPPARCOS_BOTH __HIPPARCOS_ONE __rectify(__HIPPARCOS_ONE __a) {
  return __a.__load() < 0 ? __HIPPARCOS_ONE::__of(0) : __a;
}

// The larger or smaller, where -0 is below +0 and a single NaN is ignored.
__HIPPARCOS_BOTH __HIPPARCOS_ONE __extreme(__HIPPARCOS_ONE __a,
                                           __HIPPARCOS_ONE __b, bool __larger) {
  if (__hisnan(__a))
    return __hisnan(__b) ? __a.__from_bits(__HIPPARCOS_FORMAT::__nan) : __b;
  const int __a_rank = __a.__x >> 15 ? ~(__a.__x & 0x7fff) : __a.__x;
  const int __b_rank = __b.__x >> 15 ? ~(__b.__x & 0x7fff) : __b.__x;
  return __hisnan(__b) || (__a_rank > __b_rank) == __larger ? __a : __b;
}
__HIPPARCOS_BOTH __HIPPARCOS_ONE __extreme_or_nan(__HIPPARCOS_ONE __a,
                                                  __HIPPARCOS_ONE __b,
                                                  bool __larger) {
  return __hisnan(__a) || __hisnan(__b)
             ? __a.__from_bits(__HIPPARCOS_FORMAT::__nan)
             : __extreme(__a, __b, __larger);
}

} // namespace __hipparcos

#if defined(__HIPPARCOS_IS_BFLOAT) && defined(__HIPPARCOS_NATIVE_BFLOAT)
#define __HIPPARCOS_COMPUTE(native, op)                                        \
  __a.__from_bits(native(__a.__x, __b.__x))
#define __HIPPARCOS_FUSED                                                      \
  __a.__from_bits(__hipparcos_native_bfloat_fma(__a.__x, __b.__x, __c.__x))
#else
#define __HIPPARCOS_COMPUTE(native, op)                                        \
  __a.__store(__a.__load() op __b.__load())
#define __HIPPARCOS_FUSED                                                      \
  __a.__store(                                                                 \
      __HIPPARCOS_FORMAT::__fma(__a.__load(), __b.__load(), __c.__load()))
#endif

// The _rn form is never fused with a neighbour.
#define __HIPPARCOS_ARITHMETIC(name, op, native)                               \
  __HIPPARCOS_OF_2(name, name##2, __HIPPARCOS_COMPUTE(native, op))             \
  __HIPPARCOS_OF_2(name##_sat, name##2_sat,                                    \
                   __hipparcos::__clamp_to_unit(name<>(__a, __b)))             \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE name##_rn(__HIPPARCOS_ONE __a,              \
                                             __HIPPARCOS_ONE __b) {            \
    __HIPPARCOS_UNFUSED return __HIPPARCOS_COMPUTE(native, op);                \
  }                                                                            \
  __HIPPARCOS_WEAK __HIPPARCOS_PAIR name##2_rn(__HIPPARCOS_PAIR __a,           \
                                               __HIPPARCOS_PAIR __b) {         \
    return {name##_rn<>(__a.x, __b.x), name##_rn<>(__a.y, __b.y)};             \
  }

// clang-format off
__HIPPARCOS_ARITHMETIC(__hadd, +, __hipparcos_native_bfloat_add)
__HIPPARCOS_ARITHMETIC(__hsub, -, __hipparcos_native_bfloat_sub)
__HIPPARCOS_ARITHMETIC(__hmul, *, __hipparcos_native_bfloat_mul)
__HIPPARCOS_OF_2(__hdiv, __h2div, __a.__of(__a.__to_float() / __b.__to_float()))
__HIPPARCOS_OF_1(__hneg, __hneg2, __a.__from_bits(__a.__x ^ 0x8000))
__HIPPARCOS_OF_1(__habs, __habs2, __a.__from_bits(__a.__x & 0x7fff))
__HIPPARCOS_OF_3(__hfma, __hfma2, __HIPPARCOS_FUSED)
__HIPPARCOS_OF_3(__hfma_sat, __hfma2_sat, __hipparcos::__clamp_to_unit(__hfma<>(__a, __b, __c)))
__HIPPARCOS_OF_3(__hfma_relu, __hfma2_relu, __hipparcos::__rectify(__hfma<>(__a, __b, __c)))
__HIPPARCOS_OF_2(__hmax, __hmax2, __hipparcos::__extreme(__a, __b, true))
__HIPPARCOS_OF_2(__hmin, __hmin2, __hipparcos::__extreme(__a, __b, false))
__HIPPARCOS_OF_2(__hmax_nan, __hmax2_nan, __hipparcos::__extreme_or_nan(__a, __b, true))
__HIPPARCOS_OF_2(__hmin_nan, __hmin2_nan, __hipparcos::__extreme_or_nan(__a, __b, false))
// clang-format on

// The pairs as complex numbers: `__a * __b + __c`.
__HIPPARCOS_WEAK __HIPPARCOS_PAIR __hcmadd(__HIPPARCOS_PAIR __a,
                                           __HIPPARCOS_PAIR __b,
                                           __HIPPARCOS_PAIR __c) {
  return {__hfma(__hneg(__a.y), __b.y, __hfma(__a.x, __b.x, __c.x)),
          __hfma(__a.y, __b.x, __hfma(__a.x, __b.y, __c.y))};
}

// A pair's comparison comes as ones and zeros, as a mask, or for both at once.
#define __HIPPARCOS_COMPARISON(name, condition)                                \
  __HIPPARCOS_WEAK bool __h##name(__HIPPARCOS_ONE __first,                     \
                                  __HIPPARCOS_ONE __second) {                  \
    const auto __a = __first.__load(), __b = __second.__load();                \
    return condition;                                                          \
  }                                                                            \
  __HIPPARCOS_WEAK __HIPPARCOS_PAIR __h##name##2(__HIPPARCOS_PAIR __a,         \
                                                 __HIPPARCOS_PAIR __b) {       \
    return __a.__of(__h##name(__a.x, __b.x), __h##name(__a.y, __b.y));         \
  }                                                                            \
  __HIPPARCOS_WEAK unsigned __h##name##2_mask(__HIPPARCOS_PAIR __a,            \
                                              __HIPPARCOS_PAIR __b) {          \
    return 0xffffu * __h##name(__a.x, __b.x) |                                 \
           0xffff0000u * __h##name(__a.y, __b.y);                              \
  }                                                                            \
  __HIPPARCOS_WEAK bool __hb##name##2(__HIPPARCOS_PAIR __a,                    \
                                      __HIPPARCOS_PAIR __b) {                  \
    return __h##name(__a.x, __b.x) && __h##name(__a.y, __b.y);                 \
  }

__HIPPARCOS_COMPARISON(eq, __a == __b)
__HIPPARCOS_COMPARISON(ne, __a < __b || __b < __a)
__HIPPARCOS_COMPARISON(lt, __a < __b)
__HIPPARCOS_COMPARISON(le, __a <= __b)
__HIPPARCOS_COMPARISON(gt, __a > __b)
__HIPPARCOS_COMPARISON(ge, __a >= __b)
__HIPPARCOS_COMPARISON(equ, !(__a < __b || __b < __a))
__HIPPARCOS_COMPARISON(neu, __a != __b)
__HIPPARCOS_COMPARISON(ltu, !(__a >= __b))
__HIPPARCOS_COMPARISON(leu, !(__a > __b))
__HIPPARCOS_COMPARISON(gtu, !(__a <= __b))
__HIPPARCOS_COMPARISON(geu, !(__a < __b))

#define __HIPPARCOS_BINARY_OPERATOR(type, op, function)                        \
  __HIPPARCOS_WEAK type operator op(const type &__a, const type &__b) {        \
    return function<>(__a, __b);                                               \
  }                                                                            \
  __HIPPARCOS_WEAK type &operator op## = (type & __a, const type &__b) {       \
    return __a = function<>(__a, __b);                                         \
  }
#define __HIPPARCOS_RELATION(type, op, function)                               \
  __HIPPARCOS_WEAK bool operator op(const type &__a, const type &__b) {        \
    return function<>(__a, __b);                                               \
  }
#define __HIPPARCOS_STEP_OPERATOR(type, op, step)                              \
  __HIPPARCOS_WEAK type &operator op(type &__a) { return __a += step; }        \
  __HIPPARCOS_WEAK type operator op(type &__a, int) {                          \
    const type __before = __a;                                                 \
    __a += step;                                                               \
    return __before;                                                           \
  }

#ifndef __HIPPARCOS_WITHOUT_OPERATORS
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_ONE, +, __hadd)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_ONE, -, __hsub)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_ONE, *, __hmul)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_ONE, /, __hdiv)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, ==, __heq)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, !=, __hneu)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, <, __hlt)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, <=, __hle)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, >, __hgt)
__HIPPARCOS_RELATION(__HIPPARCOS_ONE, >=, __hge)
__HIPPARCOS_STEP_OPERATOR(__HIPPARCOS_ONE, ++, __HIPPARCOS_ONE::__of(1))
__HIPPARCOS_STEP_OPERATOR(__HIPPARCOS_ONE, --, __HIPPARCOS_ONE::__of(-1))
__HIPPARCOS_WEAK __HIPPARCOS_ONE operator+(const __HIPPARCOS_ONE &__a) {
  return __a;
}
__HIPPARCOS_WEAK __HIPPARCOS_ONE operator-(const __HIPPARCOS_ONE &__a) {
  return __hneg(__a);
}
#endif

#ifndef __HIPPARCOS_WITHOUT_PAIR_OPERATORS
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_PAIR, +, __hadd2)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_PAIR, -, __hsub2)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_PAIR, *, __hmul2)
__HIPPARCOS_BINARY_OPERATOR(__HIPPARCOS_PAIR, /, __h2div)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, ==, __hbeq2)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, !=, __hbneu2)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, <, __hblt2)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, <=, __hble2)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, >, __hbgt2)
__HIPPARCOS_RELATION(__HIPPARCOS_PAIR, >=, __hbge2)
__HIPPARCOS_STEP_OPERATOR(__HIPPARCOS_PAIR, ++, __HIPPARCOS_PAIR::__of(1, 1))
__HIPPARCOS_STEP_OPERATOR(__HIPPARCOS_PAIR, --, __HIPPARCOS_PAIR::__of(-1, -1))
__HIPPARCOS_WEAK __HIPPARCOS_PAIR operator+(const __HIPPARCOS_PAIR &__a) {
  return __a;
}
__HIPPARCOS_WEAK __HIPPARCOS_PAIR operator-(const __HIPPARCOS_PAIR &__a) {
  return __hneg2(__a);
}
#endif
