# find_package(hipblas).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hipblas roc::hipblas)
