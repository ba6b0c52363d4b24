// The parts of the C library that device code may call, maths aside.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"
#include "primitives.h"

extern "C" {
// The device library defines these; clang turns printf into vprintf.
__device__ int printf(const char *, ...);
__device__ void *malloc(__SIZE_TYPE__) __attribute__((nothrow, malloc));
__device__ void free(void *) __attribute__((nothrow));
__device__ __attribute__((noreturn)) void
__assertfail(const char *__condition, const char *__file, unsigned __line,
             const char *__function, __SIZE_TYPE__ __character_size);
}

static __HIPPARCOS_DEVICE __attribute__((noreturn)) void __trap() {
  __hipparcos_fail(1);
}
// With no debugger to stop in, a breakpoint fails the launch.
static __HIPPARCOS_DEVICE void __brkpt() { __trap(); }
static __HIPPARCOS_DEVICE __attribute__((noreturn)) void abort() { __trap(); }

// What the C library's `assert` expands to: in glibc and musl, and on macOS.
// As a template it can stand beside libcu++'s declaration for both sides.
template <class = void>
static __HIPPARCOS_DEVICE __attribute__((noreturn)) void
__assert_fail(const char *__condition, const char *__file, unsigned __line,
              const char *__function) {
  __assertfail(__condition, __file, __line, __function, 1);
}
static __HIPPARCOS_DEVICE __attribute__((noreturn)) void
__assert_rtn(const char *__function, const char *__file, int __line,
             const char *__condition) {
  __assertfail(__condition, __file, __line, __function, 1);
}

static __HIPPARCOS_DEVICE void *memcpy(void *__to, const void *__from,
                                       __SIZE_TYPE__ __bytes) {
  return __builtin_memcpy(__to, __from, __bytes);
}
static __HIPPARCOS_DEVICE void *memset(void *__to, int __value,
                                       __SIZE_TYPE__ __bytes) {
  return __builtin_memset(__to, __value, __bytes);
}

static __HIPPARCOS_DEVICE long clock() { return __hipparcos_clock(); }
__HIPPARCOS_DEVICE long long clock64() { return __hipparcos_clock(); }
