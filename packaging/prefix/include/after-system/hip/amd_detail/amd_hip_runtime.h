// rocPRIM includes this inner header of AMD's runtime.
#pragma once

#include <hip/hip_runtime.h>
