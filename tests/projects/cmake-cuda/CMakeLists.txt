cmake_minimum_required(VERSION 3.25)
project(squares LANGUAGES CXX CUDA)

# The C++ compiler links this one, with the static runtime.
add_executable(mixed-program ../common/main.cpp ../common/squares.cu)
target_include_directories(mixed-program PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})

set(CMAKE_CUDA_ARCHITECTURES 75 80 90)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
add_library(callee STATIC ../common/callee.cu)
add_executable(separable-program ../common/caller.cu)
target_link_libraries(separable-program callee)

find_package(CUDAToolkit 12 REQUIRED)
target_link_libraries(separable-program CUDA::cudart CUDA::cuda_driver CUDA::nvrtc CUDA::cublas)
