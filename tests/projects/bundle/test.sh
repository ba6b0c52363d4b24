# A bundle runs with no compiler, and no cache, from wherever it is moved.
export HIPPARCOS_CACHE_DIR="$PWD/cache"
hipcc -O2 "$SOURCE/scale.hip" -o scale
./scale 96
hipparcos bundle scale made
mv made moved

export HIPPARCOS_COMPILER=/absent HIPPARCOS_CACHE_DIR= HIPPARCOS_LOG=info
./scale 96 >log 2>&1 && exit 1
grep -F '/absent cannot be run' log
ldd moved/scale | grep -F "$PWD/moved/lib/libhipparcos.so"
moved/scale 96 2>log
grep -F 'is vectorised' log
moved/scale 50 2>log
grep -F 'there is no code for its block size' log

# A folder never mixes the code of two builds.
echo >>moved/lib/libhipparcos.so.1
hipparcos bundle scale moved 2>log && exit 1
grep -F 'another build' log

# OpenMP's runtime for the host is part of LLVM, so it comes along.
unset HIPPARCOS_COMPILER
hipparcos cc -fopenmp "$SOURCE/region.c" -o region
hipparcos bundle region openmp --block 1
ldd openmp/region | grep -F "$PWD/openmp/lib/libomp.so"
HIPPARCOS_COMPILER=/absent openmp/region
