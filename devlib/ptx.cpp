// The longer instructions of inline PTX, and the rounding of 16-bit numbers.
#include "services.h"

#include <hipparcos/float8_format.h>
#include <hipparcos/narrow_floats.h>
#include <hipparcos/native.h>

using namespace hipparcos;
using __hipparcos::__bfloat16_format;
using __hipparcos::__half_format;
using __hipparcos::__rounding;

namespace {

using u16 = unsigned short;

template <class Format> INLINE u32 add_pairs(u32 a, u32 b) {
  const auto add = [](u16 x, u16 y) -> u32 {
    return Format::__store(Format::__load(x) + Format::__load(y));
  };
  return add(a, b) | add(a >> 16, b >> 16) << 16;
}

// Adds a pair to the halves of a word that `changed` selects.
template <class Format>
INLINE u32 atomic_add(u32 *word, u32 pair, u32 changed) {
  u32 old = load(word);
  while (!__scoped_atomic_compare_exchange_n(
      word, &old, (add_pairs<Format>(old, pair) & changed) | (old & ~changed),
      false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)) {
  }
  return old;
}

template <class Format> INLINE u16 atomic_add(u16 *number, u32 value) {
  const u32 index = u64(number) / 2 % 2, shift = 16 * index;
  u32 *const word = reinterpret_cast<u32 *>(number - index);
  return atomic_add<Format>(word, value << shift, 0xffffu << shift) >> shift;
}

// The row whose address the lane `source` gives.
INLINE const u16 *row_of(const u16 *own_row, u32 source) {
  const u32 offset = __hipparcos_shared_offset(own_row);
  return static_cast<const u16 *>(
      __hipparcos_shared_pointer(__hipparcos_shuffle(~0u, offset, source)));
}

// This lane's two numbers of an 8 by 8 matrix.
INLINE u32 load_matrix(const u16 *own_row, u32 matrix, u32 transposed) {
  const u32 group = __hipparcos_lane() / 4, pair = __hipparcos_lane() % 4 * 2;
  if (!transposed)
    return *reinterpret_cast<const u32 *>(row_of(own_row, 8 * matrix + group) +
                                          pair);
  const u32 first = row_of(own_row, 8 * matrix + pair)[group];
  return first | u32(row_of(own_row, 8 * matrix + pair + 1)[group]) << 16;
}

// A pair of 8-bit numbers, in the low half of `pair`, as two halves.
INLINE u32 widen_float8(u32 pair, int kind, bool rectifies = false) {
  const auto widen = [=](unsigned char bits) -> u32 {
    const float value = __hipparcos::__float8_format(kind).__load(bits);
    return __half_format::__store(rectifies && value <= 0 ? 0.f : value);
  };
  return widen(pair) | widen(pair >> 8) << 16;
}

// Halves hold 8-bit numbers exactly. Both factors take the depth in one order,
// which is all that a product needs.
INLINE __hipparcos_floats4 mma_float8(__hipparcos_words2 a, int a_kind, u32 b,
                                      int b_kind, __hipparcos_floats4 c) {
  return __hipparcos_native_mma_f16(
      __hipparcos_words4{widen_float8(a.x, a_kind), widen_float8(a.y, a_kind),
                         widen_float8(a.x >> 16, a_kind),
                         widen_float8(a.y >> 16, a_kind)},
      __hipparcos_words2{widen_float8(b, b_kind),
                         widen_float8(b >> 16, b_kind)},
      c);
}

} // namespace

