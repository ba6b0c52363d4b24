// cuBLAS, in the interface that the program has chosen, or else the newer one.
#pragma once

#ifndef CUBLAS_H_
#include "cublas_v2.h"
#endif
