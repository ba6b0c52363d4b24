// cuSOLVER. Of its sparse solvers there are only the declarations.
#pragma once
#define CUSOLVERDN_H_
#define CUSOLVER_COMMON_H_
#define CUSOLVERAPI

#include "cublas_api.h"
#include "cusparse.h"

#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 7
#define CUSOLVER_VER_PATCH 3
#define CUSOLVER_VER_BUILD 0
#define CUSOLVER_VERSION 11703

#include "hipparcos/libraries/cusolver.h"
