# enable_language(HIP).
# timeout: 300
. "$SOURCE/../common/cmake.sh"
