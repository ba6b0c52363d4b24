# find_package(hipblaslt).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hipblaslt roc::hipblaslt)
