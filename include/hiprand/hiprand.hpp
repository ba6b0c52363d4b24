// hipRAND's C++ interface: the pseudo-random engines, and the distributions but
// Poisson's.
#pragma once
#pragma GCC system_header

#include "hiprand_kernel.h"

#include <exception>
#include <string>

namespace hiprand_cpp {

class error : public std::exception {
  hiprandStatus_t __status;
  std::string __text;

public:
  typedef hiprandStatus_t error_type;

  explicit error(error_type __code)
      : __status(__code), __text(to_string(__code)) {}
  error_type error_code() const noexcept { return __status; }
  std::string error_string() const { return __text; }
  const char *what() const noexcept override { return __text.c_str(); }
  static std::string to_string(error_type __code) {
    return "hipRAND's status " + std::to_string(int(__code));
  }
};

inline void __check(hiprandStatus_t __status) {
  if (__status != HIPRAND_STATUS_SUCCESS)
    throw error(__status);
}

template <hiprandRngType_t _Type, unsigned long long _Seed> class __engine {
public:
  typedef unsigned result_type;
  typedef unsigned long long seed_type, offset_type;
  typedef hiprandOrdering_t order_type;
  static constexpr seed_type default_seed = _Seed;

  explicit __engine(seed_type __seed = _Seed, offset_type __offset = 0,
                    order_type __order = HIPRAND_ORDERING_PSEUDO_DEFAULT) {
    __check(hiprandCreateGenerator(&__owner.__generator, _Type));
    seed(__seed), offset(__offset), order(__order);
  }

  void seed(seed_type __value) {
    __check(hiprandSetPseudoRandomGeneratorSeed(__handle(), __value));
  }
  void offset(offset_type __value) {
    __check(hiprandSetGeneratorOffset(__handle(), __value));
  }
  void order(order_type __value) {
    __check(hiprandSetGeneratorOrdering(__handle(), __value));
  }
  void stream(hipStream_t __value) {
    __check(hiprandSetStream(__handle(), __value));
  }
  void operator()(result_type *__to, size_t __count) {
    __check(hiprandGenerate(__handle(), __to, __count));
  }
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~0u; }
  static constexpr hiprandRngType_t type() { return _Type; }

  hiprandGenerator_t __handle() const { return __owner.__generator; }

private:
  struct __ownership {
    hiprandGenerator_t __generator = nullptr;
    __ownership() = default;
    __ownership(const __ownership &) = delete;
    __ownership &operator=(const __ownership &) = delete;
    ~__ownership() { hiprandDestroyGenerator(__generator); }
  } __owner;
};

template <unsigned long long _Seed = 0>
using xorwow_engine = __engine<HIPRAND_RNG_PSEUDO_XORWOW, _Seed>;
template <unsigned long long _Seed = 0>
using philox4x32_10_engine = __engine<HIPRAND_RNG_PSEUDO_PHILOX4_32_10, _Seed>;
template <unsigned long long _Seed = 0>
using mrg32k3a_engine = __engine<HIPRAND_RNG_PSEUDO_MRG32K3A, _Seed>;
typedef xorwow_engine<> xorwow, default_random_engine;
typedef philox4x32_10_engine<> philox4x32_10;
typedef mrg32k3a_engine<> mrg32k3a;

template <class _Word = unsigned> struct uniform_int_distribution {
  typedef _Word result_type;
  template <class _Engine>
  void operator()(_Engine &__source, _Word *__to, size_t __count) {
    __source(__to, __count);
  }
};

template <class _Real = float> struct uniform_real_distribution {
  typedef _Real result_type;
  template <class _Engine>
  void operator()(_Engine &__source, float *__to, size_t __count) {
    __check(hiprandGenerateUniform(__source.__handle(), __to, __count));
  }
  template <class _Engine>
  void operator()(_Engine &__source, double *__to, size_t __count) {
    __check(hiprandGenerateUniformDouble(__source.__handle(), __to, __count));
  }
};

#define __HIPPARCOS_BELL(name, call, centre, width)                            \
  template <class _Real = float> class name {                                  \
    _Real __centre, __width;                                                   \
                                                                               \
  public:                                                                      \
    typedef _Real result_type;                                                 \
    explicit name(_Real __centre = 0, _Real __width = 1)                       \
        : __centre(__centre), __width(__width) {}                              \
    _Real centre() const { return __centre; }                                  \
    _Real width() const { return __width; }                                    \
    template <class _Engine>                                                   \
    void operator()(_Engine &__source, float *__to, size_t __count) {          \
      __check(call(__source.__handle(), __to, __count, __centre, __width));    \
    }                                                                          \
    template <class _Engine>                                                   \
    void operator()(_Engine &__source, double *__to, size_t __count) {         \
      __check(call##Double(__source.__handle(), __to, __count, __centre,       \
                           __width));                                          \
    }                                                                          \
  }
__HIPPARCOS_BELL(normal_distribution, hiprandGenerateNormal, mean, stddev);
__HIPPARCOS_BELL(lognormal_distribution, hiprandGenerateLogNormal, m, s);

inline int version() { return HIPRAND_VERSION; }

} // namespace hiprand_cpp
