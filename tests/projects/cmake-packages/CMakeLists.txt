cmake_minimum_required(VERSION 3.25)
project(squares LANGUAGES CXX)

find_package(hip REQUIRED)
find_package(hipblas REQUIRED)
foreach(name hipcub hiprand hiprtc rocblas rocprim rocrand rocthrust)
  find_package(${name} REQUIRED)
endforeach()

set_source_files_properties(../common/squares.cu PROPERTIES LANGUAGE CXX)
add_executable(squares-program ../common/main.cpp ../common/squares.cu)
target_link_libraries(squares-program hip::device roc::hipblas hiprtc::hiprtc
  hip::hipcub hip::hiprand roc::rocblas roc::rocprim roc::rocrand roc::rocthrust)
