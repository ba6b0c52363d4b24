// The driver's calls that start and stop a profile, which cuda.h declares.
#pragma once

#include "cuda.h"
