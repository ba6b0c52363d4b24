// Programs include this name for a part of hip_runtime.h.
#pragma once

#include "hip_runtime.h"
