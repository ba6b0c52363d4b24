# devices: cpu intel
# Regions and device functions in several files, an archive and a shared library.
hipparcos cc -fopenmp -c "$SOURCE/archived.c"
ar rcs libarchived.a archived.o
hipparcos cc -fopenmp -fPIC -shared "$SOURCE/shared.c" -o libshared.so
hipparcos cc -fopenmp -c "$SOURCE/main.c"
hipparcos cc -fopenmp main.o -L. -larchived -lshared -Wl,-rpath,"$PWD" -o program
./program

if hipparcos cc -fopenmp main.o -L. -lshared -o program 2>message; then exit 1; fi
grep 'is not defined.*declare target' message

# A clang that came without the rest of LLVM.
mkdir -p bare/bin
printf '#!/bin/sh\nexit 1\n' >bare/bin/clang
chmod +x bare/bin/clang
if HIPPARCOS_CLANG=$PWD/bare/bin/clang hipparcos cc -fopenmp -c "$SOURCE/main.c" 2>message; then exit 1; fi
grep 'not installed: omp.h, libomp.*libomp-[0-9]*-dev' message
