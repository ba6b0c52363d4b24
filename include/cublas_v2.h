// cuBLAS.
#pragma once
#define CUBLAS_V2_H_

#include "hipparcos/libraries/cublas_base.h"
#include "hipparcos/libraries/cublas_names.h"
