# find_package(rocprim). Projects name it beside hipCUB. Its own header needs AMD's.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(rocprim roc::rocprim roc::rocprim_hip)
