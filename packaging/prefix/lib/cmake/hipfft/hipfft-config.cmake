# find_package(hipfft).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hipfft hip::hipfft)
