// The types of elements, and the factors that calls are given.
#pragma once
#include "kernel.h"
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <type_traits>

#define BOTH __host__ __device__ inline

namespace maths {

// src/types.rs has its twin.
enum class Type : int {
  F32 = 0,
  F64 = 1,
  F16 = 2,
  I8 = 3,
  C32 = 4,
  C64 = 5,
  I32 = 10,
  BF16 = 14,
  I64 = 24
};

template <class R> struct alignas(2 * sizeof(R)) Complex {
  R re, im;

  Complex() = default;
  BOTH Complex(R re, R im = 0) : re(re), im(im) {}

  friend BOTH Complex operator+(Complex a, Complex b) {
    return {a.re + b.re, a.im + b.im};
  }
  friend BOTH Complex operator-(Complex a, Complex b) {
    return {a.re - b.re, a.im - b.im};
  }
  friend BOTH Complex operator-(Complex a) { return {-a.re, -a.im}; }
  friend BOTH Complex operator*(Complex a, Complex b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  }
  friend BOTH Complex operator*(R a, Complex b) { return {a * b.re, a * b.im}; }
  friend BOTH Complex operator*(Complex a, R b) { return b * a; }
  friend BOTH Complex operator/(Complex a, R b) { return {a.re / b, a.im / b}; }
  // Scaled first, so that no square overflows.
  friend BOTH Complex operator/(Complex a, Complex b) {
    const R scale = fmax(fabs(b.re), fabs(b.im));
    const Complex unit = Complex(b.re, -b.im) / scale;
    return a / scale * unit / (unit.re * unit.re + unit.im * unit.im);
  }
  BOTH void operator+=(Complex other) { *this = *this + other; }
  BOTH void operator-=(Complex other) { *this = *this - other; }
  friend BOTH bool operator==(Complex a, Complex b) {
    return a.re == b.re && a.im == b.im;
  }
  friend BOTH bool operator!=(Complex a, Complex b) { return !(a == b); }
};

// Stand for elements whose type is told at run time: those that are summed in
// `float`, and 8-bit integers that are summed in `int`.
struct Narrow;
struct Integer;

template <class T> struct Traits {
  using Value = T;
  using Real = T;
};
template <class R> struct Traits<Complex<R>> {
  using Value = Complex<R>;
  using Real = R;
};
template <> struct Traits<Narrow> : Traits<float> {};
template <> struct Traits<Integer> : Traits<int> {};
template <class T> using Value = typename Traits<T>::Value;
template <class T> using Real = typename Traits<T>::Real;
template <class T>
constexpr bool kIsComplex = !std::is_same_v<Value<T>, Real<T>>;
template <class T> constexpr bool kIsDouble = sizeof(Real<T>) == 8;

template <class R> BOTH R real(R x) { return x; }
template <class R> BOTH R real(Complex<R> x) { return x.re; }
template <class R> BOTH R imaginary(R) { return 0; }
template <class R> BOTH R imaginary(Complex<R> x) { return x.im; }
template <class R> BOTH R conjugate(R x) { return x; }
template <class R> BOTH Complex<R> conjugate(Complex<R> x) {
  return {x.re, -x.im};
}
template <class V> BOTH V conjugate_if(bool does, V x) {
  return does ? conjugate(x) : x;
}
template <class R> BOTH R magnitude(R x) { return fabs(x); }
template <class R> BOTH R magnitude(Complex<R> x) { return hypot(x.re, x.im); }
// What BLAS takes for a number's size when it sums or compares sizes.
template <class V> BOTH Real<V> taxicab(V x) {
  return fabs(real(x)) + fabs(imaginary(x));
}
template <class V> BOTH Real<V> square(V x) { return real(x * conjugate(x)); }
template <class V> BOTH bool is_zero(V x) { return x == V(0); }

template <class V> BOTH V make(Real<V> re, Real<V> im) {
  if constexpr (kIsComplex<V>)
    return {re, im};
  else
    return re;
}

// `sum + a * b`, in a form that becomes fused operations.
template <class R> BOTH R multiply_add(R a, R b, R sum) { return sum + a * b; }
template <class R>
BOTH Complex<R> multiply_add(Complex<R> a, Complex<R> b, Complex<R> sum) {
  return {sum.re + a.re * b.re - a.im * b.im,
          sum.im + a.re * b.im + a.im * b.re};
}

// The squares of numbers, summed in three ranges. Each is scaled so that it can
// neither overflow nor underflow.
template <class R> struct Squares {
  static constexpr R kLarge = sizeof(R) == 4 ? 0x1p40 : 0x1p450;
  static constexpr R kScale = sizeof(R) == 4 ? 0x1p90 : 0x1p600;
  R small, middle, large;

  __device__ static Squares of(R x) {
    const R size = fabs(x);
    const bool is_small = size < 1 / kLarge;
    const bool is_large = size > kLarge;
    const R scaled = x * (is_small ? kScale : is_large ? 1 / kScale : 1);
    const R square = scaled * scaled;
    return {is_small ? square : 0, is_small || is_large ? 0 : square,
            is_large ? square : 0};
  }
  __device__ static Squares of(Complex<R> x) { return of(x.re) + of(x.im); }
  __device__ Squares operator+(Squares other) const {
    return {small + other.small, middle + other.middle, large + other.large};
  }
  __device__ R root() const {
    if (middle != middle)
      return middle;
    return hypot(hypot(sqrt(small) / kScale, sqrt(middle)),
                 sqrt(large) * kScale);
  }
};

template <class T>
__device__ Value<T> load(const void *data, Type type, Index place) {
  if constexpr (std::is_same_v<T, Narrow>) {
    if (type == Type::F16)
      return static_cast<const __half *>(data)[place];
    if (type == Type::BF16)
      return static_cast<const __hip_bfloat16 *>(data)[place];
    return type == Type::I8 ? static_cast<const int8_t *>(data)[place]
                            : static_cast<const float *>(data)[place];
  } else if constexpr (std::is_same_v<T, Integer>) {
    return type == Type::I8 ? static_cast<const int8_t *>(data)[place]
                            : static_cast<const int *>(data)[place];
  } else {
    return static_cast<const T *>(data)[place];
  }
}

template <class T>
__device__ void store(void *data, Type type, Index place, Value<T> value) {
  if constexpr (std::is_same_v<T, Narrow>) {
    if (type == Type::F16)
      return void(static_cast<__half *>(data)[place] = __half(value));
    if (type == Type::BF16)
      return void(static_cast<__hip_bfloat16 *>(data)[place] =
                      __hip_bfloat16(value));
  }
  static_cast<Value<T> *>(data)[place] = value;
}

// An array of 32-bit or 64-bit integers.
struct Indices {
  void *data;
  Index is_wide;

