# Our objects beside C, C++ and Fortran ones, linked by other compilers.
PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig" make -f "$SOURCE/Makefile"
./with-g++
./with-fortran
./with-openmp
./opener
grep '^squares.o:' squares.d
grep gpu.h squares.d
hipparcos inspect libsquares.so | grep 'kernel add_squares()'
hipparcos inspect squares.o | grep '__device__ total: 4 bytes'
