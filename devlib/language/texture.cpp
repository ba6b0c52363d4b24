// Samples textures in software, with the addressing and the 8-bit filter
// weights that CUDA documents. Callers pass constants for the shape, the number
// of channels and whether the result is a float, so inlining drops what they do
// not need.
#include "texture.h"

#include <hipparcos/texture_library.h>

#define EXPORT __attribute__((device, always_inline))

using namespace hipparcos;

namespace {

using Words = __hipparcos_words4;
using Floats = __hipparcos_floats4;

constexpr u32 illegal_address = 6;

INLINE u32 bits(float value) { return __builtin_bit_cast(u32, value); }
INLINE float number(u32 word) { return __builtin_bit_cast(float, word); }
INLINE int clamp(int value, int low, int high) {
  return __builtin_elementwise_max(__builtin_elementwise_min(value, high), low);
}
INLINE float clamp(float value, float low, float high) {
  return __builtin_fminf(__builtin_fmaxf(value, low), high);
}

INLINE int read_integer(Channel kind, u64 texel, int index) {
  if (kind == Channel::Unsigned8 || kind == Channel::Signed8) {
    const unsigned char byte = global_pointer<unsigned char>(texel)[index];
    return kind == Channel::Signed8 ? (signed char)byte : byte;
  }
  const unsigned short pair = global_pointer<unsigned short>(texel)[index];
  return kind == Channel::Signed16 ? short(pair) : pair;
}

INLINE u32 read_channel(const Texture &texture, u64 texel, int index,
                        bool as_float) {
  if (index > 0 && u32(index) >= texture.channels)
    return 0;
  if (texture.channel == Channel::Word)
    return global_pointer<u32>(texel)[index];
  const int value = read_integer(texture.channel, texel, index);
  if (!as_float)
    return value;
  if (texture.channel == Channel::Half)
    return bits(__builtin_bit_cast(_Float16, (unsigned short)value));
  if (texture.colour_table && index < 3)
    return global_pointer<u32>(texture.colour_table)[value];
  return texture.divisor ? bits(__builtin_fmaxf(value / texture.divisor, -1))
                         : value;
}

INLINE u64 row_address(const Level &level, int y, int z) {
  return level.address + u32(z) * level.slice_pitch +
         u64(u32(y)) * level.row_pitch;
}

// A negative index selects the border.
INLINE Words read_texel(const Texture &texture, const Level &level,
                        __hipparcos_texel_type type, int x, int y, int z) {
  const bool outside = (x | y | z) < 0;
  // The border's read is thrown away. The descriptor serves for it, since a
  // texel might never have been written.
  const u64 texel =
      outside ? u64(&texture)
              : row_address(level, y, z) + u64(u32(x)) * texture.texel_bytes;
  Words words = {};
#pragma unroll
  for (int index = 0; index < 4; ++index)
    if (index < type % __hipparcos_float_texel) {
      const u32 word =
          read_channel(texture, texel, index, type > __hipparcos_float_texel);
      words[index] = outside ? texture.border[index] : word;
    }
  return words;
}

// Takes an index at most a few texels from one period of the addressing.
INLINE int resolve(int index, int size, Addressing addressing) {
  if (addressing == Addressing::Border)
    return index < size ? index : -1;
  if (addressing == Addressing::Wrap)
    index += index < 0 ? size : index >= size ? -size : 0;
  if (addressing == Addressing::Mirror && index >= size)
    index = 2 * size - 1 - index;
  return clamp(index, 0, size - 1);
}

// The two texels around a coordinate, and the weight of the second.
struct Span {
  int first, second;
  float weight;
};

INLINE Span span(const Texture &texture, const Level &level, int axis,
                 float place, bool linear) {
  const int size = level.size[axis];
  const Addressing addressing = texture.addressing[axis];
  if (addressing == Addressing::Wrap)
    place -= __builtin_floorf(place);
  if (addressing == Addressing::Mirror)
    place -= 2 * __builtin_floorf(place / 2);
  if (texture.normalised_coordinates)
    place *= size;
  // With the descriptor compiled in, this is all that is left of a plain read.
  if (!linear && addressing == Addressing::Clamp)
    return {int(__builtin_elementwise_min(u32(int(clamp(place, 0.0f, 0x1p30f))),
                                          u32(size - 1)))};
  place = place == place
              ? clamp(place - (linear ? 0.5f : 0), -2.0f, 2.0f * size + 2)
              : 0;
  const int whole = __builtin_floorf(place);
  return {resolve(whole, size, addressing),
          resolve(whole + 1, size, addressing),
          int((place - whole) * 256 + 0.5f) / 256.0f};
}

// A texel of no weight must not spread its infinity or NaN.
INLINE Floats add_weighted(Floats sum, Words texel, float weight) {
#pragma unroll
  for (int index = 0; index < 4; ++index)
    sum[index] = weight
                     ? __builtin_fmaf(number(texel[index]), weight, sum[index])
                     : sum[index];
  return sum;
}

INLINE Words sample(const Texture &texture, const Level &level,
                    __hipparcos_texel_type type, int axes, Floats place,
                    int slice) {
  const bool linear = type > __hipparcos_float_texel && texture.linear;
  const Span x = span(texture, level, 0, place.x, linear);
  const Span y = axes > 1 ? span(texture, level, 1, place.y, linear) : Span{};
  const Span z = axes > 2 ? span(texture, level, 2, place.z, linear)
                          : Span{slice, slice, 0};
  if (!linear)
    return read_texel(texture, level, type, x.first, y.first, z.first);
  Floats sum = {};
  const auto add_corner = [&](int corner) __attribute__((always_inline)) {
    const bool right = corner & 1, down = axes > 1 && corner & 2,
               back = axes > 2 && corner & 4;
    const float weight = (right ? x.weight : 1 - x.weight) *
                         (down ? y.weight : 1 - y.weight) *
                         (back ? z.weight : 1 - z.weight);
    const Words texel =
        read_texel(texture, level, type, right ? x.second : x.first,
                   down ? y.second : y.first, back ? z.second : z.first);
    sum = add_weighted(sum, texel, weight);
  };
  if (texture.channel == Channel::Word) {
#pragma unroll
    for (int corner = 0; corner < 1 << axes; ++corner)
      add_corner(corner);
  } else {
    // The other formats have much code for each texel, so the loop's count is
    // hidden until a hot kernel has the descriptor compiled in. `linear` is
    // one.
    for (u32 corner = 0; corner < texture.linear << axes; ++corner)
      add_corner(corner);
  }
  return __builtin_bit_cast(Words, sum);
}

// The slice for a layer, which is clamped, and for a face if there are `faces`.
INLINE int slice_of(const Texture &texture, int layer, int faces, int face) {
  return clamp(layer, 0, texture.levels[0].size[2] / faces - 1) * faces + face;
}

// Where a sample lies: a direction becomes a face of a cube and a place on it.
struct Site {
  int axes;
  Floats place;
  int slice;
};

INLINE Site site(const Texture &texture, __hipparcos_texture_shape shape,
                 Floats at, int layer) {
  if (shape != __hipparcos_cube)
    return {shape, at, slice_of(texture, layer, 1, 0)};
  const float x = __builtin_fabsf(at.x), y = __builtin_fabsf(at.y),
              z = __builtin_fabsf(at.z);
  const int axis = z >= x && z >= y ? 2 : y >= x ? 1 : 0;
  const float major = axis == 2 ? at.z : axis == 1 ? at.y : at.x;
  const float size = __builtin_fabsf(major);
  const float s = axis == 2   ? at.x / major
                  : axis == 1 ? at.x / size
                              : -at.z / major;
  const float t = axis == 1 ? at.z / major : -at.y / size;
  return {2,
          {(s + 1) / 2, (t + 1) / 2},
          slice_of(texture, layer, 6, 2 * axis + (major < 0))};
}

INLINE const Texture &object(u64 handle) {
  return *global_pointer<Texture>(handle);
}

} // namespace

