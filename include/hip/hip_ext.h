// Launches that record events before and after the kernel.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus
template <class... Parameters, class... Arguments>
inline void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), dim3 grid,
                                  dim3 block, unsigned sharedBytes,
                                  hipStream_t stream, hipEvent_t start,
                                  hipEvent_t stop, unsigned flags,
                                  Arguments... arguments) {
  // Calling this converts each argument to its parameter's type.
  auto launch = [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., 0};
    (void)hipExtLaunchKernel((const void *)kernel, grid, block, addresses,
                             sharedBytes, stream, start, stop, flags);
  };
  launch(arguments...);
}
#endif
