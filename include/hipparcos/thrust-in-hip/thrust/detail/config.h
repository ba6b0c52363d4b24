// Every Thrust header starts here. In a HIP file, NVIDIA's Thrust must believe
// that it is compiled as CUDA, and so from here on the file does too.
#pragma GCC system_header

#include "../../../cuda_identity.h"

#include_next <thrust/detail/config.h>

THRUST_NAMESPACE_BEGIN
namespace cuda {}
namespace hip = cuda;
THRUST_NAMESPACE_END
