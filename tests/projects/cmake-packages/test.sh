# find_package(hip), with hipcc as the C++ compiler.
# timeout: 300
set -- -DCMAKE_CXX_COMPILER=hipcc
. "$SOURCE/../common/cmake.sh"
