// The class template behind HIP's vector types.
//
// Every operator is a free function template, so that a program's own operator
// for, say, float4 is chosen over it instead of clashing with it.
#pragma once
#pragma GCC system_header

#include "traits.h"

template <class _Element, unsigned _Count> struct HIP_vector_base;

template <class _Element> struct HIP_vector_base<_Element, 1> {
  _Element x;
};
template <class _Element>
struct alignas(2 * sizeof(_Element)) HIP_vector_base<_Element, 2> {
  _Element x, y;
};
template <class _Element> struct HIP_vector_base<_Element, 3> {
  _Element x, y, z;
};
template <class _Element>
struct alignas(4 * sizeof(_Element)) HIP_vector_base<_Element, 4> {
  _Element x, y, z, w;
};

namespace __hipparcos {

template <class _Element> __host__ __device__ void __takes(_Element);
// Valid only where a `_From` converts implicitly to an `_Element`.
template <class _Element, class _From>
using __if_converts =
    decltype(__hipparcos::__takes<_Element>(*static_cast<const _From *>(0)));

// A vector with one value in every element. The pointer only picks the size.
template <class _Element>
__HIPPARCOS_BOTH constexpr HIP_vector_base<_Element, 1>
__fill(HIP_vector_base<_Element, 1> *, _Element __value) {
  return {__value};
}
template <class _Element>
__HIPPARCOS_BOTH constexpr HIP_vector_base<_Element, 2>
__fill(HIP_vector_base<_Element, 2> *, _Element __value) {
  return {__value, __value};
}
template <class _Element>
__HIPPARCOS_BOTH constexpr HIP_vector_base<_Element, 3>
__fill(HIP_vector_base<_Element, 3> *, _Element __value) {
  return {__value, __value, __value};
}
template <class _Element>
__HIPPARCOS_BOTH constexpr HIP_vector_base<_Element, 4>
__fill(HIP_vector_base<_Element, 4> *, _Element __value) {
  return {__value, __value, __value, __value};
}

} // namespace __hipparcos

template <class _Element, unsigned _Count>
struct HIP_vector_type : HIP_vector_base<_Element, _Count> {
  typedef _Element value_type;
  typedef HIP_vector_base<_Element, _Count> __base;

  HIP_vector_type() = default;

  template <class _From, class = __hipparcos::__if_converts<_Element, _From>>
  __HIPPARCOS_BOTH explicit constexpr HIP_vector_type(_From __value)
      : __base(__hipparcos::__fill(static_cast<__base *>(nullptr),
                                   static_cast<_Element>(__value))) {}

  template <class _First, class _Second, class... _Rest,
            class = __hipparcos::__enable_if<2 + sizeof...(_Rest) == _Count>>
  __HIPPARCOS_BOTH constexpr HIP_vector_type(_First __x, _Second __y,
                                             _Rest... __rest)
      : __base{static_cast<_Element>(__x), static_cast<_Element>(__y),
               static_cast<_Element>(__rest)...} {}

  template <class _From>
  __HIPPARCOS_BOTH explicit HIP_vector_type(
      const HIP_vector_type<_From, _Count> &__other) {
    for (unsigned __i = 0; __i < _Count; ++__i)
      (*this)[__i] = static_cast<_Element>(__other[__i]);
  }

  __HIPPARCOS_BOTH _Element &operator[](__SIZE_TYPE__ __index) {
    return reinterpret_cast<_Element *>(this)[__index];
  }
  __HIPPARCOS_BOTH const _Element &operator[](__SIZE_TYPE__ __index) const {
    return reinterpret_cast<const _Element *>(this)[__index];
  }
};

#define __HIPPARCOS_VECTOR HIP_vector_type<_Element, _Count>
#define __HIPPARCOS_ON_VECTORS                                                 \
  template <class _Element, unsigned _Count> __HIPPARCOS_BOTH
#define __HIPPARCOS_ON_VECTOR_AND_SCALAR                                       \
  template <class _Element, unsigned _Count, class _Scalar,                    \
            class = __hipparcos::__if_converts<_Element, _Scalar>>             \
  __HIPPARCOS_BOTH

