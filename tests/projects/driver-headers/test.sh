# The back ends' Rust declarations of OpenCL, Level Zero and CUDA agree with the real headers.
# They are turned into C++, and a compiler compares the two.
backends="$SOURCE/../../../crates/backends"

# Takes the least number of checks, the headers' folder, and the C++ on standard input.
compare() {
    cat >checks.cpp
    test "$(grep -cE '^(VALUE|FUNCTION|FIELD)' checks.cpp)" -ge "$1"
    g++ -std=c++17 -w -fsyntax-only -I"$SOURCE" -I"$2" checks.cpp
}
translate() {
    prefix=$1
    shift
    echo '#include "compare.h"'
    awk -v prefix="$prefix" -f "$SOURCE/translate.awk" "$@"
}

# conda-forge's headers lack these three of Intel's.
only_intel='UNRESTRICTED_SIZE_INTEL|DISPATCH_TYPE_INTEL|ConcurrentWorkGroupCountINTEL'
{
    echo '#define CL_TARGET_OPENCL_VERSION 300'
    printf '#include <CL/%s.h>\n' cl cl_ext
    translate CL_ "$backends"/opencl/src/api/constants.rs "$backends"/opencl/src/api/functions.rs |
        grep -vE "$only_intel"
} | compare 130 "$TOOLS/pocl/include"

{
    printf '#include <%s>\n' cuda.h cudaTypedefs.h type_traits
    # The back end calls the first form, which drivers for CUDA 11 have too.
    echo '#undef cuGraphAddKernelNode'
    echo 'std::remove_pointer_t<PFN_cuGraphAddKernelNode_v10000> cuGraphAddKernelNode;'
    translate '' "$backends"/nvidia/src/*.rs
    cat "$SOURCE/cuda_copy.h"
} | compare 85 "$(echo "$TOOLS"/headers/targets/*/include)"

# Debian 12's header is older than in-order lists, waits for a list, and mapping the program's memory.
level_zero=$(dirname "$(find "$TOOLS/level-zero-headers" -name ze_api.h)")
newer='^$'
grep -q ZE_COMMAND_QUEUE_FLAG_IN_ORDER "$level_zero/ze_api.h" || newer="$newer|FLAG_IN_ORDER"
grep -q zeCommandListHostSynchronize "$level_zero/ze_api.h" || newer="$newer|ListHostSynchronize"
grep -q ze_external_memmap_sysmem "$level_zero/ze_api.h" || newer="$newer|MEMORY_MAPPING|_memmap_|_MEMMAP_"
{
    echo '#include <ze_api.h>'
    cd "$backends/level-zero/src/api"
    translate ZE_ constants.rs structures.rs functions.rs | sed -E -f "$SOURCE/level_zero.sed" | grep -vE "$newer"
} | compare 270 "$level_zero"
