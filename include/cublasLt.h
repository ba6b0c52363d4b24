// cuBLASLt.
#pragma once

#include "cublas_api.h"

#include "hipparcos/libraries/cublasLt.h"