EXPORT Words __hipparcos_texture_fetch(u64 handle, __hipparcos_texel_type type,
                                       int x) {
  const Texture &texture = object(handle);
  const bool inside = u32(x) < u32(texture.levels[0].size[0]);
  const Words texel =
      read_texel(texture, texture.levels[0], type, inside ? x : -1, 0, 0);
  return inside ? texel : Words{};
}

EXPORT Words __hipparcos_texture_sample(u64 handle, __hipparcos_texel_type type,
                                        __hipparcos_texture_shape shape,
                                        Floats place, int layer) {
  const Texture &texture = object(handle);
  const Site at = site(texture, shape, place, layer);
  return sample(texture, texture.levels[0], type, at.axes, at.place, at.slice);
}

EXPORT Words __hipparcos_texture_sample_level(u64 handle,
                                              __hipparcos_texel_type type,
                                              __hipparcos_texture_shape shape,
                                              Floats place, int layer,
                                              float level) {
  const Texture &texture = object(handle);
  const Site at = site(texture, shape, place, layer);
  const bool linear =
      type > __hipparcos_float_texel && texture.linear_between_levels;
  level = clamp(level + texture.level_bias, texture.lowest_level,
                texture.highest_level);
  const int first = int(linear ? level : level + 0.5f);
  const float weight =
      linear ? __builtin_floorf((level - first) * 256) / 256 : 0;
  const Level *const levels = texture.levels;
  Words result = {};
#pragma nounroll
  for (int next = 0; next <= (weight > 0); ++next) {
    const Words texel = sample(texture, levels[first + next], type, at.axes,
                               at.place, at.slice);
    const Floats sum = add_weighted(__builtin_bit_cast(Floats, result), texel,
                                    next ? weight : 1 - weight);
    result = weight > 0 ? __builtin_bit_cast(Words, sum) : texel;
  }
  return result;
}

