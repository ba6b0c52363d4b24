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

// NVRTC has these built in.
#if defined(__CUDA__) && !defined(__HIP__)
#ifndef __HIPPARCOS_WITHOUT_MOVE_FORWARD__
// In a namespace of their own, they give way to a program's.
namespace __hipparcos_std {
template <class _Type>
constexpr __remove_reference_t(_Type) &&move(_Type &&__value) noexcept {
  return static_cast<__remove_reference_t(_Type) &&>(__value);
}
template <class _Type> struct __given {
  typedef __remove_reference_t(_Type) __type;
};
template <class _Type>
constexpr _Type &&forward(typename __given<_Type>::__type &__value) noexcept {
  return static_cast<_Type &&>(__value);
}
template <class _Type>
constexpr _Type &&forward(typename __given<_Type>::__type &&__value) noexcept {
  return static_cast<_Type &&>(__value);
}
} // namespace __hipparcos_std
namespace std {
using namespace __hipparcos_std;
}
#endif

#ifndef __HIPPARCOS_WITHOUT_INITIALIZER_LIST__
// The guard of libstdc++'s header, which a program may include as well.
#define _INITIALIZER_LIST
namespace std {
template <class _Element> class initializer_list {
  const _Element *__first = nullptr;
  ::size_t __count = 0;

public:
  typedef _Element value_type;
  typedef const _Element &reference, &const_reference;
  typedef const _Element *iterator, *const_iterator;
  typedef ::size_t size_type;

  constexpr initializer_list() noexcept {}
  constexpr size_type size() const noexcept { return __count; }
  constexpr iterator begin() const noexcept { return __first; }
  constexpr iterator end() const noexcept { return __first + __count; }
};
} // namespace std
#endif
#endif
