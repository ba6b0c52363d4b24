// What a texture or surface object points at. Mirrors
// crates/container/src/texture.rs.
#pragma once

#include "../services.h"

namespace hipparcos {

enum class Channel : u32 {
  Unsigned8,
  Signed8,
  Unsigned16,
  Signed16,
  // Integers and floats alike, which are returned as they lie.
  Word,
  Half,
};

enum class Addressing : u32 { Wrap, Clamp, Mirror, Border };

struct Level {
  u64 address;
  u64 slice_pitch;
  u32 row_pitch;
  // In texels. The layers and faces count as depth.
  int size[3];
};

struct Texture {
  Channel channel;
  u32 channels;
  u32 texel_bytes;
  // What integers are divided by to give floats; zero leaves them integers.
  float divisor;
  // 256 floats that replace the bytes of the colour channels, or zero.
  u64 colour_table;
  u32 border[4];
  Addressing addressing[3];
  u32 normalised_coordinates;
  u32 linear;
  u32 linear_between_levels;
  float level_bias;
  float lowest_level;
  float highest_level;
  u32 reserved[5];
  Level levels[1];
};
static_assert(sizeof(Texture) == 96 + 32);

} // namespace hipparcos
