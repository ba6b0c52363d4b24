# find_package(rocthrust). It is NVIDIA's Thrust, which HIP files can use.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(rocthrust roc::rocthrust)
