// What only device code can do with a 16-bit floating-point type and its pair.
// Part of float16.h, which lists the parameters.
#pragma GCC system_header

#define __HIPPARCOS_IN_FLOAT(name, value)                                      \
  __HIPPARCOS_WEAK_DEVICE __HIPPARCOS_ONE h##name(__HIPPARCOS_ONE __narrow) {  \
    const float __a = __narrow.__to_float();                                   \
    return __narrow.__of(value);                                               \
  }                                                                            \
  __HIPPARCOS_WEAK_DEVICE __HIPPARCOS_PAIR h2##name(__HIPPARCOS_PAIR __a) {    \
    return {h##name<>(__a.x), h##name<>(__a.y)};                               \
  }

__HIPPARCOS_IN_FLOAT(ceil, ceilf(__a))
__HIPPARCOS_IN_FLOAT(floor, floorf(__a))
__HIPPARCOS_IN_FLOAT(rint, rintf(__a))
__HIPPARCOS_IN_FLOAT(trunc, truncf(__a))
__HIPPARCOS_IN_FLOAT(rcp, 1.0f / __a)
__HIPPARCOS_IN_FLOAT(sqrt, sqrtf(__a))
__HIPPARCOS_IN_FLOAT(rsqrt, rsqrtf(__a))
__HIPPARCOS_IN_FLOAT(exp, expf(__a))
__HIPPARCOS_IN_FLOAT(exp2, exp2f(__a))
__HIPPARCOS_IN_FLOAT(exp10, exp10f(__a))
__HIPPARCOS_IN_FLOAT(log, logf(__a))
__HIPPARCOS_IN_FLOAT(log2, log2f(__a))
__HIPPARCOS_IN_FLOAT(log10, log10f(__a))
__HIPPARCOS_IN_FLOAT(sin, sinf(__a))
__HIPPARCOS_IN_FLOAT(cos, cosf(__a))
__HIPPARCOS_IN_FLOAT(tanh, tanhf(__a))
__HIPPARCOS_IN_FLOAT(tanh_approx, __tanhf(__a))

__HIPPARCOS_SHUFFLES(__HIPPARCOS_ONE)
__HIPPARCOS_SHUFFLES(__HIPPARCOS_PAIR)

#define __HIPPARCOS_ATOMIC_SUM(name, type, sum)                                \
  __HIPPARCOS_WEAK_DEVICE type name(type *__address, type __value) {           \
    return __hipparcos::__atomic<__hipparcos_device_scope>::__update(          \
        __address, [=](type __old) { return sum(__old, __value); });           \
  }

__HIPPARCOS_ATOMIC_SUM(atomicAdd, __HIPPARCOS_ONE, __hadd_rn)
__HIPPARCOS_ATOMIC_SUM(atomicAdd, __HIPPARCOS_PAIR, __hadd2_rn)
#ifdef __HIP__
__HIPPARCOS_ATOMIC_SUM(unsafeAtomicAdd, __HIPPARCOS_ONE, __hadd_rn)
__HIPPARCOS_ATOMIC_SUM(unsafeAtomicAdd, __HIPPARCOS_PAIR, __hadd2_rn)
#endif
