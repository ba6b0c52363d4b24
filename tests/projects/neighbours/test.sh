# Other libraries in the process reach NVIDIA's libraries, and the program reaches ours.
# As with the real ones, libcuda has no symbol versions, and the others have their soname as one.
mkdir vendor
gcc -shared -fPIC -DCALL=cuInit "$SOURCE/vendor.c" -Wl,-soname,libcuda.so.1 -o vendor/libcuda.so.1
for pair in cudaMalloc:libcudart.so.12 cublasGemmEx:libcublas.so.12; do
    gcc -shared -fPIC -DCALL="${pair%:*}" "$SOURCE/vendor.c" -fuse-ld=bfd \
        -Wl,--default-symver,-soname,"${pair#*:}" -o "vendor/${pair#*:}"
done
gcc -shared -fPIC "$SOURCE/neighbour.c" vendor/* -Wl,-rpath,"$PWD/vendor" -ldl -o libneighbour.so
ours="-L$PREFIX/lib -Wl,-rpath,$PREFIX/lib"

# The neighbour is opened by the program, and then linked into it.
nvcc -I"$SOURCE/../../programs" -c "$SOURCE/program.cu"
nvcc program.o -lcuda -lcublas -ldl -o opens
./opens
LD_PRELOAD=$PWD/vendor/libcuda.so.1 ./opens
g++ program.o $ours -lcudart -lcublas -Wl,--no-as-needed ./libneighbour.so -ldl -o links
./links

nvcc -I"$SOURCE/../../programs" -DSTATIC_RUNTIME -c "$SOURCE/program.cu"
g++ program.o -L"$PREFIX/lib" -lcudart_static -ldl -o static
./static
hipparcos bundle static bundled --block 1
ldd bundled/static | grep -F "$PWD/bundled/lib/libhipparcos.so.2"
HIPPARCOS_COMPILER=/absent HIPPARCOS_CACHE_DIR= bundled/static

# A library that names no runtime gets its program's, in either order.
nvcc -Xcompiler -fPIC -c "$SOURCE/early.cu"
g++ -shared early.o -o libearly.so
echo 'int early_launch_works(void); int main(void) { return !early_launch_works(); }' >main.c
gcc main.c $ours -Wl,--no-as-needed -lcudart ./libearly.so -o after
gcc main.c $ours -Wl,--no-as-needed ./libearly.so -lcudart -o before
./after
./before

ln -s "$PREFIX/lib/libcuda.so" elsewhere.so
gcc "$SOURCE/by_name.c" -ldl -o by_name
gcc "$SOURCE/blas_by_name.c" $ours -lcublas -ldl -o blas_by_name
./blas_by_name "$PREFIX/lib/libcublas.so"
./by_name ./elsewhere.so "$PREFIX/lib/libhipparcos.so.1" "$PREFIX/lib/libcudart.so"
