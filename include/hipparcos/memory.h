// Loads and stores with cache hints, and questions about pointers.
#pragma once
#pragma GCC system_header

#include "primitives.h"
#include "traits.h"

namespace __hipparcos {

// A value as aligned words, since a class cannot be copied from a volatile one.
template <class _Value> struct __words_of {
  typedef __unsigned_of<(alignof(_Value) < 8 ? alignof(_Value)
                                             : 8)> __attribute__((may_alias))
  __word;
  static constexpr unsigned __count = sizeof(_Value) / sizeof(__word);
  __word __words[__count];
};

template <class _Value>
__HIPPARCOS_DEVICE _Value __load_afresh(const _Value *__address) {
  typedef __words_of<_Value> _Words;
  _Words __copy;
#pragma unroll
  for (unsigned __i = 0; __i < _Words::__count; ++__i)
    __copy.__words[__i] =
        ((const volatile typename _Words::__word *)__address)[__i];
  return __bit_cast<_Value>(__copy);
}

} // namespace __hipparcos

#define __HIPPARCOS_LOAD(name, value)                                          \
  template <class _Value>                                                      \
  __HIPPARCOS_DEVICE _Value name(const _Value *__address) {                    \
    return value;                                                              \
  }
__HIPPARCOS_LOAD(__ldg, *__address)
__HIPPARCOS_LOAD(__ldca, *__address)
__HIPPARCOS_LOAD(__ldcs, *__address)
__HIPPARCOS_LOAD(__ldlu, *__address)
// Programs use these two to see what other blocks have written.
__HIPPARCOS_LOAD(__ldcg, __hipparcos::__load_afresh(__address))
__HIPPARCOS_LOAD(__ldcv, __hipparcos::__load_afresh(__address))

#define __HIPPARCOS_STORE(name)                                                \
  template <class _Value>                                                      \
  __HIPPARCOS_DEVICE void name(_Value *__address,                              \
                               __hipparcos::__exactly<_Value> __value) {       \
    *__address = __value;                                                      \
  }
__HIPPARCOS_STORE(__stwb)
__HIPPARCOS_STORE(__stcg)
__HIPPARCOS_STORE(__stcs)
__HIPPARCOS_STORE(__stwt)

// Serves libcu++'s `annotated_ptr`. The property only advises the cache.
__HIPPARCOS_DEVICE void *__nv_associate_access_property(const void *__pointer,
                                                        unsigned long long) {
  return const_cast<void *>(__pointer);
}

__HIPPARCOS_DEVICE unsigned __isShared(const void *__pointer) {
  return __hipparcos_is_shared(__pointer);
}
__HIPPARCOS_DEVICE unsigned __isCtaShared(const void *__pointer) {
  return __isShared(__pointer);
}
__HIPPARCOS_DEVICE unsigned __isLocal(const void *__pointer) {
  return __hipparcos_is_private(__pointer);
}
__HIPPARCOS_DEVICE unsigned __isGlobal(const void *__pointer) {
  return !__isShared(__pointer) && !__isLocal(__pointer);
}
__device__ unsigned __isConstant(const void *) __attribute__((
    unavailable("Hipparcos keeps __constant__ variables in global memory")));

__HIPPARCOS_DEVICE __SIZE_TYPE__
__cvta_generic_to_shared(const void *__pointer) {
  return __hipparcos_shared_offset(__pointer);
}
__HIPPARCOS_DEVICE void *__cvta_shared_to_generic(__SIZE_TYPE__ __offset) {
  return __hipparcos_shared_pointer(__offset);
}
__HIPPARCOS_DEVICE __SIZE_TYPE__
__cvta_generic_to_global(const void *__pointer) {
  return (__SIZE_TYPE__)__pointer;
}
__HIPPARCOS_DEVICE void *__cvta_global_to_generic(__SIZE_TYPE__ __address) {
  return (void *)__address;
}
