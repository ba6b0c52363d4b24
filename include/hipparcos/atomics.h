// Atomic functions. All are relaxed, and each comes in three scopes: the plain
// name for the device, and the suffixes _block and _system.
#pragma once
#pragma GCC system_header

#include "scopes.h"
#include "traits.h"

namespace __hipparcos {

template <class _Scope> struct __atomic {
#define __HIPPARCOS_ATOMIC_BUILTIN(name, builtin)                              \
  template <class _Value>                                                      \
  static __HIPPARCOS_DEVICE _Value name(_Value *__address, _Value __value) {   \
    return builtin(__address, __value, __ATOMIC_RELAXED);                      \
  }
  __HIPPARCOS_ATOMIC_BUILTIN(__add, __atomic_fetch_add)
  __HIPPARCOS_ATOMIC_BUILTIN(__subtract, __atomic_fetch_sub)
  __HIPPARCOS_ATOMIC_BUILTIN(__minimum, __atomic_fetch_min)
  __HIPPARCOS_ATOMIC_BUILTIN(__maximum, __atomic_fetch_max)
  __HIPPARCOS_ATOMIC_BUILTIN(__bit_and, __atomic_fetch_and)
  __HIPPARCOS_ATOMIC_BUILTIN(__bit_or, __atomic_fetch_or)
  __HIPPARCOS_ATOMIC_BUILTIN(__bit_xor, __atomic_fetch_xor)

  template <class _Value>
  static __HIPPARCOS_DEVICE _Value __exchange(_Value *__address,
                                              _Value __value) {
    typedef __unsigned_of<sizeof(_Value)> _Bits;
    return __bit_cast<_Value>(__atomic_exchange_n(
        (_Bits *)__address, __bit_cast<_Bits>(__value), __ATOMIC_RELAXED));
  }

  template <class _Value>
  static __HIPPARCOS_DEVICE _Value __compare_and_swap(_Value *__address,
                                                      _Value __expected,
                                                      _Value __value) {
    typedef __unsigned_of<sizeof(_Value)> _Bits;
    _Bits __seen = __bit_cast<_Bits>(__expected);
    __atomic_compare_exchange_n((_Bits *)__address, &__seen,
                                __bit_cast<_Bits>(__value), false,
                                __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return __bit_cast<_Value>(__seen);
  }

  // Replaces the value by `__next(value)`, and returns the one it replaced.
  template <class _Value, class _Next>
  static __HIPPARCOS_DEVICE _Value __update(_Value *__address, _Next __next) {
    typedef __unsigned_of<sizeof(_Value)> _Bits;
    _Bits __seen = __atomic_load_n((_Bits *)__address, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(
        (_Bits *)__address, &__seen,
        __bit_cast<_Bits>(_Value(__next(__bit_cast<_Value>(__seen)))), false,
        __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
    return __bit_cast<_Value>(__seen);
  }

  // NVPTX's built-ins give LLVM's own uinc_wrap and udec_wrap.
  static __HIPPARCOS_DEVICE unsigned __increment(unsigned *__address,
                                                 unsigned __limit) {
#if __has_builtin(__nvvm_atom_inc_gen_ui)
    return __nvvm_atom_inc_gen_ui(__address, __limit);
#else
    return __update(__address, [=](unsigned __old) {
      return __old >= __limit ? 0 : __old + 1;
    });
#endif
  }

  static __HIPPARCOS_DEVICE unsigned __decrement(unsigned *__address,
                                                 unsigned __limit) {
#if __has_builtin(__nvvm_atom_inc_gen_ui)
    return __nvvm_atom_dec_gen_ui(__address, __limit);
#else
    return __update(__address, [=](unsigned __old) {
      return __old == 0 || __old > __limit ? __limit : __old - 1;
    });
#endif
  }
};

} // namespace __hipparcos

#define __HIPPARCOS_IN_EACH_SCOPE(define, name, ...)                           \
  define(name, __hipparcos_device_scope, __VA_ARGS__)                          \
      define(name##_block, __hipparcos_block_scope, __VA_ARGS__)               \
          define(name##_system, __hipparcos_system_scope, __VA_ARGS__)

#define __HIPPARCOS_ATOMIC_IN(name, scope, operation, type)                    \
  __HIPPARCOS_DEVICE type name(type *__address, type __value) {                \
    return __hipparcos::__atomic<scope>::operation(__address, __value);        \
  }
#define __HIPPARCOS_ATOMIC(name, operation, type)                              \
  __HIPPARCOS_IN_EACH_SCOPE(__HIPPARCOS_ATOMIC_IN, name, operation, type)

#define __HIPPARCOS_ATOMIC_CAS_IN(name, scope, type)                           \
  __HIPPARCOS_DEVICE type name(type *__address, type __expected,               \
                               type __value) {                                 \
    return __hipparcos::__atomic<scope>::__compare_and_swap(                   \
        __address, __expected, __value);                                       \
  }
#define __HIPPARCOS_ATOMIC_CAS(type)                                           \
  __HIPPARCOS_IN_EACH_SCOPE(__HIPPARCOS_ATOMIC_CAS_IN, atomicCAS, type)

#define __HIPPARCOS_ATOMIC_MIN_MAX(type)                                       \
  __HIPPARCOS_ATOMIC(atomicMin, __minimum, type)                               \
  __HIPPARCOS_ATOMIC(atomicMax, __maximum, type)
#define __HIPPARCOS_ATOMIC_BITWISE(type)                                       \
  __HIPPARCOS_ATOMIC(atomicAnd, __bit_and, type)                               \
  __HIPPARCOS_ATOMIC(atomicOr, __bit_or, type)                                 \
  __HIPPARCOS_ATOMIC(atomicXor, __bit_xor, type)
#define __HIPPARCOS_INTEGER_ATOMICS(type)                                      \
  __HIPPARCOS_ATOMIC(atomicAdd, __add, type)                                   \
  __HIPPARCOS_ATOMIC(atomicExch, __exchange, type)                             \
  __HIPPARCOS_ATOMIC_CAS(type)                                                 \
  __HIPPARCOS_ATOMIC_MIN_MAX(type)                                             \
  __HIPPARCOS_ATOMIC_BITWISE(type)

// Each dialect gets only its own overloads, as programs define the others.
// clang-format off
__HIPPARCOS_INTEGER_ATOMICS(int)
__HIPPARCOS_INTEGER_ATOMICS(unsigned)
__HIPPARCOS_INTEGER_ATOMICS(unsigned long long)
__HIPPARCOS_ATOMIC_MIN_MAX(long long)
__HIPPARCOS_ATOMIC_BITWISE(long long)
__HIPPARCOS_ATOMIC_CAS(unsigned short)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, int)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, unsigned)
__HIPPARCOS_ATOMIC(atomicInc, __increment, unsigned)
__HIPPARCOS_ATOMIC(atomicDec, __decrement, unsigned)
__HIPPARCOS_ATOMIC(atomicAdd, __add, float)
__HIPPARCOS_ATOMIC(atomicAdd, __add, double)
__HIPPARCOS_ATOMIC(atomicExch, __exchange, float)

#ifdef __HIP__
__HIPPARCOS_INTEGER_ATOMICS(unsigned long)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, unsigned long)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, unsigned long long)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, float)
__HIPPARCOS_ATOMIC(atomicSub, __subtract, double)
__HIPPARCOS_ATOMIC(atomicExch, __exchange, double)
__HIPPARCOS_ATOMIC_CAS(float)
__HIPPARCOS_ATOMIC_CAS(double)
__HIPPARCOS_ATOMIC_MIN_MAX(float)
__HIPPARCOS_ATOMIC_MIN_MAX(double)

// AMD's hardware offers a fast and a safe form; one form here is both.
#define __HIPPARCOS_ATOMIC_AMD(prefix, type)                                   \
  __HIPPARCOS_ATOMIC_IN(prefix##AtomicAdd, __hipparcos_device_scope, __add, type) \
  __HIPPARCOS_ATOMIC_IN(prefix##AtomicMin, __hipparcos_device_scope, __minimum, type) \
  __HIPPARCOS_ATOMIC_IN(prefix##AtomicMax, __hipparcos_device_scope, __maximum, type)
__HIPPARCOS_ATOMIC_AMD(safe, float)
__HIPPARCOS_ATOMIC_AMD(safe, double)
__HIPPARCOS_ATOMIC_AMD(unsafe, float)
__HIPPARCOS_ATOMIC_AMD(unsafe, double)
// clang-format on

__HIPPARCOS_DEVICE void atomicAddNoRet(float *__address, float __value) {
  atomicAdd(__address, __value);
}
#endif
