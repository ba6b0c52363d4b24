# With both OpenCL drivers installed and no device named, neither driver enters the process.
mkdir vendors
cp "$TOOLS"/pocl/etc/OpenCL/vendors/*.icd "$TOOLS"/intel/etc/OpenCL/vendors/*.icd vendors
unset HIPPARCOS_DEVICE
export OCL_ICD_VENDORS="$PWD/vendors" LD_LIBRARY_PATH="$TOOLS/intel/lib" CUDA_VISIBLE_DEVICES=
test "$(hipparcos devices | grep -c ' opencl ')" = 2

programs="$SOURCE/../../programs"
nvcc -I"$programs" "$SOURCE/libraries.cu" -o libraries
./libraries >loaded
grep libhipparcos loaded
test "$(grep -c -e libpocl -e libintelocl -e libOpenCL -e libLLVM loaded)" = 0
HIPPARCOS_DEVICE=opencl:pocl ./libraries | grep libpocl

for name in environment_is_left_alone every_handler_and_mask_stays forked_child_exits \
  exit_with_a_kernel_queued launch_sends_no_child_signal launch_with_child_signal_ignored; do
  nvcc -I"$programs" "$programs/process/$name.cu" -o $name
  test "$(./$name)" = ok
done
