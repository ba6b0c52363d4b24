# find_package(hipcub). It is CUB under that name.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(hipcub hip::hipcub)
