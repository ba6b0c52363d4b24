// The shape of a block or a grid. Follows the vector types; valid C.
#pragma once
#pragma GCC system_header

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __HIPPARCOS_BOTH constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                                  unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}
  __HIPPARCOS_BOTH constexpr dim3(uint3 __shape)
      : x(__shape.x), y(__shape.y), z(__shape.z) {}
  __HIPPARCOS_BOTH constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;
