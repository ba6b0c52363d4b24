// Another name of nvToolsExtCudaRt.h.
#pragma once

#include "../nvToolsExtCudaRt.h"
