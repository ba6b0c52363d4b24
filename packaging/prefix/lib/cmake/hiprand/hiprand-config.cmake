# find_package(hiprand).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(hiprand hip::hiprand)
