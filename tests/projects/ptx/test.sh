# Whole modules of PTX, from a stock clang and in GCC's manner, through the driver API.
# devices: cpu spirv nvidia
# timeout: 400
clang=$(sed -n 2p "$PREFIX/lib/hipparcos/toolchain")++

ptx() {
  "$clang" --no-default-config -x cuda --cuda-device-only --cuda-gpu-arch=sm_80 -nocudainc -nocudalib \
    --cuda-feature=+ptx80 -Wno-unknown-cuda-version -fgpu-rdc -S "$@"
}

g++ -std=c++17 -Wall -Werror -I"$PREFIX/include" "$SOURCE/load.cpp" -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" \
  -lcuda -lnvJitLink -o load
ptx -O2 "$SOURCE/kernels.cu" -o optimised.ptx
ptx -O0 -g "$SOURCE/kernels.cu" -o plain.ptx
ptx -O2 -DCALLER "$SOURCE/halves.cu" -o caller.ptx
ptx -O2 "$SOURCE/halves.cu" -o callee.ptx
cp "$SOURCE/gcc.ptx" .
$RUN ./load >output 2>errors || { cat output errors; false; }
test "$(grep -cFx 'thread 3 of printing has 2.50 and 1099511627776' output)" = 2
grep -x ok output
grep -F "cannot load a module: error: PTX: line 7: 'frobnicate.u32': the instruction is not supported" errors
grep -F 'build it from source' errors

# The second run finds everything in the cache.
test "$(HIPPARCOS_CACHE_DIR=$PWD/cache $RUN ./load one)" = ok
test "$(HIPPARCOS_CACHE_DIR=$PWD/cache HIPPARCOS_COMPILE_SECONDS=1 TMPDIR=$PWD/absent $RUN ./load one)" = ok
