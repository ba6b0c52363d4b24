// cuBLASXt.
#pragma once
#define CUBLAS_XT_H_

#include "cublas_v2.h"
