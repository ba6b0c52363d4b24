// Matrix fragments, spread over a warp as the native tile products take them.
//
// A tile has lines (the rows of A, the columns of B) and a depth. Lane `4g + t`
// holds parts of lines g and g + 8, and t picks the part.
#pragma once
#pragma GCC system_header

#include "bfloat16.h"
#include "half.h"

namespace __hipparcos {
namespace __matrix {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}

// Reads a vector operand from the elements that fill it.
struct __operand {
  const void *__elements;
  template <class _Vector> __HIPPARCOS_DEVICE _Vector __as() const {
    _Vector __vector;
    __builtin_memcpy(&__vector, __elements, sizeof __vector);
    return __vector;
  }
};

// The native product for an element type: a first operand of `__tall` lines and
// a second of 8, both `__depth` deep.
template <class _Element> struct __product;

#define __HIPPARCOS_PRODUCT(element, stored, sum, tall, depth, native, first,  \
                            second, sums)                                      \
  template <> struct __product<element> {                                      \
    typedef stored __stored;                                                   \
    typedef sum __sum;                                                         \
    static constexpr int __tall = tall, __depth = depth;                       \
    static __HIPPARCOS_DEVICE void __add(__operand __a, __operand __b,         \
                                         sum *__c) {                           \
      const sums __result = __hipparcos_native_mma_##native(                   \
          __a.__as<first>(), __b.__as<second>(), __operand{__c}.__as<sums>()); \
      __builtin_memcpy(__c, &__result, sizeof __result);                       \
    }                                                                          \
  }
__HIPPARCOS_PRODUCT(__half, __half, float, 16, 16, f16, __hipparcos_words4,
                    __hipparcos_words2, __hipparcos_floats4);
__HIPPARCOS_PRODUCT(__hipparcos_bfloat16, __hipparcos_bfloat16, float, 16, 16,
                    bf16, __hipparcos_words4, __hipparcos_words2,
                    __hipparcos_floats4);
__HIPPARCOS_PRODUCT(precision::tf32, float, float, 16, 8, tf32,
                    __hipparcos_words4, __hipparcos_words2,
                    __hipparcos_floats4);
__HIPPARCOS_PRODUCT(signed char, signed char, int, 16, 16, s8,
                    __hipparcos_words2, unsigned, __hipparcos_ints4);
__HIPPARCOS_PRODUCT(unsigned char, unsigned char, int, 16, 16, u8,
                    __hipparcos_words2, unsigned, __hipparcos_ints4);
__HIPPARCOS_PRODUCT(double, double, double, 8, 4, f64, double, double,
                    __hipparcos_doubles2);

struct __place {
  int __row, __column;
};

// A result of 8 rows is too short for a tile of 16, so it is computed as its
// transpose, with B as the first operand.
__HIPPARCOS_BOTH constexpr bool __is_transposed(int __rows, int __tall) {
  return __rows < __tall;
}

// Where each element of a lane's fragment lies in the matrix.
template <class _Use, int _Rows, int _Columns, int _Depth, class _Element>
struct __spread {
  typedef __product<_Element> _Product;
  typedef typename _Product::__stored __stored;
  static constexpr bool __is_a = __is_same(_Use, matrix_a);
  static constexpr int __tile_lines =
      __is_a != __is_transposed(_Rows, _Product::__tall) ? _Product::__tall : 8;
  static constexpr int __per_tile = __tile_lines * _Product::__depth / 32;
  static constexpr int __lines = __is_a ? _Rows : _Columns;
  static constexpr int __count = __lines * _Depth / 32;
  static constexpr int __steps = _Depth / _Product::__depth;
  static_assert(__lines % __tile_lines == 0 && _Depth % _Product::__depth == 0,
                "no matrix fragment has this shape and element type");

  static __HIPPARCOS_DEVICE __place __locate(int __index) {
    constexpr int __packed = sizeof(__stored) < 4 ? 4 / sizeof(__stored) : 1;
    constexpr int __halves = __tile_lines / 8;
    const int __tile = __index / __per_tile,
              __word = __index % __per_tile / __packed;
    const int __lane = __hipparcos_lane();
    const int __line =
        __tile / __steps * __tile_lines + __word % __halves * 8 + __lane / 4;
    const int __deep = __tile % __steps * _Product::__depth +
                       (__word / __halves * 4 + __lane % 4) * __packed +
                       __index % __packed;
    return __is_a ? __place{__line, __deep} : __place{__deep, __line};
  }
};

template <int _Rows, int _Columns, int _Depth, class _Element>
struct __spread<accumulator, _Rows, _Columns, _Depth, _Element> {
  typedef _Element __stored;
  static constexpr int __tall = sizeof(_Element) == 8 ? 8 : 16;
  static constexpr bool __transposed = __is_transposed(_Rows, __tall);
  static constexpr int __per_tile = __tall / 4;
  static constexpr int __tiles_across = (__transposed ? _Rows : _Columns) / 8;
  static constexpr int __count = _Rows * _Columns / 32;

  static __HIPPARCOS_DEVICE __place __locate(int __index) {
    const int __tile = __index / __per_tile, __lane = __hipparcos_lane();
    const int __down = __tile / __tiles_across * __tall +
                       __index % __per_tile / 2 * 8 + __lane / 4;
    const int __across =
        __tile % __tiles_across * 8 + __lane % 4 * 2 + __index % 2;
    return __transposed ? __place{__across, __down} : __place{__down, __across};
  }
};

