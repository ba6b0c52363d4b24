// The types of HIP's host API.
#pragma once
#define HIP_INCLUDE_HIP_DRIVER_TYPES_H

#include <hipparcos/api/hip_structures.h>

#define HIPRT_CB

__HIPPARCOS_DEFINE_MAKERS(hipExtent, hipPos, hipPitchedPtr)
