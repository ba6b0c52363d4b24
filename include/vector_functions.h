// Programs include this name for a part of vector_types.h.
#pragma once

#include "vector_types.h"
