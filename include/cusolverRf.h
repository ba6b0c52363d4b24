#pragma once
#define CUSOLVERRF_H_
#include "cusolverDn.h"
