// The qualifiers of the device language. Those that place code or data mean
// nothing to a compiler of plain C or C++.
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__
#pragma GCC system_header

#if defined(__CUDA__) || defined(__HIP__)
#define __HIPPARCOS_DEVICE_LANGUAGE 1
#define __location__(place) __attribute__((place))
#else
#define __location__(place)
#endif

#ifndef __host__
#define __host__ __location__(host)
#endif
#ifndef __device__
#define __device__ __location__(device)
#endif
#ifndef __global__
#define __global__ __location__(global)
#endif
#ifndef __shared__
#define __shared__ __location__(shared)
#endif
#ifndef __constant__
#define __constant__ __location__(constant)
#endif

#if defined(__HIP__)
#define __managed__ __attribute__((managed))
// HIP's further arguments count AMD's waves, which no device here has.
#define __launch_bounds__(...)                                                 \
  __attribute__((launch_bounds(__hipparcos_first_bound(__VA_ARGS__))))
constexpr int __hipparcos_first_bound(int __threads, int = 0, int = 0) {
  return __threads;
}
#elif defined(__CUDA__)
// clang ignores `managed` in CUDA, but an annotation reaches the lowering, and
// a section the rewriting of the host side.
#ifdef __CUDA_ARCH__
#define __managed__ __attribute__((device, annotate("managed")))
#else
#define __managed__ __attribute__((device, section("__DATA,__managed")))
#endif
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __cluster_dims__(...)                                                  \
  __attribute__((annotate("cluster" __VA_OPT__(, ) __VA_ARGS__)))
#define __grid_constant__ __attribute__((grid_constant))
#else
#define __managed__
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#endif

#ifndef __grid_constant__
#define __grid_constant__
#endif
#define __inline_hint__
#define __maxnreg__(count)
#define __device_builtin__
#define __cudart_builtin__
#define __no_return__ __attribute__((noreturn))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#endif
#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#ifndef CUDART_CB
#define CUDART_CB
#endif

// The functions of these headers: for the device, and for host and device.
#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#define __HIPPARCOS_DEVICE __attribute__((device, always_inline)) inline
#define __HIPPARCOS_BOTH __attribute__((host, device, always_inline)) inline
#elif defined(__cplusplus)
#define __HIPPARCOS_BOTH inline
#else
#define __HIPPARCOS_BOTH static __inline__
#endif

#if defined(__CUDA_ARCH__) && defined(__CUDA__) ||                             \
    defined(__HIP_DEVICE_COMPILE__)
#define __HIPPARCOS_DEVICE_PASS 1
#endif

#endif
