# find_package(hipblas).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

get_filename_component(_hipblas_library "${CMAKE_CURRENT_LIST_DIR}/../../libhipblas.so" ABSOLUTE)

if(NOT TARGET roc::hipblas)
  add_library(roc::hipblas INTERFACE IMPORTED)
  set_target_properties(roc::hipblas PROPERTIES
    INTERFACE_LINK_LIBRARIES "${_hipblas_library};hip::host")
endif()
set(hipblas_INCLUDE_DIRS "${hip_INCLUDE_DIRS}")
set(hipblas_LIBRARIES roc::hipblas)
