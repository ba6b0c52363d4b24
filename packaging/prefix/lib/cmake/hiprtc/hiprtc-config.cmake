# find_package(hiprtc). The runtime library holds it.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

if(NOT TARGET hiprtc::hiprtc)
  add_library(hiprtc::hiprtc INTERFACE IMPORTED)
  set_target_properties(hiprtc::hiprtc PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(hiprtc_INCLUDE_DIRS "${hip_INCLUDE_DIRS}")
set(hiprtc_LIBRARIES hiprtc::hiprtc)
