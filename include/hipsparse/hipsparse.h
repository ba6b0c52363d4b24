// hipSPARSE.
#pragma once
#define HIPSPARSE_H

#include "../hip/hip_complex.h"
#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"

#define hipsparseVersionMajor 3
#define hipsparseVersionMinor 2
#define hipsparseVersionPatch 0

#include "../hipparcos/libraries/hipsparse.h"
