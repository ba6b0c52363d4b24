# What enable_language(HIP) links to each target that has HIP sources.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

if(NOT TARGET hip-lang::device)
  foreach(_hip_part host device)
    add_library(hip-lang::${_hip_part} INTERFACE IMPORTED)
    set_target_properties(hip-lang::${_hip_part} PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
  endforeach()
  unset(_hip_part)
endif()

set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
