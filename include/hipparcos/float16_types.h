// A 16-bit floating-point type and its pair, with their conversions. Part of
// float16.h, which lists the parameters.
#pragma GCC system_header

struct alignas(2) __HIPPARCOS_RAW {
  unsigned short x;
};
struct alignas(4) __HIPPARCOS_RAW_PAIR {
  unsigned short x, y;
};

struct alignas(2) __HIPPARCOS_ONE {
  unsigned short __x;

  __HIPPARCOS_ONE() = default;
  __HIPPARCOS_BOTH constexpr __HIPPARCOS_ONE(const __HIPPARCOS_RAW &__raw)
      : __x(__raw.x) {}
#ifndef __HIPPARCOS_WITHOUT_CONVERSIONS
  __HIPPARCOS_BOTH __HIPPARCOS_ONE(float __value)
      : __x(__HIPPARCOS_FORMAT::__store(__value)) {}
  __HIPPARCOS_BOTH __HIPPARCOS_ONE(double __value)
      : __HIPPARCOS_ONE(__hipparcos::__to_odd(__value)) {}
  template <class _Integer, class = __hipparcos::__if_integer<_Integer>>
  __HIPPARCOS_BOTH __HIPPARCOS_ONE(_Integer __value)
      : __HIPPARCOS_ONE(__hipparcos::__to_odd(__value)) {}
#ifdef __HIP__
  __HIPPARCOS_BOTH __HIPPARCOS_ONE(_Float16 __value)
      : __HIPPARCOS_ONE(float(__hipparcos::__half_format::__load(
            __hipparcos::__bit_cast<unsigned short>(__value)))) {}
#endif

  __HIPPARCOS_BOTH operator float() const { return __to_float(); }
  template <class _Integer, class = __hipparcos::__if_integer<_Integer>>
  __HIPPARCOS_BOTH operator _Integer() const {
    return __hipparcos::__saturate<_Integer>(__HIPPARCOS_FORMAT::__load(__x));
  }
#endif
  __HIPPARCOS_BOTH operator __HIPPARCOS_RAW() const { return {__x}; }
  __HIPPARCOS_BOTH operator __HIPPARCOS_RAW() const volatile { return {__x}; }
  // A template, so that it loses to the copy assignment where both would do.
  template <int = 0>
  __HIPPARCOS_BOTH void operator=(const __HIPPARCOS_ONE &__value) volatile {
    __x = __value.__x;
  }

  // These headers convert by name, since a program may switch the others off.
  __HIPPARCOS_BOTH float __to_float() const {
    return __HIPPARCOS_FORMAT::__load(__x);
  }
  template <class _Number>
  static __HIPPARCOS_BOTH __HIPPARCOS_ONE __of(_Number __value) {
    return __from_bits(
        __HIPPARCOS_FORMAT::__store(__hipparcos::__to_odd(__value)));
  }
  __HIPPARCOS_BOTH __HIPPARCOS_FORMAT::__working __load() const {
    return __HIPPARCOS_FORMAT::__load(__x);
  }
  static __HIPPARCOS_BOTH __HIPPARCOS_ONE
  __store(__HIPPARCOS_FORMAT::__working __value) {
    return __HIPPARCOS_RAW{__HIPPARCOS_FORMAT::__store(__value)};
  }
  static __HIPPARCOS_BOTH constexpr __HIPPARCOS_ONE
  __from_bits(unsigned __bits) {
    return __HIPPARCOS_RAW{(unsigned short)__bits};
  }
};

struct alignas(4) __HIPPARCOS_PAIR {
  __HIPPARCOS_ONE x, y;

  __HIPPARCOS_PAIR() = default;
  __HIPPARCOS_BOTH constexpr __HIPPARCOS_PAIR(const __HIPPARCOS_ONE &__low,
                                              const __HIPPARCOS_ONE &__high)
      : x(__low), y(__high) {}
  __HIPPARCOS_BOTH constexpr __HIPPARCOS_PAIR(const __HIPPARCOS_RAW_PAIR &__raw)
      : x(__HIPPARCOS_RAW{__raw.x}), y(__HIPPARCOS_RAW{__raw.y}) {}
  __HIPPARCOS_BOTH operator __HIPPARCOS_RAW_PAIR() const {
    return {x.__x, y.__x};
  }

  static __HIPPARCOS_BOTH __HIPPARCOS_PAIR __of(float __low, float __high) {
    return {__HIPPARCOS_ONE::__of(__low), __HIPPARCOS_ONE::__of(__high)};
  }
};

#define __HIPPARCOS_NARROWED(name, from, mode)                                 \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE name(from __value) {                        \
    return __HIPPARCOS_ONE::__from_bits(__HIPPARCOS_FORMAT::__round(           \
        __hipparcos::__to_odd(__value), __hipparcos::mode));                   \
  }
