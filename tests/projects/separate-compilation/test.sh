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

# One command, run in two folders, makes two objects with a static kernel of one name.
for value in 1 2; do
  mkdir $value
  echo "#define VALUE $value" >$value/value.h
  (cd $value && nvcc -I. -dc "$SOURCE/configured.cu")
done
nvcc 1/configured.o 2/configured.o -o twice
test "$(./twice)" = "1 2"

# Two different builds by one command in one folder cannot be told apart.
(cd 1 && mv configured.o stale.o && cp ../2/value.h . && nvcc -I. -dc "$SOURCE/configured.cu")
if nvcc 1/stale.o 1/configured.o 2>message; then exit 1; fi
grep 'different device code' message