#define __HIPPARCOS_VECTOR_OPERATOR(op)                                        \
  __HIPPARCOS_ON_VECTORS __HIPPARCOS_VECTOR operator op(                       \
      const __HIPPARCOS_VECTOR &__a, const __HIPPARCOS_VECTOR &__b) {          \
    __HIPPARCOS_VECTOR __result;                                               \
    for (unsigned __i = 0; __i < _Count; ++__i)                                \
      __result[__i] = __a[__i] op __b[__i];                                    \
    return __result;                                                           \
  }                                                                            \
  __HIPPARCOS_ON_VECTOR_AND_SCALAR __HIPPARCOS_VECTOR operator op(             \
      const __HIPPARCOS_VECTOR &__a, _Scalar __b) {                            \
    return operator op<_Element, _Count>(__a, __HIPPARCOS_VECTOR(__b));        \
  }                                                                            \
  __HIPPARCOS_ON_VECTOR_AND_SCALAR __HIPPARCOS_VECTOR operator op(             \
      _Scalar __a, const __HIPPARCOS_VECTOR &__b) {                            \
    return operator op<_Element, _Count>(__HIPPARCOS_VECTOR(__a), __b);        \
  }                                                                            \
  __HIPPARCOS_ON_VECTORS __HIPPARCOS_VECTOR &operator op## =                   \
      (__HIPPARCOS_VECTOR & __a, const __HIPPARCOS_VECTOR &__b) {              \
    return __a = operator op<_Element, _Count>(__a, __b);                      \
  }                                                                            \
  __HIPPARCOS_ON_VECTOR_AND_SCALAR __HIPPARCOS_VECTOR &operator op## =         \
      (__HIPPARCOS_VECTOR & __a, _Scalar __b) {                                \
    return __a = operator op<_Element, _Count>(__a, __HIPPARCOS_VECTOR(__b));  \
  }

#define __HIPPARCOS_VECTOR_PREFIX(op)                                          \
  __HIPPARCOS_ON_VECTORS __HIPPARCOS_VECTOR operator op(                       \
      const __HIPPARCOS_VECTOR &__a) {                                         \
    __HIPPARCOS_VECTOR __result;                                               \
    for (unsigned __i = 0; __i < _Count; ++__i)                                \
      __result[__i] = op __a[__i];                                             \
    return __result;                                                           \
  }

#define __HIPPARCOS_VECTOR_STEP(op)                                            \
  __HIPPARCOS_ON_VECTORS __HIPPARCOS_VECTOR &operator op(                      \
      __HIPPARCOS_VECTOR &__a) {                                               \
    for (unsigned __i = 0; __i < _Count; ++__i)                                \
      op __a[__i];                                                             \
    return __a;                                                                \
  }                                                                            \
  __HIPPARCOS_ON_VECTORS __HIPPARCOS_VECTOR operator op(                       \
      __HIPPARCOS_VECTOR &__a, int) {                                          \
    const __HIPPARCOS_VECTOR __before = __a;                                   \
    op __a;                                                                    \
    return __before;                                                           \
  }

__HIPPARCOS_VECTOR_OPERATOR(+)
__HIPPARCOS_VECTOR_OPERATOR(-)
__HIPPARCOS_VECTOR_OPERATOR(*)
__HIPPARCOS_VECTOR_OPERATOR(/)
__HIPPARCOS_VECTOR_OPERATOR(%)
__HIPPARCOS_VECTOR_OPERATOR(&)
__HIPPARCOS_VECTOR_OPERATOR(|)
__HIPPARCOS_VECTOR_OPERATOR(^)
__HIPPARCOS_VECTOR_OPERATOR(<<)
__HIPPARCOS_VECTOR_OPERATOR(>>)
__HIPPARCOS_VECTOR_PREFIX(-)
__HIPPARCOS_VECTOR_PREFIX(+)
__HIPPARCOS_VECTOR_PREFIX(~)
__HIPPARCOS_VECTOR_STEP(++)
__HIPPARCOS_VECTOR_STEP(--)

__HIPPARCOS_ON_VECTORS bool operator==(const __HIPPARCOS_VECTOR &__a,
                                       const __HIPPARCOS_VECTOR &__b) {
  bool __equal = true;
  for (unsigned __i = 0; __i < _Count; ++__i)
    __equal &= __a[__i] == __b[__i];
  return __equal;
}
__HIPPARCOS_ON_VECTOR_AND_SCALAR bool operator==(const __HIPPARCOS_VECTOR &__a,
                                                 _Scalar __b) {
  return __a == __HIPPARCOS_VECTOR(__b);
}
__HIPPARCOS_ON_VECTOR_AND_SCALAR bool
operator==(_Scalar __a, const __HIPPARCOS_VECTOR &__b) {
  return __HIPPARCOS_VECTOR(__a) == __b;
}
__HIPPARCOS_ON_VECTORS bool operator!=(const __HIPPARCOS_VECTOR &__a,
                                       const __HIPPARCOS_VECTOR &__b) {
  return !(__a == __b);
}
__HIPPARCOS_ON_VECTOR_AND_SCALAR bool operator!=(const __HIPPARCOS_VECTOR &__a,
                                                 _Scalar __b) {
  return !(__a == __HIPPARCOS_VECTOR(__b));
}
__HIPPARCOS_ON_VECTOR_AND_SCALAR bool
operator!=(_Scalar __a, const __HIPPARCOS_VECTOR &__b) {
  return !(__HIPPARCOS_VECTOR(__a) == __b);
}
