// The types of CUDA's runtime API.
#pragma once
// Programs test for this name to learn that the types are declared.
#define __DRIVER_TYPES_H__

#include <hipparcos/api/cuda_structures.h>

#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#define CUDART_CB

__HIPPARCOS_DEFINE_MAKERS(cudaExtent, cudaPos, cudaPitchedPtr)
