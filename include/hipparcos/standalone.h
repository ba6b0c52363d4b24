// What the standard headers give other programs, for run-time compilation,
// which cannot count on them.
#pragma once
#pragma GCC system_header

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;

// Programs written for NVRTC supply these names themselves: as macros, or as
// typedefs, in which the 64-bit ones are often `long long`.
#ifndef int8_t
typedef signed char int8_t;
#endif
#ifndef uint8_t
typedef unsigned char uint8_t;
#endif
#ifndef int16_t
typedef short int16_t;
#endif
#ifndef uint16_t
typedef unsigned short uint16_t;
#endif
#ifndef int32_t
typedef int int32_t;
#endif
#ifndef uint32_t
typedef unsigned uint32_t;
#endif
#if defined(__HIP__) && !defined(int64_t)
typedef __INT64_TYPE__ int64_t;
#endif
#if defined(__HIP__) && !defined(uint64_t)
typedef __UINT64_TYPE__ uint64_t;
#endif

#ifndef NULL
#define NULL __null
#endif
#ifndef offsetof
#define offsetof(type, member) __builtin_offsetof(type, member)
#endif
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...)                                                            \
  ((__VA_ARGS__)                                                               \
       ? (void)0                                                               \
       : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif
