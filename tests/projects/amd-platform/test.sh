# With HIP_PLATFORM=amd, code and build systems see AMD's platform, with warps of 32.
# timeout: 300
export HIP_PLATFORM=amd
test "$(hipconfig --platform)" = amd
. "$SOURCE/../common/cmake.sh"
