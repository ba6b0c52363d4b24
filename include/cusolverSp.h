#pragma once
#define CUSOLVERSP_H_
#include "cusolverDn.h"
