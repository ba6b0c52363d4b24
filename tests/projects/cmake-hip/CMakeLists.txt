cmake_minimum_required(VERSION 3.25)
project(squares LANGUAGES CXX HIP)

set_source_files_properties(../common/squares.cu PROPERTIES LANGUAGE HIP)
add_library(squares SHARED ../common/squares.cu)

find_package(hip 6 REQUIRED)
add_executable(squares-program ../common/main.cpp)
target_link_libraries(squares-program squares hip::host)