template <class _Use, int _Rows, int _Columns, int _Depth, class _Element,
          class _Layout = void>
struct fragment {
  typedef __spread<_Use, _Rows, _Columns, _Depth, _Element> _Spread;
  typedef _Element element_type;
  typedef typename _Spread::__stored storage_element_type;
  enum { num_elements = _Spread::__count, num_storage_elements = num_elements };
  static constexpr bool __has_layout = !__is_void(_Layout);
  static constexpr layout_t __layout =
      __is_same(_Layout, col_major) ? mem_col_major : mem_row_major;

  storage_element_type x[num_elements];

  static __HIPPARCOS_DEVICE size_t __offset(int __index, unsigned __stride,
                                            layout_t __order) {
    const __place __at = _Spread::__locate(__index);
    return __order == mem_row_major
               ? size_t(__at.__row) * __stride + __at.__column
               : size_t(__at.__column) * __stride + __at.__row;
  }
};

template <class _Fragment>
__HIPPARCOS_DEVICE void
fill_fragment(_Fragment &__fragment,
              const typename _Fragment::storage_element_type &__value) {
#pragma unroll
  for (auto &__element : __fragment.x)
    __element = __value;
}

// Loads and stores meet the whole warp on both sides, since lanes read what
// others have written.
template <class _Fragment>
__HIPPARCOS_DEVICE void
load_matrix_sync(_Fragment &__fragment,
                 const typename _Fragment::storage_element_type *__from,
                 unsigned __stride, layout_t __order) {
  __syncwarp();
#pragma unroll
  for (int __i = 0; __i < _Fragment::num_elements; ++__i)
    __fragment.x[__i] = __from[_Fragment::__offset(__i, __stride, __order)];
  __syncwarp();
}
template <class _Fragment>
__HIPPARCOS_DEVICE __enable_if<_Fragment::__has_layout>
load_matrix_sync(_Fragment &__fragment,
                 const typename _Fragment::storage_element_type *__from,
                 unsigned __stride) {
  load_matrix_sync(__fragment, __from, __stride, _Fragment::__layout);
}

template <class _Fragment>
__HIPPARCOS_DEVICE void
store_matrix_sync(typename _Fragment::storage_element_type *__to,
                  const _Fragment &__fragment, unsigned __stride,
                  layout_t __order) {
  __syncwarp();
#pragma unroll
  for (int __i = 0; __i < _Fragment::num_elements; ++__i)
    __to[_Fragment::__offset(__i, __stride, __order)] = __fragment.x[__i];
  __syncwarp();
}
template <class _Fragment>
__HIPPARCOS_DEVICE __enable_if<_Fragment::__has_layout>
store_matrix_sync(typename _Fragment::storage_element_type *__to,
                  const _Fragment &__fragment, unsigned __stride) {
  store_matrix_sync(__to, __fragment, __stride, _Fragment::__layout);
}

// A program may have switched half's own conversions off.
template <class _To, class _From>
__HIPPARCOS_DEVICE void __convert(_To &__to, _From __from) {
  __to = _To(__from);
}
__HIPPARCOS_DEVICE void __convert(float &__to, __half __from) {
  __to = __from.__to_float();
}
__HIPPARCOS_DEVICE void __convert(__half &__to, float __from) {
  __to = __half::__of(__from);
}

// `__d = __a * __b + __c`. Sums of half are kept in float until the end.
template <int _Rows, int _Columns, int _Depth, class _Element, class _Result,
          class _Addend, class _LayoutA, class _LayoutB, class _LayoutC,
          class _LayoutD>
__HIPPARCOS_DEVICE void mma_sync(
    fragment<accumulator, _Rows, _Columns, _Depth, _Result, _LayoutD> &__d,
    const fragment<matrix_a, _Rows, _Columns, _Depth, _Element, _LayoutA> &__a,
    const fragment<matrix_b, _Rows, _Columns, _Depth, _Element, _LayoutB> &__b,
    const fragment<accumulator, _Rows, _Columns, _Depth, _Addend, _LayoutC>
        &__c) {
  typedef __product<_Element> _Product;
  typedef __spread<accumulator, _Rows, _Columns, _Depth, _Result> _Sums;
  constexpr int __steps = _Depth / _Product::__depth;
  constexpr int __first_size = _Product::__tall * _Product::__depth / 32;
  constexpr int __second_size = 8 * _Product::__depth / 32;
  const auto *const __first = _Sums::__transposed ? __b.x : __a.x;
  const auto *const __second = _Sums::__transposed ? __a.x : __b.x;

  typename _Product::__sum __sums[_Sums::__count];
#pragma unroll
  for (int __i = 0; __i < _Sums::__count; ++__i)
    __convert(__sums[__i], __c.x[__i]);
#pragma unroll
  for (int __tile = 0; __tile < _Sums::__count / _Sums::__per_tile; ++__tile)
#pragma unroll
    for (int __step = 0; __step < __steps; ++__step)
      _Product::__add(
          {__first +
           (__tile / _Sums::__tiles_across * __steps + __step) * __first_size},
          {__second +
           (__tile % _Sums::__tiles_across * __steps + __step) * __second_size},
          __sums + __tile * _Sums::__per_tile);
#pragma unroll
  for (int __i = 0; __i < _Sums::__count; ++__i)
    __convert(__d.x[__i], __sums[__i]);
}

} // namespace __matrix
} // namespace __hipparcos
