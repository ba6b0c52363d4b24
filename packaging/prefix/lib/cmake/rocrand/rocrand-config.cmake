# find_package(rocrand).

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_library(rocrand roc::rocrand)
