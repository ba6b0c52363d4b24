# find_package(hipblas). The runtime library holds it.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

if(NOT TARGET roc::hipblas)
  add_library(roc::hipblas INTERFACE IMPORTED)
  set_target_properties(roc::hipblas PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(hipblas_INCLUDE_DIRS "${hip_INCLUDE_DIRS}")
set(hipblas_LIBRARIES roc::hipblas)
