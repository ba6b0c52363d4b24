// The device library's textures and surfaces. A handle is the address of a
// descriptor in device memory.
#pragma once
#pragma GCC system_header

#include "native.h"

// How many channels a result has, plus `__hipparcos_float_texel` for floats.
typedef int __hipparcos_texel_type;
enum { __hipparcos_float_texel = 8 };

enum __hipparcos_texture_shape {
  __hipparcos_line = 1,
  __hipparcos_plane,
  __hipparcos_volume,
  __hipparcos_cube
};

enum __hipparcos_boundary {
  __hipparcos_zero_outside,
  __hipparcos_clamp_outside,
  __hipparcos_trap_outside
};

extern "C" {
__HIPPARCOS_ACTS __hipparcos_words4 __hipparcos_texture_fetch(
    unsigned long long __texture, __hipparcos_texel_type __type, int __x);
__HIPPARCOS_ACTS __hipparcos_words4 __hipparcos_texture_sample(
    unsigned long long __texture, __hipparcos_texel_type __type,
    __hipparcos_texture_shape __shape, __hipparcos_floats4 __place,
    int __layer);
__HIPPARCOS_ACTS __hipparcos_words4 __hipparcos_texture_sample_level(
    unsigned long long __texture, __hipparcos_texel_type __type,
    __hipparcos_texture_shape __shape, __hipparcos_floats4 __place, int __layer,
    float __level);
// The longer of two steps, in texels of the first level.
__HIPPARCOS_ACTS float __hipparcos_texture_stretch(unsigned long long __texture,
                                                   __hipparcos_floats4 __across,
                                                   __hipparcos_floats4 __down);
// One channel of the four texels that linear filtering would blend.
__HIPPARCOS_ACTS __hipparcos_words4 __hipparcos_texture_gather(
    unsigned long long __texture, __hipparcos_texel_type __type, float __x,
    float __y, int __channel);
// Where `__bytes` at the byte offset `__x` lie; null if the access is dropped.
__HIPPARCOS_ACTS void *
__hipparcos_surface_address(unsigned long long __surface, int __bytes, int __x,
                            int __y, int __z, __hipparcos_boundary __boundary);
}
