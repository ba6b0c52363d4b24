// hipFFT.
#pragma once
#define HIPFFT_H_

#include "../hip/hip_complex.h"
#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"

#define hipfftVersionMajor 1
#define hipfftVersionMinor 0
#define hipfftVersionPatch 18

#define HIPFFT_FORWARD -1
#define HIPFFT_BACKWARD 1

#include "../hipparcos/libraries/hipfft.h"
