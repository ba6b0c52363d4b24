# chipStar's settings choose the device, and one that matches nothing is an error.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER" ZE_TEST_DRIVER=tiles
unset HIPPARCOS_DEVICE HIPPARCOS_CACHE_DIR
export CHIP_MODULE_CACHE_DIR="$PWD/cache"
hipcc -I"$SOURCE/../../programs" "$SOURCE/which.hip" -o which

test "$(CHIP_BE=level0 ./which)" = "level0 2"
test "$(CHIP_BE=opencl ./which)" = "opencl 1"
test "$(CHIP_DEVICE_TYPE=cpu ./which)" = "opencl 1"
test "$(CHIP_BE=level0 CHIP_PLATFORM=0 CHIP_DEVICE=1 ./which)" = "level0 1"
test "$(CHIP_BE=level0 HIPPARCOS_DEVICE=opencl ./which)" = "opencl 1"
test -n "$(find cache -type f)"

CHIP_BE=opencl CHIP_PLATFORM=7 ./which 2>&1 | grep "CHIP_PLATFORM=7.*matches no device"
CHIP_BE=vulkan ./which 2>&1 | grep 'must be `opencl` or `level0`'
CHIP_BE=opencl CHIP_LOGLEVEL=debug CHIP_JIT_FLAGS=-cl-opt-disable ./which 2>&1 | grep -e -cl-opt-disable
