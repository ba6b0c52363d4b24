# find_package(hipsolver).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hipsolver roc::hipsolver)
