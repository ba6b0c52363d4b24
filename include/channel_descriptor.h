// Describes the channels of a type, for arrays and textures.
#pragma once
#pragma GCC system_header

#include "driver_types.h"

static __inline__ cudaChannelFormatDesc
cudaCreateChannelDesc(int __x, int __y, int __z, int __w,
                      cudaChannelFormatKind __kind) {
  cudaChannelFormatDesc __made = {__x, __y, __z, __w, __kind};
  return __made;
}

#ifdef __cplusplus
extern "C++" {
#include "hipparcos/texel.h"

__HIPPARCOS_CHANNEL_DESCRIPTIONS(cuda)
}
#endif
