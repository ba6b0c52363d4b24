// Leaves out the atomics of 16 bytes, which are AMD's assembly. Our
// `config.hpp` keeps rocPRIM from using them.
#pragma once
#pragma GCC system_header

#include "../config.hpp"

#pragma push_macro("__HIP_DEVICE_COMPILE__")
#undef __HIP_DEVICE_COMPILE__
#include "atomic.original.hpp"
#pragma pop_macro("__HIP_DEVICE_COMPILE__")
