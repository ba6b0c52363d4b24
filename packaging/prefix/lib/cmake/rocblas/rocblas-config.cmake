# find_package(rocblas).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(rocblas roc::rocblas)
