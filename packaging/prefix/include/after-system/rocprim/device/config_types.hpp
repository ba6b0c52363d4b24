// This header builds only where it sees AMD's platform.
#pragma once
#pragma GCC system_header

#include "../config.hpp"

#pragma push_macro("__HIP_PLATFORM_AMD__")
#undef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#include "config_types.original.hpp"
#pragma pop_macro("__HIP_PLATFORM_AMD__")
