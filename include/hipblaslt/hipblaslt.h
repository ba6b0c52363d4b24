// hipBLASLt.
#pragma once

#include "../hipblas/hipblas.h"

#include "../hipparcos/libraries/hipblasLt.h"
