# The OpenCL example works in both directions.
# devices: opencl
hipcc "$SOURCE/../../../examples/opencl_interop.hip" -idirafter "$TOOLS/pocl/include" \
  -L"$TOOLS/intel/lib" -lOpenCL -o interop
export LD_LIBRARY_PATH="$LD_LIBRARY_PATH:$TOOLS/pocl/lib"
test "$($RUN ./interop lend)" = ok
test "$($RUN ./interop adopt)" = ok
