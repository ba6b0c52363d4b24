# The harm that docs/opencl.md blames on a driver also comes to a program that uses OpenCL alone.
# When a driver stops doing it, this fails, and its test in programs/process can run there.
# devices: intel pocl
cc "$SOURCE/plain.c" -idirafter "$TOOLS/pocl/include" -L"$TOOLS/intel/lib" -lOpenCL -pthread -o plain
nvcc -I"$SOURCE/../../programs" "$SOURCE/../../programs/process/own_signal_handler_stays.cu" -o program
hipparcos inspect program --spirv modules >/dev/null
module=$(ls modules/*.spv | head -1)
export LD_LIBRARY_PATH="$LD_LIBRARY_PATH:$TOOLS/pocl/lib" POCL_KERNEL_CACHE=0
ulimit -c 0

test "$(./plain)" = ok
test "$(./plain nothing "$module")" = ok
./plain fault || status=$?
test "$status" -gt 128
case $HIPPARCOS_DEVICE in
*pocl)
  ./plain watch-children "$module" | grep -x "got SIGCHLD"
  ./plain ignore-children "$module" | grep -x "the build failed"
  ./plain copy-beside | grep -x hung
  test "$(./plain threads)" = ok
  ;;
*)
  ./plain exit | grep -x hung
  ./plain fork | grep -x hung
  ./plain threads | grep -x leaked
  ;;
esac
