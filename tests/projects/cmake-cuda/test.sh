# enable_language(CUDA), and find_package(CUDAToolkit).
# timeout: 300
. "$SOURCE/../common/cmake.sh"
