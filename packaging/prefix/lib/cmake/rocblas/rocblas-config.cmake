# find_package(rocblas). Projects name it beside hipBLAS. Its own header stops the build.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(rocblas roc::rocblas)