extern "C" {

DEVICE u16 __hipparcos_round_half(float value, __rounding way) {
  return __half_format::__round(value, way);
}

DEVICE u16 __hipparcos_round_bfloat(float value, __rounding way) {
  return way == __hipparcos::__to_nearest
             ? __bfloat16_format::__store(value)
             : __bfloat16_format::__round(value, way);
}

DEVICE float __hipparcos_double_to_odd(double value) {
  return __hipparcos::__to_odd(value);
}

DEVICE float __hipparcos_fma_to_odd(float a, float b, float c) {
  return __hipparcos::__fma_to_odd(a, b, c);
}

// The top bit of a selector's digit asks for the sign of its byte.
DEVICE u32 __hipparcos_ptx_permute(u32 low, u32 high, u32 selector) {
  const u32 bytes = __hipparcos_native_byte_perm(low, high, selector & 0x7777);
  const u32 signs = (bytes >> 7 & 0x01010101) * 0xff;
  const u32 asked = (selector >> 3 & 1) | (selector & 0x80) << 1 |
                    (selector & 0x800) << 5 | (selector & 0x8000) << 9;
  return (bytes & ~(asked * 0xff)) | (signs & asked * 0xff);
}

DEVICE u32 __hipparcos_ptx_find_nth(u32 mask, u32 base, int offset) {
  if (offset == 0)
    return base < 32 && mask >> base & 1 ? base : ~0u;
  const int step = offset > 0 ? 1 : -1;
  for (u32 place = base; place < 32; place += step)
    if (mask >> place & 1 && (offset -= step) == 0)
      return place;
  return ~0u;
}

DEVICE u16 __hipparcos_ptx_atomic_add_f16(u16 *number, u16 value) {
  return atomic_add<__half_format>(number, value);
}

DEVICE u16 __hipparcos_ptx_atomic_add_bf16(u16 *number, u16 value) {
  return atomic_add<__bfloat16_format>(number, value);
}

DEVICE u32 __hipparcos_ptx_atomic_add_f16x2(u32 *pair, u32 value) {
  return atomic_add<__half_format>(pair, value, ~0u);
}

DEVICE u32 __hipparcos_ptx_atomic_add_bf16x2(u32 *pair, u32 value) {
  return atomic_add<__bfloat16_format>(pair, value, ~0u);
}

// What lies past the bytes that are present becomes zero.
__attribute__((device, always_inline)) void
__hipparcos_ptx_copy(u32 *to, const u32 *from, u32 bytes, u32 present) {
  if (present >= bytes) {
    __builtin_memcpy(to, from, bytes);
    return;
  }
#pragma nounroll
  for (u32 i = 0; i < bytes; ++i)
    reinterpret_cast<char *>(to)[i] =
        i < present ? reinterpret_cast<const char *>(from)[i] : 0;
}

DEVICE u32 __hipparcos_ptx_from_float8(u32 pair, int kind, u32 rectifies) {
  return widen_float8(pair, kind, rectifies);
}

DEVICE u32 __hipparcos_ptx_to_float8(float low, float high, int kind,
                                     u32 rectifies) {
  const auto narrow = [=](float value) -> u32 {
    return __hipparcos::__float8_format(kind).__store(
        rectifies && value <= 0 ? 0.f : value, true);
  };
  return narrow(low) | narrow(high) << 8;
}

DEVICE __hipparcos_words4 __hipparcos_native_load_matrices(const void *own_row,
                                                           u32 count,
                                                           u32 transposed) {
  __hipparcos_words4 words = {};
#pragma unroll
  for (u32 matrix = 0; matrix < 4; ++matrix)
    if (matrix < count)
      words[matrix] =
          load_matrix(static_cast<const u16 *>(own_row), matrix, transposed);
  return words;
}

DEVICE u32 __hipparcos_native_has_warp_instructions() { return 0; }

DEVICE __hipparcos_words2 __hipparcos_ptx_mma_half(__hipparcos_words4 a,
                                                   __hipparcos_words2 b,
                                                   __hipparcos_words2 c) {
  typedef _Float16 Halves __attribute__((ext_vector_type(4)));
  const auto sum = __builtin_convertvector(__builtin_bit_cast(Halves, c),
                                           __hipparcos_floats4);
  const auto result =
      __builtin_convertvector(__hipparcos_native_mma_f16(a, b, sum), Halves);
  return __builtin_bit_cast(__hipparcos_words2, result);
}

DEVICE u32 __hipparcos_native_transpose(u32 own) {
  const u32 row = __hipparcos_lane() / 4, column = __hipparcos_lane() % 4 * 2;
  const auto number = [=](u32 from_row) -> u32 {
    return u16(__hipparcos_shuffle(~0u, own, 4 * from_row + row / 2) >>
               row % 2 * 16);
  };
  const u32 first = number(column);
  return first | number(column + 1) << 16;
}

// The reverse of loading. Lanes read what other lanes have stored.
DEVICE void __hipparcos_ptx_store_matrix(const u16 *own_row, u32 matrix,
                                         u32 transposed, u32 own) {
  const u32 group = __hipparcos_lane() / 4, pair = __hipparcos_lane() % 4 * 2;
  const u32 numbers = transposed ? __hipparcos_native_transpose(own) : own;
  u16 *const row = const_cast<u16 *>(row_of(own_row, 8 * matrix + group));
  *reinterpret_cast<u32 *>(row + pair) = numbers;
  __hipparcos_sync_warp(~0u);
}

// The other shapes are m16n8k16 twice over, or padded with zeros.
#define HALF_DEPTH(name, whole, Sum)                                           \
  DEVICE Sum __hipparcos_ptx_mma_##name##_k8(__hipparcos_words2 a, u32 b,      \
                                             Sum c) {                          \
    return whole(__hipparcos_words4{a.x, a.y, 0, 0}, __hipparcos_words2{b, 0}, \
                 c);                                                           \
  }
