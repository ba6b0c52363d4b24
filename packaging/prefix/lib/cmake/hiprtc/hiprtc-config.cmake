# find_package(hiprtc). The runtime library holds it.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(hiprtc hiprtc::hiprtc)
