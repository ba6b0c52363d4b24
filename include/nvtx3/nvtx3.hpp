// NVTX's C++ interface, which CUB carries, over our nvToolsExt.h.
#pragma once

#include <cub/detail/nvtx3.hpp>
