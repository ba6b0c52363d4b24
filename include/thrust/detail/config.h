// Every Thrust header starts here. In a HIP file, NVIDIA's Thrust must believe
// that it is compiled as CUDA, and so from here on the file does too.
#pragma GCC system_header

#if !__has_include_next(<thrust/detail/config.h>)
#error "Thrust is not installed (Debian and Ubuntu: libthrust-dev)"
#endif

#if defined(__HIP__) && !__has_include(<thrust/system/hip/config.h>)
#include "../../hipparcos/cuda_identity.h"
#endif

#include_next <thrust/detail/config.h>

#if defined(__HIP__) && !__has_include(<thrust/system/hip/config.h>)
namespace thrust {
namespace cuda {}
namespace hip = cuda;
} // namespace thrust
#endif
