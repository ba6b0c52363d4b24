// Another name of roctx.h.
#pragma once

#include "../roctx.h"
