# What release 0.1 made works with today's runtime, compiler and drivers. sources/make.sh made it.
# devices: cpu spirv nvidia
stored="$SOURCE/stored"
export LD_LIBRARY_PATH="$PREFIX/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
runs_kernels() {
    $RUN "$@" >output 2>errors
    grep -Fx 'total 12096, root 109.982' output
    grep -F 'Assertion `value == 0` failed' errors
}

# Executables, and a code object.
ldd "$stored/cuda-program" | grep -F "$PREFIX/lib/libhipparcos.so.1"
runs_kernels "$stored/cuda-program"
$RUN "$stored/hip-program"
$RUN "$stored/driver-program" "$stored/scale.co"
hipparcos inspect "$stored/scale.co" | grep -w scale

# The static runtime is named by its full path. This one is as long, and leads to today's tree.
ln -s "$PREFIX" tree
sed 's|/opt/hipparcos/lib/|./././././tree/lib/|' "$stored/static-program" >static-program
chmod +x static-program
runs_kernels ./static-program

# Objects and a library, linked today.
gcc -c "$SOURCE/sources/main.c"
nvcc main.o "$stored/kernels.o" -o from-object
runs_kernels ./from-object
g++ main.o -L"$stored" -lkernels -Wl,-rpath,"$stored" -o from-library
runs_kernels ./from-library
nvcc -rdc=true "$SOURCE/sources/caller.cu" "$stored/callee.o" -o relocatable
$RUN ./relocatable
# Its portable module promises that nothing overflows, which must not change a hot kernel's results.
nvcc "$stored/wrapping.o" -o wrapping
HIPPARCOS_SPECIALISE=wait $RUN ./wrapping
hipparcos cc -fopenmp "$stored/region.o" -o region
$RUN ./region
# The old executable needs a libomp, which today's was linked with too.
openmp=$(ldd region | sed -n 's|.*libomp[^ ]* => \([^ ]*\) .*|\1|p')
ln -s "$openmp" libomp.so.5
LD_LIBRARY_PATH="$LD_LIBRARY_PATH:$PWD" $RUN "$stored/openmp-program"

# A bundle's compiled code suits only the runtime that came with it. Today's compiles anew.
cp -R "$stored/bundle" .
cp "$PREFIX/lib/libhipparcos.so.1" bundle/lib
LD_LIBRARY_PATH="$PWD/bundle/lib:$LD_LIBRARY_PATH" HIPPARCOS_CACHE_DIR= HIPPARCOS_LOG=info \
    HIPPARCOS_COMPILER="$PREFIX/lib/hipparcos/compiler" $RUN bundle/hip-program 2>log
test "$HIPPARCOS_DEVICE" != cpu || grep -F 'info: compiled' log

# An old executable has the runtime's plain names in its scope, so a driver may call them as it opens.
mkdir driver
echo 'int cuInit(int); __attribute__((constructor)) static void start(void) { cuInit(0); }' >driver.c
gcc -shared -fPIC driver.c -o driver/libcuda.so.1
HIPPARCOS_DEVICE=nvidia LD_LIBRARY_PATH="$PWD/driver:$LD_LIBRARY_PATH" "$stored/hip-program" 2>log && exit 1
grep -F 'matches no device' log

# Today's tool bundles the old executables.
if [ "$HIPPARCOS_DEVICE" = cpu ]; then
    hipparcos bundle "$stored/hip-program" again --block 64
    hipparcos bundle static-program again --block 1
    unset LD_LIBRARY_PATH
    export HIPPARCOS_COMPILER=/absent HIPPARCOS_CACHE_DIR=
    again/hip-program
    runs_kernels again/static-program
fi
