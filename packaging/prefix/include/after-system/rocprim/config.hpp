// rocPRIM's settings for a chip that it does not know.
#pragma once
#pragma GCC system_header

#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-W#warnings"
#include "config.original.hpp"
#pragma clang diagnostic pop

#undef ROCPRIM_MAX_ATOMIC_SIZE
#define ROCPRIM_MAX_ATOMIC_SIZE 8
