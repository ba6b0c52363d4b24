// CMake includes this name before each HIP file on the SPIR-V platform.
#pragma once

#include "../hipparcos/prelude.h"
