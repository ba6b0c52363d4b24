// Another name of nvToolsExtCuda.h.
#pragma once

#include "../nvToolsExtCuda.h"
