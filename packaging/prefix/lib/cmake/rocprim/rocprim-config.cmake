# find_package(rocprim).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(rocprim roc::rocprim roc::rocprim_hip)
