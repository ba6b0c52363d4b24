# How a Vulkan device is chosen, what it refuses, and that poorer devices compute the same.
# devices: lavapipe
programs=$SOURCE/../../programs
nvcc -std=c++17 -I "$programs" "$SOURCE/limits.cu" -o limits
nvcc -std=c++17 -I "$programs" "$programs/execution/every_width_everywhere.cu" -o widths

# The loader passes over a layer that it cannot find, and every test would then be silent.
VK_LOADER_DEBUG=layer hipparcos devices >log 2>&1
grep 'Insert instance layer "VK_LAYER_KHRONOS_validation"' log
grep -E '^ *0 +vulkan +llvmpipe' log
env -u HIPPARCOS_DEVICE hipparcos devices | grep -E '^ *- +vulkan +llvmpipe'
VK_DRIVER_FILES=$PWD/none.json HIPPARCOS_DEVICE=cpu hipparcos devices |
  grep "Not usable: Vulkan's loader finds no device"

HIPPARCOS_LOG=warn ./limits >log 2>&1
grep 'wide atomics: cudaSuccess' log
grep 'too much shared memory: cudaErrorInvalid' log
grep 'a large allocation: cudaErrorNotSupported' log
grep 'is past the limit of 2147483648' log

for other in least moltenvk anv radv; do
  HIPPARCOS_VULKAN_PLAYS=$other ./limits >log 2>&1
  case $other in
  least | moltenvk)
    grep 'wide atomics: cudaErrorNotSupported' log
    grep 'needs 64-bit atomics' log
    ;;
  anv | radv) grep 'in shared memory: cudaSuccess' log ;;
  esac
done
HIPPARCOS_VULKAN_PLAYS=least ./widths

# A GPU's code tests for subnormal numbers before it repairs a result.
nvcc -std=c++17 -I "$programs" "$programs/numbers/subnormals.cu" -o subnormals
./subnormals
HIPPARCOS_SPIRV_DRIVER=gpu ./subnormals

mkdir losing
c++ -std=c++17 -shared -fPIC "$SOURCE/losing_loader.cpp" -o losing/libvulkan.so.1 -ldl
nvcc -std=c++17 -I "$programs" "$SOURCE/lost.cu" -o lost
for function in vkQueueSubmit vkWaitSemaphores vkGetSemaphoreCounterValue; do
  REAL_LOADER=$TOOLS/vulkan/lib/libvulkan.so.1 LD_LIBRARY_PATH=losing:$LD_LIBRARY_PATH ./lost $function
done

# The form that a program keeps is no shader, so with no compiler a launch fails.
if HIPPARCOS_CACHE_DIR= HIPPARCOS_COMPILER=$PWD/none ./widths >log 2>&1; then exit 1; fi
grep 'cannot run' log
