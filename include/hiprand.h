// The older name of hiprand/hiprand.h.
#pragma once

#include "hiprand/hiprand.h"
