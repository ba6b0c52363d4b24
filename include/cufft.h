// cuFFT.
#pragma once
#define _CUFFT_H_

#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 3
#define CUFFT_VER_PATCH 3
#define CUFFT_VERSION 11303

#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1

#include "hipparcos/libraries/cufft.h"