HALF_DEPTH(f16, __hipparcos_native_mma_f16, __hipparcos_floats4)
HALF_DEPTH(bf16, __hipparcos_native_mma_bf16, __hipparcos_floats4)
HALF_DEPTH(half, __hipparcos_ptx_mma_half, __hipparcos_words2)

typedef int Ints2 __attribute__((ext_vector_type(2)));
#define BYTE_SHAPES(type)                                                      \
  DEVICE __hipparcos_ints4 __hipparcos_ptx_mma_##type##_k32(                   \
      __hipparcos_words4 a, __hipparcos_words2 b, __hipparcos_ints4 c) {       \
    return __hipparcos_native_mma_##type(                                      \
        a.zw, b.y, __hipparcos_native_mma_##type(a.xy, b.x, c));               \
  }                                                                            \
  DEVICE Ints2 __hipparcos_ptx_mma_##type##_m8(u32 a, u32 b, Ints2 c) {        \
    return __hipparcos_native_mma_##type(__hipparcos_words2{a, 0}, b,          \
                                         __hipparcos_ints4{c.x, c.y, 0, 0})    \
        .xy;                                                                   \
  }
BYTE_SHAPES(s8)
BYTE_SHAPES(u8)

#define FLOAT8_SHAPE(left, right)                                              \
  DEVICE __hipparcos_floats4 __hipparcos_ptx_mma_##left##_##right(             \
      __hipparcos_words4 a, __hipparcos_words2 b, __hipparcos_floats4 c) {     \
    constexpr int a_kind = __hipparcos::__##left,                              \
                  b_kind = __hipparcos::__##right;                             \
    return mma_float8(a.zw, a_kind, b.y, b_kind,                               \
                      mma_float8(a.xy, a_kind, b.x, b_kind, c));               \
  }
FLOAT8_SHAPE(e4m3, e4m3)
FLOAT8_SHAPE(e4m3, e5m2)
FLOAT8_SHAPE(e5m2, e4m3)
FLOAT8_SHAPE(e5m2, e5m2)

// The shapes of doubles are m8n8k4 for each half of the rows, and step of
// depth.
typedef double Doubles2 __attribute__((ext_vector_type(2)));
typedef double Doubles4 __attribute__((ext_vector_type(4)));
typedef double Doubles8 __attribute__((ext_vector_type(8)));
DEVICE Doubles4 __hipparcos_ptx_mma_f64_k4(Doubles2 a, double b, Doubles4 c) {
  c.xy = __hipparcos_native_mma_f64(a.x, b, c.xy);
  c.zw = __hipparcos_native_mma_f64(a.y, b, c.zw);
  return c;
}
DEVICE Doubles4 __hipparcos_ptx_mma_f64_k8(Doubles4 a, Doubles2 b, Doubles4 c) {
  return __hipparcos_ptx_mma_f64_k4(a.hi, b.hi,
                                    __hipparcos_ptx_mma_f64_k4(a.lo, b.lo, c));
}
DEVICE Doubles4 __hipparcos_ptx_mma_f64_k16(Doubles8 a, Doubles4 b,
                                            Doubles4 c) {
  return __hipparcos_ptx_mma_f64_k8(a.hi, b.hi,
                                    __hipparcos_ptx_mma_f64_k8(a.lo, b.lo, c));
}
}
