# The commands that made ../stored, with release 0.1 installed in /opt/hipparcos. They run in a copy
# of this folder. Never run them with a later release: the files stand for what users have kept.
lib=/opt/hipparcos/lib
mkdir stored
nvcc -O2 -Xcompiler -fPIC -c kernels.cu -o stored/kernels.o
nvcc -shared stored/kernels.o -Xlinker -soname=libkernels.so,-s -o stored/libkernels.so
gcc -c main.c
nvcc main.o stored/kernels.o -Xlinker -s -o stored/cuda-program
g++ main.o stored/kernels.o -L$lib -lcudart_static -s -o stored/static-program
nvcc -O2 -dc callee.cu -o stored/callee.o
nvcc -O2 -c wrapping.cu -o stored/wrapping.o
hipcc -O2 scale.hip -s -o stored/hip-program
hipcc -O2 --genco scale.hip -o stored/scale.co
gcc -I/opt/hipparcos/include load.c -L$lib -Wl,-rpath,$lib -lcuda -s -o stored/driver-program
hipparcos cc -O2 -fopenmp -ffile-prefix-map="$PWD"=. -c region.c -o stored/region.o
hipparcos cc -fopenmp stored/region.o -s -o stored/openmp-program
hipparcos bundle stored/hip-program stored/bundle --block 64
# The test puts today's runtime in its place.
rm stored/bundle/lib/libhipparcos.so.1
