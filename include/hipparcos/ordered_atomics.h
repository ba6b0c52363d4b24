// CUDA's __nv_atomic functions, which take a memory order and a scope. All act
// at the widest scope, which serves for every narrower one.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

// The pointer alone decides the type, and the value is converted to it.
#define __HIPPARCOS_ORDERED_UPDATE(name)                                       \
  template <class _T, class _V>                                                \
  __HIPPARCOS_DEVICE _T __nv_atomic_fetch_##name(_T *__at, _V __value,         \
                                                 int __order, int = 0) {       \
    return __atomic_fetch_##name(__at, _T(__value), __order);                  \
  }                                                                            \
  template <class _T, class _V>                                                \
  __HIPPARCOS_DEVICE void __nv_atomic_##name(_T *__at, _V __value,             \
                                             int __order, int = 0) {           \
    __atomic_fetch_##name(__at, _T(__value), __order);                         \
  }
__HIPPARCOS_ORDERED_UPDATE(add)
__HIPPARCOS_ORDERED_UPDATE(sub)
__HIPPARCOS_ORDERED_UPDATE(and)
__HIPPARCOS_ORDERED_UPDATE(or)
__HIPPARCOS_ORDERED_UPDATE(xor)
__HIPPARCOS_ORDERED_UPDATE(min)
__HIPPARCOS_ORDERED_UPDATE(max)
#undef __HIPPARCOS_ORDERED_UPDATE

template <class _T>
__HIPPARCOS_DEVICE _T __nv_atomic_load_n(const _T *__at, int __order, int = 0) {
  return __atomic_load_n(__at, __order);
}

template <class _T>
__HIPPARCOS_DEVICE void __nv_atomic_load(const _T *__at, _T *__result,
                                         int __order, int = 0) {
  __atomic_load(__at, __result, __order);
}

template <class _T, class _V>
__HIPPARCOS_DEVICE void __nv_atomic_store_n(_T *__at, _V __value, int __order,
                                            int = 0) {
  __atomic_store_n(__at, _T(__value), __order);
}

template <class _T>
__HIPPARCOS_DEVICE void __nv_atomic_store(_T *__at, _T *__value, int __order,
                                          int = 0) {
  __atomic_store(__at, __value, __order);
}

template <class _T, class _V>
__HIPPARCOS_DEVICE _T __nv_atomic_exchange_n(_T *__at, _V __value, int __order,
                                             int = 0) {
  return __atomic_exchange_n(__at, _T(__value), __order);
}

template <class _T>
__HIPPARCOS_DEVICE void __nv_atomic_exchange(_T *__at, _T *__value,
                                             _T *__result, int __order,
                                             int = 0) {
  __atomic_exchange(__at, __value, __result, __order);
}

template <class _T, class _V>
__HIPPARCOS_DEVICE bool
__nv_atomic_compare_exchange_n(_T *__at, _T *__expected, _V __value, bool,
                               int __success, int __failure, int = 0) {
  return __atomic_compare_exchange_n(__at, __expected, _T(__value), false,
                                     __success, __failure);
}

template <class _T>
__HIPPARCOS_DEVICE bool
__nv_atomic_compare_exchange(_T *__at, _T *__expected, _T *__value, bool,
                             int __success, int __failure, int = 0) {
  return __atomic_compare_exchange(__at, __expected, __value, false, __success,
                                   __failure);
}

__HIPPARCOS_DEVICE void __nv_atomic_thread_fence(int __order, int = 0) {
  __atomic_thread_fence(__order);
}
