// The few type traits that these headers need. Run-time compilation has no
// <type_traits>, and other programs should not pay for it.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"

namespace __hipparcos {

template <bool, class _Type> struct __enable {};
template <class _Type> struct __enable<true, _Type> {
  typedef _Type __type;
};
template <bool _Condition, class _Type = void>
using __enable_if = typename __enable<_Condition, _Type>::__type;

// Keeps a parameter out of template argument deduction.
template <class _Type> using __exactly = typename __enable<true, _Type>::__type;

template <bool, class _Then, class> struct __choose {
  typedef _Then __type;
};
template <class _Then, class _Else> struct __choose<false, _Then, _Else> {
  typedef _Else __type;
};
template <bool _Condition, class _Then, class _Else>
using __conditional = typename __choose<_Condition, _Then, _Else>::__type;

template <class _Type> struct __strip {
  typedef _Type __type;
};
template <class _Type> struct __strip<const _Type> : __strip<_Type> {};
template <class _Type> struct __strip<volatile _Type> : __strip<_Type> {};
template <class _Type> struct __strip<const volatile _Type> : __strip<_Type> {};
template <class _Type> struct __strip<_Type &> : __strip<_Type> {};
template <class _Type> struct __strip<_Type &&> : __strip<_Type> {};
// The type without its reference and qualifiers.
template <class _Type> using __bare = typename __strip<_Type>::__type;

template <class> struct __integer_test {
  static constexpr bool __value = false;
};
#define __HIPPARCOS_INTEGER(type)                                              \
  template <> struct __integer_test<type> {                                    \
    static constexpr bool __value = true;                                      \
  }
__HIPPARCOS_INTEGER(bool);
__HIPPARCOS_INTEGER(char);
__HIPPARCOS_INTEGER(signed char);
__HIPPARCOS_INTEGER(unsigned char);
__HIPPARCOS_INTEGER(short);
__HIPPARCOS_INTEGER(unsigned short);
__HIPPARCOS_INTEGER(int);
__HIPPARCOS_INTEGER(unsigned);
__HIPPARCOS_INTEGER(long);
__HIPPARCOS_INTEGER(unsigned long);
__HIPPARCOS_INTEGER(long long);
__HIPPARCOS_INTEGER(unsigned long long);
template <class _Type>
using __if_integer = __enable_if<__integer_test<_Type>::__value>;

// The unsigned integer of a size in bytes.
template <unsigned _Bytes>
using __unsigned_of = __conditional<
    _Bytes == 1, unsigned char,
    __conditional<_Bytes == 2, unsigned short,
                  __conditional<_Bytes == 4, unsigned, unsigned long long>>>;

template <class _To, class _From>
__HIPPARCOS_BOTH _To __bit_cast(const _From &__value) {
  static_assert(sizeof(_To) == sizeof(_From), "the sizes must be equal");
#ifdef __clang__
  return __builtin_bit_cast(_To, __value);
#else
  _To __result;
  __builtin_memcpy((void *)&__result, &__value, sizeof __result);
  return __result;
#endif
}

} // namespace __hipparcos
