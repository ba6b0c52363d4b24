# find_package(rocrand). Projects name it beside hipRAND, which the runtime library holds.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
hipparcos_package(rocrand roc::rocrand)