EXPORT float __hipparcos_texture_stretch(u64 handle, Floats across,
                                         Floats down) {
  const Texture &texture = object(handle);
  float squares[2] = {};
#pragma unroll
  for (int axis = 0; axis < 3; ++axis) {
    const float size =
        texture.normalised_coordinates ? texture.levels[0].size[axis] : 1;
    squares[0] += across[axis] * size * across[axis] * size;
    squares[1] += down[axis] * size * down[axis] * size;
  }
  return __builtin_sqrtf(__builtin_fmaxf(squares[0], squares[1]));
}

EXPORT Words __hipparcos_texture_gather(u64 handle, __hipparcos_texel_type type,
                                        float across, float down, int channel) {
  const Texture &texture = object(handle);
  const Level &level = texture.levels[0];
  const Span x = span(texture, level, 0, across, true),
             y = span(texture, level, 1, down, true);
  const auto read = [&](int column, int row) {
    const Words texel = read_texel(texture, level, type, column, row, 0);
    return channel == 0   ? texel.x
           : channel == 1 ? texel.y
           : channel == 2 ? texel.z
                          : texel.w;
  };
  return {read(x.first, y.second), read(x.second, y.second),
          read(x.second, y.first), read(x.first, y.first)};
}

EXPORT void *__hipparcos_surface_address(u64 handle, int bytes, int x, int y,
                                         int z, __hipparcos_boundary boundary) {
  const Texture &surface = object(handle);
  const Level &level = surface.levels[0];
  const int last = level.size[0] * surface.texel_bytes - bytes;
  const int near_x = clamp(x, 0, last), near_y = clamp(y, 0, level.size[1] - 1),
            near_z = clamp(z, 0, level.size[2] - 1);
  const bool inside = x <= last && x == near_x && y == near_y && z == near_z;
  if (!inside && boundary == __hipparcos_trap_outside)
    __hipparcos_fail(illegal_address);
  if (last < 0 || (!inside && boundary == __hipparcos_zero_outside))
    return nullptr;
  return global_pointer<void>(row_address(level, near_y, near_z) +
                              (near_x & -bytes));
}
