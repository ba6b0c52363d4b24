# find_package(hip). hip::host is for code that calls the runtime, with any compiler.
# hip::device is for C++ files that hold kernels, with hipcc as the C++ compiler.

get_filename_component(HIPPARCOS_ROOT "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)

if(HIP_PLATFORM STREQUAL "amd" OR "$ENV{HIP_PLATFORM}" STREQUAL "amd")
  set(HIP_PLATFORM amd)
  set(HIP_RUNTIME rocclr)
else()
  set(HIP_PLATFORM spirv)
  set(HIP_RUNTIME hipparcos)
endif()
string(TOUPPER "__HIP_PLATFORM_${HIP_PLATFORM}__=1" _hip_definition)

if(NOT TARGET hip::amdhip64)
  add_library(hip::amdhip64 SHARED IMPORTED)
  set_target_properties(hip::amdhip64 PROPERTIES
    IMPORTED_LOCATION "${HIPPARCOS_ROOT}/lib/libhipparcos.so"
    IMPORTED_SONAME "@SONAME@"
    INTERFACE_COMPILE_DEFINITIONS "${_hip_definition}"
    INTERFACE_INCLUDE_DIRECTORIES "${HIPPARCOS_ROOT}/include")

  add_library(hip::host INTERFACE IMPORTED)
  set_target_properties(hip::host PROPERTIES INTERFACE_LINK_LIBRARIES hip::amdhip64)

  add_library(hip::device INTERFACE IMPORTED)
  set_target_properties(hip::device PROPERTIES
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip>"
    INTERFACE_LINK_LIBRARIES hip::host)
endif()

foreach(_hip_name hip HIP)
  set(${_hip_name}_VERSION "@HIP_VERSION@")
  set(${_hip_name}_INCLUDE_DIR "${HIPPARCOS_ROOT}/include")
  set(${_hip_name}_INCLUDE_DIRS "${HIPPARCOS_ROOT}/include")
  set(${_hip_name}_LIB_INSTALL_DIR "${HIPPARCOS_ROOT}/lib")
  set(${_hip_name}_BIN_INSTALL_DIR "${HIPPARCOS_ROOT}/bin")
  set(${_hip_name}_LIBRARY hip::host hip::device)
  set(${_hip_name}_LIBRARIES hip::host hip::device)
  set(${_hip_name}_HIPCC_EXECUTABLE "${HIPPARCOS_ROOT}/bin/hipcc")
  set(${_hip_name}_HIPCONFIG_EXECUTABLE "${HIPPARCOS_ROOT}/bin/hipconfig")
endforeach()
unset(_hip_name)

unset(_hip_definition)

set(HIP_COMPILER clang)

# A package whose targets need nothing but our headers and the runtime.
macro(hipparcos_package name)
  foreach(_hip_target ${ARGN})
    if(NOT TARGET ${_hip_target})
      add_library(${_hip_target} INTERFACE IMPORTED)
      set_target_properties(${_hip_target} PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
    endif()
  endforeach()
  set(${name}_INCLUDE_DIR "${hip_INCLUDE_DIRS}")
  set(${name}_INCLUDE_DIRS "${hip_INCLUDE_DIRS}")
  set(${name}_LIBRARIES ${ARGN})
endmacro()

# A package whose target also needs the library of its name.
macro(hipparcos_library name target)
  hipparcos_package(${name} ${target})
  set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "${HIPPARCOS_ROOT}/lib/lib${name}.so;hip::host")
endmacro()
