# Device code that is linked across files and archives.
# devices: cpu intel
common=$SOURCE/../common

hipcc -fgpu-rdc -c "$common/caller.cu" "$common/callee.cu"
ar rcs libcallee.a callee.o
hipcc -fgpu-rdc --hip-link caller.o -L. -lcallee -lcallee -o with-hipcc
./with-hipcc

nvcc -dc "$common/caller.cu" "$common/callee.cu"
nvcc -dlink caller.o callee.o -o linked.o
g++ caller.o callee.o linked.o -L"$PREFIX/lib64" -lcudadevrt -lcudart_static -o with-g++
./with-g++

# A function that no file defines is named.
if nvcc -dlink caller.o 2>message; then exit 1; fi
grep 'scaled\|scale\|calls' message
