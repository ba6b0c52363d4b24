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
  // A lane holds runs of this many elements, which are neighbours in this
  // order.
  static constexpr int __run = sizeof(__stored) < 4 ? 4 / sizeof(__stored) : 1;
  static constexpr layout_t __run_order =
      __is_a ? mem_row_major : mem_col_major;
  static constexpr bool __has_matrices = sizeof(__stored) <= 2;
  static_assert(__lines % __tile_lines == 0 && _Depth % _Product::__depth == 0,
                "no matrix fragment has this shape and element type");

  static __HIPPARCOS_DEVICE __place __locate(int __index, int __lane) {
    constexpr int __halves = __tile_lines / 8;
    const int __tile = __index / __per_tile,
              __word = __index % __per_tile / __run;
    const int __line =
        __tile / __steps * __tile_lines + __word % __halves * 8 + __lane / 4;
    const int __deep = __tile % __steps * _Product::__depth +
                       (__word / __halves * 4 + __lane % 4) * __run +
                       __index % __run;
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
  static constexpr int __run = 2;
  static constexpr layout_t __run_order =
      __transposed ? mem_col_major : mem_row_major;
  static constexpr bool __has_matrices = false;

  static __HIPPARCOS_DEVICE __place __locate(int __index, int __lane) {
    const int __tile = __index / __per_tile;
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
                                            layout_t __order,
                                            int __lane = __hipparcos_lane()) {
    const __place __at = _Spread::__locate(__index, __lane);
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

// Whether to move a lane's elements a run at a time, which suits a device with
// instructions for matrices. CUDA demands rows that start at multiples of 16
// bytes, and rocWMMA does not.
template <class _Element>
__HIPPARCOS_DEVICE bool __moves_runs(const _Element *__start,
                                     unsigned __stride) {
#ifdef __HIP__
  if ((size_t(__start) | __stride * sizeof(_Element)) % 16)
    return false;
#endif
  return __hipparcos_native_has_warp_instructions();
}

// A run, as words that may be read and written in one access.
template <class _Fragment> struct __run_of {
  typedef unsigned __type __attribute__((
      vector_size(_Fragment::_Spread::__run *
                  sizeof(typename _Fragment::storage_element_type))));
};

// Each word of an operand belongs to a matrix of 8 rows of 16 bytes. Loads
// `_Count` of those from shared memory.
template <int _Count, class _Fragment, class _Element>
__HIPPARCOS_DEVICE void __load_matrices(_Fragment &__fragment, int __first,
                                        const _Element *__from,
                                        unsigned __stride, layout_t __order) {
  constexpr int __run = _Fragment::_Spread::__run;
  const unsigned __lane = __hipparcos_lane();
  const int __index = __first + __lane / 8 % _Count * __run;
  const _Element *const __row =
      __from + __lane % 8 * __stride +
      _Fragment::__offset(__index, __stride, __order, 0);
  const __hipparcos_words4 __words =
      __order == _Fragment::_Spread::__run_order
          ? __hipparcos_native_load_matrices(__row, _Count, false)
          : __hipparcos_native_load_matrices(__row, _Count, true);
  __builtin_memcpy((void *)&__fragment.x[__first], &__words, 4 * _Count);
}

// This and the next two return whether the fragment's type, order and memory
// allow it.
template <class _Fragment, class _Element>
__HIPPARCOS_DEVICE bool __load_whole(_Fragment &__fragment,
                                     const _Element *__from, unsigned __stride,
                                     layout_t __order) {
  typedef typename _Fragment::_Spread _Spread;
  constexpr int __runs = _Spread::__count / _Spread::__run;
  constexpr int __at_once = __runs % 4 == 0 ? 4 : __runs % 2 == 0 ? 2 : 1;
  if (!_Spread::__has_matrices || !__hipparcos_is_shared(__from) ||
      (__order != _Spread::__run_order && sizeof(_Element) != 2))
    return false;
#pragma unroll
  for (int __i = 0; __i < _Spread::__count; __i += __at_once * _Spread::__run)
    __load_matrices<__at_once>(__fragment, __i, __from, __stride, __order);
  return true;
}

template <class _Fragment, class _Element>
__HIPPARCOS_DEVICE bool __load_runs(_Fragment &__fragment,
                                    const _Element *__from, unsigned __stride,
                                    layout_t __order) {
  typedef typename _Fragment::_Spread _Spread;
  constexpr int __run = _Spread::__run;
  const bool __is_across = __order != _Spread::__run_order;
  if (__is_across && !(_Spread::__has_matrices && sizeof(_Element) == 2))
    return false;
  const unsigned __lane = __hipparcos_lane();
  const size_t __in_matrix = size_t(__lane / 4) * __stride + __lane % 4 * __run;
#pragma unroll
  for (int __i = 0; __i < _Spread::__count; __i += __run) {
    const size_t __corner = _Fragment::__offset(__i, __stride, __order, 0);
    auto __bytes =
        *(const typename __run_of<_Fragment>::__type *)(__from + __in_matrix +
                                                        __corner);
    __builtin_memcpy((void *)&__fragment.x[__i], &__bytes, sizeof __bytes);
    if (__is_across) {
      const unsigned __word =
          __hipparcos_native_transpose(__operand{&__bytes}.__as<unsigned>());
      __builtin_memcpy((void *)&__fragment.x[__i], &__word, sizeof __word);
    }
  }
  return true;
}

template <class _Fragment, class _Element>
__HIPPARCOS_DEVICE bool __store_runs(_Element *__to,
                                     const _Fragment &__fragment,
                                     unsigned __stride, layout_t __order) {
  typedef typename __run_of<_Fragment>::__type _Run;
  if (__order != _Fragment::_Spread::__run_order)
    return false;
#pragma unroll
  for (int __i = 0; __i < _Fragment::num_elements;
       __i += _Fragment::_Spread::__run)
    *(_Run *)(__to + _Fragment::__offset(__i, __stride, __order)) =
        __operand{&__fragment.x[__i]}.__as<_Run>();
  return true;
}

// Loads and stores meet the whole warp on both sides, since lanes read what
// others have written.
template <class _Fragment>
__HIPPARCOS_DEVICE void
load_matrix_sync(_Fragment &__fragment,
                 const typename _Fragment::storage_element_type *__from,
                 unsigned __stride, layout_t __order) {
  const bool __in_runs = __moves_runs(__from, __stride);
  // That instruction meets the warp itself, and may then start early.
  if (__in_runs && __load_whole(__fragment, __from, __stride, __order))
    return;
  __syncwarp();
  if (!__in_runs || !__load_runs(__fragment, __from, __stride, __order)) {
#pragma unroll
    for (int __i = 0; __i < _Fragment::num_elements; ++__i)
      __fragment.x[__i] = __from[_Fragment::__offset(__i, __stride, __order)];
  }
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
  if (!__moves_runs(__to, __stride) ||
      !__store_runs(__to, __fragment, __stride, __order)) {
#pragma unroll
    for (int __i = 0; __i < _Fragment::num_elements; ++__i)
      __to[_Fragment::__offset(__i, __stride, __order)] = __fragment.x[__i];
  }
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
