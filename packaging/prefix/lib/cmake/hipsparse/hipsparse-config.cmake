# find_package(hipsparse).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hipsparse roc::hipsparse)
