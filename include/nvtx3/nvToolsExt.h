// Another name of nvToolsExt.h.
#pragma once

#include "../nvToolsExt.h"
