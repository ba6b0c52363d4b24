// PTX's bulk copies and tensor maps, for devices that lack them. The thread
// that asks does all of the copy at once.
#include "services.h"

#include <hipparcos/narrow_floats.h>
#include <hipparcos/native.h>

using namespace hipparcos;

#define EXPORTED __attribute__((device, always_inline))

extern "C" {
DEVICE void __hipparcos_mbarrier_complete_tx(u64 *barrier, u32 bytes);
DEVICE void *__hipparcos_native_cluster_map(void *place, u32 rank);
}

namespace {

// Addresses and sizes are multiples of this.
using Chunk = __hipparcos_words4;

constexpr u32 no_multicast = ~0u;
constexpr int dimensions = 5;

enum Reduction : u32 { Add, Min, Max, Increment, Decrement, And, Or, Xor };

// `CUtensorMapDataType`
enum Element : u32 {
  Unsigned32 = 2,
  Signed32,
  Unsigned64,
  Signed64,
  Half,
  Float,
  Double,
  Bfloat,
  FlushingFloat,
  TensorFloat,
  FlushingTensorFloat,
};

// Mirrors crates/container/src/tensor_map.rs.
struct TensorMap {
  u64 address;
  u64 strides[dimensions - 1];
  u32 last[dimensions];
  u32 box_sizes[dimensions];
  u32 steps[dimensions];
  Element element;
  u32 element_bytes;
  u32 swizzle_bytes;
  u32 fills_with_nan;
};

template <class T> INLINE T reduce_integers(T old, T value, Reduction how) {
  switch (how) {
  case Add:
    return u64(old) + u64(value);
  case Min:
    return value < old ? value : old;
  case Max:
    return value > old ? value : old;
  case Increment:
    return old >= value ? 0 : old + 1;
  case Decrement:
    return old == 0 || old > value ? value : old - 1;
  case And:
    return old & value;
  case Or:
    return old | value;
  default:
    return old ^ value;
  }
}

template <class Format>
INLINE u32 reduce_pairs(u32 old, u32 pair, Reduction how) {
  const auto reduce = [=](unsigned short first, unsigned short second) -> u32 {
    const float x = Format::__load(first), y = Format::__load(second);
    return Format::__store(how == Add   ? x + y
                           : how == Min ? __builtin_fminf(x, y)
                                        : __builtin_fmaxf(x, y));
  };
  return reduce(old, pair) | reduce(old >> 16, pair >> 16) << 16;
}

INLINE u32 flushed(u32 bits) {
  return bits & 0x7f800000 ? bits : bits & 0x80000000;
}

INLINE u32 add_floats(u32 first, u32 second) {
  return __builtin_bit_cast(u32, __builtin_bit_cast(float, first) +
                                     __builtin_bit_cast(float, second));
}

INLINE u32 reduce_words(u32 old, u32 value, Reduction how, Element element) {
  switch (element) {
  case Unsigned32:
    return reduce_integers(old, value, how);
  case Signed32:
    return reduce_integers<int>(old, value, how);
  case Half:
    return reduce_pairs<__hipparcos::__half_format>(old, value, how);
  case Bfloat:
    return reduce_pairs<__hipparcos::__bfloat16_format>(old, value, how);
  case FlushingFloat:
  case FlushingTensorFloat:
    return flushed(add_floats(flushed(old), flushed(value)));
  default:
    return add_floats(old, value);
  }
}

INLINE u64 reduce_long_words(u64 old, u64 value, Reduction how,
                             Element element) {
  if (element == Double)
    return __builtin_bit_cast(u64, __builtin_bit_cast(double, old) +
                                       __builtin_bit_cast(double, value));
  return element == Signed64 ? reduce_integers<long long>(old, value, how)
                             : reduce_integers(old, value, how);
}

template <class Word, class Change>
INLINE void update(void *place, Change change) {
  Word *const word = static_cast<Word *>(place);
  Word old =
      __scoped_atomic_load_n(word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  while (!__scoped_atomic_compare_exchange_n(word, &old, change(old), false,
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                             __MEMORY_SCOPE_DEVICE)) {
  }
}

INLINE bool is_long(Element element) {
  return element == Unsigned64 || element == Signed64 || element == Double;
}

// Numbers of 16 bits go in pairs, of which `changed` selects the bits that
// count.
INLINE void reduce_element(void *to, u64 value, Reduction how, Element element,
                           u32 changed = ~0u) {
  if (is_long(element))
    update<u64>(to, [=](u64 old) {
      return reduce_long_words(old, value, how, element);
    });
  else
    update<u32>(to, [=](u32 old) {
      return (reduce_words(old, value, how, element) & changed) |
             (old & ~changed);
    });
}

INLINE void reduce_range(char *to, const char *from, u32 bytes, Reduction how,
                         Element element) {
#pragma nounroll
  for (u32 done = 0; done < bytes; done += is_long(element) ? 8 : 4) {
    const u64 value = is_long(element)
                          ? *reinterpret_cast<const u64 *>(from + done)
                          : *reinterpret_cast<const u32 *>(from + done);
    reduce_element(to + done, value, how, element,
                   bytes - done == 2 ? 0xffff : ~0u);
  }
}

INLINE void copy_chunks(void *to, const void *from, u32 bytes) {
  for (u32 index = 0; index < bytes / sizeof(Chunk); ++index)
    static_cast<Chunk *>(to)[index] = static_cast<const Chunk *>(from)[index];
}

INLINE void copy_bytes(char *to, const char *from, u32 bytes) {
#pragma nounroll
  for (u32 index = 0; index < bytes; ++index)
    to[index] = from[index];
}

// Lets `fill` write each block that the mask names, and counts the bytes that
// it reports at that block's barrier.
template <class Fill>
INLINE void deliver(void *to, u64 *barrier, u32 mask, Fill fill) {
  if (mask == no_multicast)
    return __hipparcos_mbarrier_complete_tx(barrier, fill(to));
#pragma nounroll
  for (; mask; mask &= mask - 1) {
    const u32 rank = __builtin_ctz(mask);
    const u32 bytes = fill(__hipparcos_native_cluster_map(to, rank));
    __hipparcos_mbarrier_complete_tx(
        static_cast<u64 *>(__hipparcos_native_cluster_map(barrier, rank)),
        bytes);
  }
}

// Calls `visit` for each chunk of a box with its place in shared memory, its
// place in the tensor, and how many of its first bytes lie inside the tensor.
// Returns the box's bytes.
template <class Visit>
INLINE u32 each_chunk(void *tile, const TensorMap &map,
                      const int (&corner)[dimensions], Visit visit) {
  const u32 row_bytes = map.box_sizes[0] * map.element_bytes;
  const long long start = 1ll * corner[0] * map.element_bytes,
                  end = (map.last[0] + 1ll) * map.element_bytes;
  if (start % sizeof(Chunk) != 0)
    __hipparcos_fail(Trap);
  const u32 pitch = map.swizzle_bytes ? map.swizzle_bytes : row_bytes;
  const u32 swizzled_bits =
      map.swizzle_bytes ? map.swizzle_bytes - sizeof(Chunk) : 0;
  const u32 tile_address = __hipparcos_shared_offset(tile);
  u32 counts[dimensions], rows = 1;
#pragma unroll
  for (int axis = 1; axis < dimensions; ++axis)
    rows *= counts[axis] =
        (map.box_sizes[axis] + map.steps[axis] - 1) / map.steps[axis];
#pragma nounroll
  for (u32 row = 0; row < rows; ++row) {
    u64 address = map.address;
    bool is_inside = true;
    u32 rest = row;
#pragma unroll
    for (int axis = 1; axis < dimensions; ++axis) {
      const u64 coordinate =
          1ll * corner[axis] + rest % counts[axis] * map.steps[axis];
      is_inside &= coordinate <= map.last[axis];
      address += coordinate * map.strides[axis - 1];
      rest /= counts[axis];
    }
#pragma nounroll
    for (u32 column = 0; column < row_bytes; column += sizeof(Chunk)) {
      const long long offset = start + column,
                      left = is_inside && offset >= 0 ? end - offset : 0;
      const u32 plain = tile_address + row * pitch + column;
      const int place = (plain ^ (plain >> 3 & swizzled_bits)) - tile_address;
      visit(static_cast<char *>(tile) + place,
            global_pointer<char>(address + offset),
            left < 0    ? 0
            : left > 16 ? 16
                        : u32(left));
    }
  }
  return rows * row_bytes;
}

// To the nearest number with ten bits of fraction, and ties to the even one.
INLINE u32 to_tensor_float(u32 bits) {
  const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
  return (is_nan ? 0x7fffffff : bits + 0xfff + (bits >> 13 & 1)) & ~0x1fffu;
}

INLINE void load_chunk(char *to, const char *from, u32 bytes,
                       const TensorMap &map) {
  // These bits are a NaN of every type.
  const u32 filler = map.fills_with_nan ? 0x7ff77ff7 : 0;
  if (bytes == sizeof(Chunk)) {
    copy_chunks(to, from, bytes);
  } else {
    *reinterpret_cast<Chunk *>(to) = Chunk{filler, filler, filler, filler};
    copy_bytes(to, from, bytes);
  }
  if (map.element == TensorFloat || map.element == FlushingTensorFloat) {
    u32 *const words = reinterpret_cast<u32 *>(to);
#pragma nounroll
    for (u32 index = 0; index < bytes / 4; ++index)
      words[index] = to_tensor_float(words[index]);
  }
}

} // namespace

extern "C" {

EXPORTED void __hipparcos_bulk_load(void *to, const void *from, u32 bytes,
                                    u64 *barrier, u32 mask) {
  deliver(to, barrier, mask, [=](void *tile) {
    copy_chunks(tile, from, bytes);
    return bytes;
  });
}

EXPORTED void __hipparcos_bulk_store(void *to, const void *from, u32 bytes) {
  copy_chunks(to, from, bytes);
}

EXPORTED void __hipparcos_bulk_reduce(char *to, const char *from, u32 bytes,
                                      Reduction how, Element element) {
  reduce_range(to, from, bytes, how, element);
}

EXPORTED void __hipparcos_reduce_element(void *to, u64 value, Reduction how,
                                         Element element) {
  reduce_element(to, value, how, element);
}

EXPORTED void __hipparcos_tensor_load(void *to, const TensorMap &map, int first,
                                      int second, int third, int fourth,
                                      int fifth, u64 *barrier, u32 mask) {
  deliver(to, barrier, mask, [&](void *tile) {
    return each_chunk(tile, map, {first, second, third, fourth, fifth},
                      [&](char *shared, const char *global, u32 bytes) {
                        load_chunk(shared, global, bytes, map);
                      });
  });
}

EXPORTED void __hipparcos_tensor_store(void *tile, const TensorMap &map,
                                       int first, int second, int third,
                                       int fourth, int fifth) {
  each_chunk(tile, map, {first, second, third, fourth, fifth},
             [](const char *shared, char *global, u32 bytes) {
               bytes == sizeof(Chunk) ? copy_chunks(global, shared, bytes)
                                      : copy_bytes(global, shared, bytes);
             });
}

EXPORTED void __hipparcos_tensor_reduce(void *tile, const TensorMap &map,
                                        int first, int second, int third,
                                        int fourth, int fifth, Reduction how) {
  each_chunk(tile, map, {first, second, third, fourth, fifth},
             [&](const char *shared, char *global, u32 bytes) {
               reduce_range(global, shared, bytes, how, map.element);
             });
}
}
