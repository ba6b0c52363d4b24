#pragma once
#define _CUFFTXT_H_
#include "cufft.h"
