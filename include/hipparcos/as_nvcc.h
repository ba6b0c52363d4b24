// What makes clang read a CUDA file more as nvcc does.
#pragma once
#pragma GCC system_header

// nvcc replaces such lambdas by placeholder types, of which libraries must
// beware. Here they are ordinary closures.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

// The rest serves the driver, when it reads again a file that clang refused.
namespace __hipparcos {

// Holds a __shared__ object whose constructor never runs.
template <class _Object> union __unconstructed {
  _Object __object;
  __attribute__((host, device)) __unconstructed() {}
  __attribute__((host, device)) ~__unconstructed() {}
};

// The parameter of a function that may be named, but never called.
template <class> struct __absent;

} // namespace __hipparcos

#ifdef __HIPPARCOS_ABSENT__
#define __HIPPARCOS_UNCALLABLE(name)                                           \
  template <class _Type> void name(__hipparcos::__absent<_Type> *) = delete;
__HIPPARCOS_ABSENT__(__HIPPARCOS_UNCALLABLE)
#endif

// For the device side only. nvcc chooses among overloads whatever their
// execution spaces, and a function with none is now compiled for the device.
#ifdef __HIPPARCOS_ANY_SPACE__
#pragma clang diagnostic ignored "-Wignored-attributes"
#undef __host__
#undef __device__
#define __host__
#define __device__ __attribute__((host, device))
#endif
