# A C99 program loads every form of code object, through CUDA's driver API and through HIP's.
# devices: cpu spirv nvidia

nvcc -cubin "$SOURCE/kernels.cu" -o kernels.cubin
nvcc -ptx "$SOURCE/kernels.cu" -o kernels.ptx
for dialect in CUDA HIP; do
  gcc -std=c99 -pedantic -Wall -Werror -D$dialect -I"$PREFIX/include" "$SOURCE/load.c" \
    -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lhipparcos -pthread -o load
  $RUN ./load kernels.cubin kernels.ptx | grep -x ok
done