#define __HIPPARCOS_FROM(prefix, from)                                         \
  __HIPPARCOS_WEAK __HIPPARCOS_ONE __HIPPARCOS_NAME(prefix,                    \
                                                    _rn)(from __value) {       \
    return __HIPPARCOS_ONE::__of(__value);                                     \
  }                                                                            \
  __HIPPARCOS_NARROWED(__HIPPARCOS_NAME(prefix, _rz), from, __to_zero)         \
  __HIPPARCOS_NARROWED(__HIPPARCOS_NAME(prefix, _ru), from, __upward)          \
  __HIPPARCOS_NARROWED(__HIPPARCOS_NAME(prefix, _rd), from, __downward)

#define __HIPPARCOS_TO(suffix, integer, mode)                                  \
  __HIPPARCOS_WEAK integer __HIPPARCOS_NAME(__,                                \
                                            suffix)(__HIPPARCOS_ONE __value) { \
    return __hipparcos::__saturate<integer>(                                   \
        __hipparcos::__round_whole(__value.__to_float(), __hipparcos::mode));  \
  }
#define __HIPPARCOS_WITH_INTEGER(name, integer)                                \
  __HIPPARCOS_FROM(__##name##2, integer)                                       \
  __HIPPARCOS_TO(2##name##_rn, integer, __to_nearest)                          \
  __HIPPARCOS_TO(2##name##_rz, integer, __to_zero)                             \
  __HIPPARCOS_TO(2##name##_ru, integer, __upward)                              \
  __HIPPARCOS_TO(2##name##_rd, integer, __downward)

__HIPPARCOS_FROM(__float2, float)
__HIPPARCOS_WITH_INTEGER(short, short)
__HIPPARCOS_WITH_INTEGER(ushort, unsigned short)
__HIPPARCOS_WITH_INTEGER(int, int)
__HIPPARCOS_WITH_INTEGER(uint, unsigned)
__HIPPARCOS_WITH_INTEGER(ll, long long)
__HIPPARCOS_WITH_INTEGER(ull, unsigned long long)
__HIPPARCOS_TO(2char_rz, signed char, __to_zero)
__HIPPARCOS_TO(2uchar_rz, unsigned char, __to_zero)

// Defines the function whose name has the type's between a prefix and a suffix.
#define __HIPPARCOS_CONVERSION(result, prefix, suffix, parameters, ...)        \
  __HIPPARCOS_WEAK result __HIPPARCOS_NAME(prefix, suffix) parameters {        \
    return __VA_ARGS__;                                                        \
  }

// clang-format off
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __float2, , (float __a), __HIPPARCOS_ONE::__of(__a))
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __double2, , (double __a), __HIPPARCOS_ONE::__of(__a))
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __short_as_, , (short __a), __HIPPARCOS_ONE::__from_bits(__a))
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __ushort_as_, , (unsigned short __a), __HIPPARCOS_ONE::__from_bits(__a))
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __low2, , (__HIPPARCOS_PAIR __a), __a.x)
__HIPPARCOS_CONVERSION(__HIPPARCOS_ONE, __high2, , (__HIPPARCOS_PAIR __a), __a.y)
__HIPPARCOS_CONVERSION(float, __, 2float, (__HIPPARCOS_ONE __a), __a.__to_float())
__HIPPARCOS_CONVERSION(short, __, _as_short, (__HIPPARCOS_ONE __a), __a.__x)
__HIPPARCOS_CONVERSION(unsigned short, __, _as_ushort, (__HIPPARCOS_ONE __a), __a.__x)
__HIPPARCOS_CONVERSION(float2, __, 22float2, (__HIPPARCOS_PAIR __a), make_float2(__a.x.__to_float(), __a.y.__to_float()))
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __float2, 2_rn, (float __a), __HIPPARCOS_PAIR::__of(__a, __a))
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __floats2, 2_rn, (float __a, float __b), __HIPPARCOS_PAIR::__of(__a, __b))
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __float22, 2_rn, (float2 __a), __HIPPARCOS_PAIR::__of(__a.x, __a.y))
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, make_, 2, (__HIPPARCOS_ONE __a, __HIPPARCOS_ONE __b), {__a, __b})
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __halves2, 2, (__HIPPARCOS_ONE __a, __HIPPARCOS_ONE __b), {__a, __b})
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __low2, 2, (__HIPPARCOS_PAIR __a), {__a.x, __a.x})
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __high2, 2, (__HIPPARCOS_PAIR __a), {__a.y, __a.y})
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __lows2, 2, (__HIPPARCOS_PAIR __a, __HIPPARCOS_PAIR __b), {__a.x, __b.x})
__HIPPARCOS_CONVERSION(__HIPPARCOS_PAIR, __highs2, 2, (__HIPPARCOS_PAIR __a, __HIPPARCOS_PAIR __b), {__a.y, __b.y})
// clang-format on

__HIPPARCOS_WEAK float __low2float(__HIPPARCOS_PAIR __a) {
  return __a.x.__to_float();
}
__HIPPARCOS_WEAK float __high2float(__HIPPARCOS_PAIR __a) {
  return __a.y.__to_float();
}
__HIPPARCOS_WEAK __HIPPARCOS_PAIR __lowhigh2highlow(__HIPPARCOS_PAIR __a) {
  return {__a.y, __a.x};
}
