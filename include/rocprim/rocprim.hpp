// AMD's own rocPRIM, the system's or else the tree's. It builds only where it
// sees AMD's platform.
#pragma once
#pragma GCC system_header

#if !__has_include_next(<rocprim/rocprim.hpp>)
#error "this installation lacks rocPRIM (Debian and Ubuntu: librocprim-dev)"
#endif

#include "../hip/hip_bfloat16.h"
#include "../hip/hip_fp16.h"
#include "../hip/hip_runtime.h"

#include <chrono>
#include <iostream>

#pragma push_macro("__HIP_PLATFORM_AMD__")
#undef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
// rocPRIM 5 compares this property, which HIP 6 dropped, with one chip's
// number.
#define gcnArch major
#include_next <rocprim/rocprim.hpp>
#undef gcnArch
#pragma pop_macro("__HIP_PLATFORM_AMD__")