  __device__ Index operator[](Index place) const {
    return is_wide ? static_cast<const int64_t *>(data)[place]
                   : static_cast<const int *>(data)[place];
  }
  __device__ void set(Index place, Index value) const {
    if (is_wide)
      static_cast<int64_t *>(data)[place] = value;
    else
      static_cast<int *>(data)[place] = int(value);
  }
};

// src/scalar.rs has its twin.
struct Scalar {
  enum : Index { kConjugated = 1, kGate = 2 };

  // As bits, since a device may have no doubles.
  uint64_t doubles[2];
  float floats[2];
  const void *pointer;
  int integer;
  Type stored_as;
  Index flags;

  template <class T> __device__ Value<T> get() const {
    const Value<T> value = pointer ? from_device<T>() : from_host<Value<T>>();
    if (flags & kGate)
      return is_zero(value) ? 0 : -1;
    return conjugate_if(flags & kConjugated, value);
  }

  template <class T> __device__ Value<T> from_device() const {
    if constexpr (kIsComplex<T>)
      if (stored_as != Type::C32 && stored_as != Type::C64)
        return *static_cast<const Real<T> *>(pointer);
    if constexpr (std::is_same_v<T, float>)
      return load<Narrow>(pointer, stored_as, 0);
    return load<T>(pointer, stored_as, 0);
  }

  template <class V> BOTH V from_host() const {
    if constexpr (std::is_same_v<V, int>)
      return integer;
    else if constexpr (kIsDouble<V>)
      return make<V>(__builtin_bit_cast(double, doubles[0]),
                     __builtin_bit_cast(double, doubles[1]));
    else
      return make<V>(floats[0], floats[1]);
  }
};

} // namespace maths
