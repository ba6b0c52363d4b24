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
