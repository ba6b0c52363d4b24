# The NVIDIA back end and the PTX target, against a stand-in for the driver.
mkdir driver
c++ -shared -fPIC -Wl,-Bsymbolic "$SOURCE/driver.cpp" -o driver/libcuda.so.1
nvcc "$SOURCE/program.cu" -o program
export LD_LIBRARY_PATH="$PWD/driver" HIPPARCOS_DEVICE=nvidia HIPPARCOS_CACHE_DIR="$PWD/cache" HIPPARCOS_SPECIALISE=off

cat > expected <<END
launch unbounded <<<3, 64, 0>>>(7, ...)
launch bounded <<<1, 1024, 0>>>(8, ...)
allow 60176 shared
launch unbounded <<<1, 32, 60176>>>(9, ...)
stack of 4096
launch unbounded <<<1, 1, 0>>>(10, ...)
cudaSuccess
END
./program | diff expected -
for instruction in ld.global.nc ex2.approx add.rm.f32 mul.rn.f32 cvt.rpi.s32.f32 atom.sys.add.f32; do
    grep -qF "$instruction" loaded.ptx
done
test "$(grep -c 'fma\.' loaded.ptx)" = 0

# The back end looks past the library of ours that has the driver's name.
rm loaded.ptx
HIPPARCOS_CACHE_DIR= hipparcos run -- ./program | diff expected -

# A file's three kernels are compiled side by side: none goes on until a second has begun.
cat >compiler <<END
#!/bin/sh
echo >>begun
timeout 60 sh -c 'until test "\$(wc -l <begun)" -ge 2; do sleep 0.05; done' || exit 1
exec "$(dirname "$(command -v nvcc)")/../lib/hipparcos/compiler" "\$@"
END
chmod +x compiler
mv loaded.ptx earlier.ptx
HIPPARCOS_COMPILER="$PWD/compiler" HIPPARCOS_CACHE_DIR="$PWD/other-cache" ./program | diff expected -
mv earlier.ptx loaded.ptx

# A later run loads the same modules ahead of their launches, and each only once.
entries=$(grep -c '\.entry' loaded.ptx)
rm loaded.ptx
AWAITED_MODULES=$entries ./program | diff expected -
test "$(grep -c '\.entry' loaded.ptx)" = "$entries"

# A hot kernel's variant is loaded only once the kernel that may spin has ended.
nvcc "$SOURCE/spinner.cu" -o spinner
for status_and_modules in "0 3" "600 2"; do
    set -- $status_and_modules
    rm loaded.ptx
    QUERY_STATUS=$1 HIPPARCOS_CACHE_DIR= HIPPARCOS_SPECIALISE=wait ./spinner
    test "$(grep -c '\.entry' loaded.ptx)" = "$2"
done

# A kernel that starts as an earlier run's variant has its general code too before one spins.
# A program of another name has no early loads.
export HIPPARCOS_SPECIALISE=wait
./spinner
cp spinner renamed
rm loaded.ptx
./renamed
test "$(grep '\.entry' loaded.ptx | grep -c store)" = 2
export HIPPARCOS_SPECIALISE=off

# A graph is replayed from its second launch, and later once a change has wasted a recording.
nvcc "$SOURCE/graph.cu" -o graph
steps() { ./graph | sed -E '/^cudaSuccess$/d; s/^launch.*\(([0-9]+),.*/\1/' | paste -sd ,; }
replay="replay f0 k0 c2"
test "$(steps)" = "7,$replay,$replay,8,8,$replay,cudaErrorInvalidValue"
test "$(GRAPH_STATUS=1 steps)" = "7,7,7,8,8,8,cudaErrorInvalidValue"

FAULT=700 ./program | grep -x cudaErrorIllegalAddress
FAULT=715 ./program | grep -x cudaErrorIllegalInstruction

unset HIPPARCOS_DEVICE
hipparcos devices | grep Stand-in
MAJOR=6 hipparcos devices 2>&1 | grep "7.0 or later is needed"
VERSION=11020 hipparcos devices 2>&1 | grep "11.2 is too old"
INIT_STATUS=803 hipparcos devices 2>&1 | grep "cuInit: as the test asked (803)"
