cmake_minimum_required(VERSION 3.16)
project(patterns CXX)

add_subdirectory(${KOKKOS_SOURCE} kokkos EXCLUDE_FROM_ALL)
add_executable(patterns patterns.cpp)
target_link_libraries(patterns Kokkos::kokkoscore)
