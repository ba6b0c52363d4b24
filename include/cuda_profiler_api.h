// cudaProfilerStart and cudaProfilerStop are declared with the runtime's calls.
#pragma once

#include <cuda_runtime_api.h>
