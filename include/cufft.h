// cuFFT.
#pragma once
#define _CUFFT_H_
#define CUFFTAPI

#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 3
#define CUFFT_VER_PATCH 3
#define CUFFT_VER_BUILD 0
#define CUFFT_VERSION 11303

#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1

#include "hipparcos/libraries/cufft.h"

// Statuses of CUDA 13, which programs name whatever version they find.
#define CUFFT_MISSING_DEPENDENCY ((cufftResult)0x11)
#define CUFFT_NVRTC_FAILURE ((cufftResult)0x12)
#define CUFFT_NVJITLINK_FAILURE ((cufftResult)0x13)
#define CUFFT_NVSHMEM_FAILURE ((cufftResult)0x14)
