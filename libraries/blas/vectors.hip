// Level 1.
#include "reduce.h"
#include "rotations.h"
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace blas {
namespace {

// Calls `body` with the vectors' elements, compiled apart for the usual step.
template <class X, class Y, class Body>
Status with(int64_t n, Vector<X> x, Vector<Y> y, Body body) {
  if (n > 0 && !(x.data && y.data && is_addressable(n, x.step) &&
                 is_addressable(n, y.step)))
    return Status::InvalidValue;
  if (x.step == 1 && y.step == 1)
    return body(Elements<X, true>(x, n), Elements<Y, true>(y, n));
  return body(Elements<X, false>(x, n), Elements<Y, false>(y, n));
}

// The routines of one vector do nothing when its step is not positive.
template <class X, class Body> Status with(int64_t n, Vector<X> x, Body body) {
  const int64_t count = x.step > 0 ? n : 0;
  return with(count, x, x,
              [=](auto elements, auto) { return body(count, elements); });
}

// The first largest key.
template <class T> struct Peak {
  T key;
  int64_t index;
  __device__ Peak operator+(Peak other) const {
    const bool wins =
        other.key > key || (other.key == key && other.index < index);
    return index == 0 || (other.index != 0 && wins) ? other : *this;
  }
  __device__ explicit operator int() const { return index; }
  __device__ explicit operator int64_t() const { return index; }
};

// Squares are summed in three ranges, each scaled so that it can neither
// overflow nor underflow.
template <class T> struct Squares {
  static constexpr T kLarge = sizeof(T) == 4 ? 0x1p40 : 0x1p450;
  static constexpr T kScale = sizeof(T) == 4 ? 0x1p90 : 0x1p600;
  T small, middle, large;

  __device__ static Squares of(T x) {
    const bool is_small = fabs(x)<1 / kLarge, is_large = fabs(x)> kLarge;
    const T scaled = x * (is_small   ? kScale
                          : is_large ? 1 / kScale
                                     : 1),
            square = scaled * scaled;
    return {is_small ? square : 0, is_small || is_large ? 0 : square,
            is_large ? square : 0};
  }
  __device__ Squares operator+(Squares other) const {
    return {small + other.small, middle + other.middle, large + other.large};
  }
  __device__ explicit operator T() const {
    if (middle != middle)
      return middle;
    return hypot(hypot(sqrt(small) / kScale, sqrt(middle)),
                 sqrt(large) * kScale);
  }
};

template <class T, class Sum>
Status dot_as(Handle &handle, int64_t n, Vector<const T> x, Vector<const T> y,
              T *result) {
  return with(n, x, y, [&](auto x, auto y) {
    return reduce<Sum>(handle, n, result, [=] __device__(int64_t i) {
      return Sum(x[i]) * Sum(y[i]);
    });
  });
}

template <class T, class Sum>
Status dot_untyped(Handle &handle, int64_t n, Vector<const void> x,
                   Vector<const void> y, void *result) {
  const auto typed = [](Vector<const void> vector) {
    return Vector<const T>{static_cast<const T *>(vector.data), vector.step};
  };
  return dot_as<T, Sum>(handle, n, typed(x), typed(y),
                        static_cast<T *>(result));
}

// Runs `body` where the pointer mode says that its scalars are.
template <class Body> Status on_scalars(const Handle &handle, Body body) {
  if (handle.on_device)
    return for_each(handle, 1, [=] __device__(int64_t) { body(); });
  body();
  return Status::Success;
}

} // namespace

template <class T>
Status Vectors<T>::extreme(Handle &handle, int64_t n, In x, bool largest,
                           void *index, int bytes) {
  const T sign = largest ? 1 : -1;
  return with(n, x, [&](int64_t n, auto x) {
    const auto peak = [=] __device__(int64_t i) {
      return Peak<T>{sign * fabs(x[i]), i + 1};
    };
    return bytes == 4
               ? reduce<Peak<T>>(handle, n, static_cast<int *>(index), peak)
               : reduce<Peak<T>>(handle, n, static_cast<int64_t *>(index),
                                 peak);
  });
}

template <class T>
Status Vectors<T>::asum(Handle &handle, int64_t n, In x, T *result) {
  return with(n, x, [&](int64_t n, auto x) {
    return reduce<T>(handle, n, result,
                     [=] __device__(int64_t i) { return fabs(x[i]); });
  });
}

template <class T>
Status Vectors<T>::nrm2(Handle &handle, int64_t n, In x, T *result) {
  return with(n, x, [&](int64_t n, auto x) {
    return reduce<Squares<T>>(handle, n, result, [=] __device__(int64_t i) {
      return Squares<T>::of(x[i]);
    });
  });
}

template <class T>
Status Vectors<T>::dot(Handle &handle, int64_t n, In x, In y, T *result) {
  return dot_as<T, T>(handle, n, x, y, result);
}

template <class T>
Status Vectors<T>::axpy(Handle &handle, int64_t n, const T *alpha, In x,
                        Out y) {
  if (!alpha)
    return Status::InvalidValue;
  const Scalar<T> factor(handle, alpha);
  return with(n, x, y, [&](auto x, auto y) {
    return for_each(handle, n, [=] __device__(int64_t i) {
      if (factor() != 0)
        y[i] += factor() * x[i];
    });
  });
}

template <class T>
Status Vectors<T>::copy(Handle &handle, int64_t n, In x, Out y) {
  return with(n, x, y, [&](auto x, auto y) {
    return for_each(handle, n, [=] __device__(int64_t i) { y[i] = x[i]; });
  });
}

template <class T>
Status Vectors<T>::swap(Handle &handle, int64_t n, Out x, Out y) {
  return with(n, x, y, [&](auto x, auto y) {
    return for_each(handle, n, [=] __device__(int64_t i) {
      const T first = x[i];
      x[i] = y[i];
      y[i] = first;
    });
  });
}

template <class T>
Status Vectors<T>::scal(Handle &handle, int64_t n, const T *alpha, Out x) {
  if (!alpha)
    return Status::InvalidValue;
  const Scalar<T> factor(handle, alpha);
  return with(n, x, [&](int64_t n, auto x) {
    return for_each(handle, n, [=] __device__(int64_t i) { x[i] *= factor(); });
  });
}

template <class T>
Status Vectors<T>::rot(Handle &handle, int64_t n, Out x, Out y, const T *cosine,
                       const T *sine) {
  if (!cosine || !sine)
    return Status::InvalidValue;
  const Scalar<T> c(handle, cosine), s(handle, sine);
  return with(n, x, y, [&](auto x, auto y) {
    return for_each(handle, n, [=] __device__(int64_t i) {
      const T first = x[i], second = y[i];
      x[i] = c() * first + s() * second;
      y[i] = c() * second - s() * first;
    });
  });
}

template <class T>
Status Vectors<T>::rotm(Handle &handle, int64_t n, Out x, Out y,
                        const T *parameters) {
  if (!parameters)
    return Status::InvalidValue;
  const Scalar<Transform<T>> given(
      handle, reinterpret_cast<const Transform<T> *>(parameters));
  return with(n, x, y, [&](auto x, auto y) {
    return for_each(handle, n,
                    [=] __device__(int64_t i) { given().apply(x[i], y[i]); });
  });
}

template <class T>
Status Vectors<T>::rotg(Handle &handle, T *a, T *b, T *cosine, T *sine) {
  if (!a || !b || !cosine || !sine)
    return Status::InvalidValue;
  return on_scalars(handle, [=] __host__ __device__() {
    find_rotation(*a, *b, *cosine, *sine);
  });
}

template <class T>
Status Vectors<T>::rotmg(Handle &handle, T *d1, T *d2, T *x1, const T *y1,
                         T *parameters) {
  if (!d1 || !d2 || !x1 || !y1 || !parameters)
    return Status::InvalidValue;
  return on_scalars(handle, [=] __host__ __device__() {
    *reinterpret_cast<Transform<T> *>(parameters) =
        find_transform(*d1, *d2, *x1, *y1);
  });
}

Status dot(Handle &handle, int64_t n, Type type, Vector<const void> x,
           Vector<const void> y, void *result) {
  switch (type) {
  case Type::Half:
    return dot_untyped<__half, float>(handle, n, x, y, result);
  case Type::BFloat:
    return dot_untyped<__hip_bfloat16, float>(handle, n, x, y, result);
  case Type::Float:
    return dot_untyped<float, float>(handle, n, x, y, result);
  case Type::Double:
    return dot_untyped<double, double>(handle, n, x, y, result);
  default:
    return Status::NotSupported;
  }
}

template struct Vectors<float>;
template struct Vectors<double>;

} // namespace blas
