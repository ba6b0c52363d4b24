cmake_minimum_required(VERSION 3.25)
project(lanes LANGUAGES CXX HIP)

find_package(hip REQUIRED)
if(NOT HIP_PLATFORM STREQUAL "amd" OR NOT CMAKE_HIP_ARCHITECTURES STREQUAL "gfx1100")
  message(FATAL_ERROR "CMake sees ${HIP_PLATFORM} and ${CMAKE_HIP_ARCHITECTURES}")
endif()
add_executable(lanes-program lanes.hip)
