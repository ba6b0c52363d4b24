VPATH = $(SOURCE):$(SOURCE)/../common
HIP_LIBRARIES = $(shell pkg-config --libs hip)

all: with-g++ with-fortran with-openmp opener libsquares.so

squares.o: squares.cu
	hipcc -O2 -fPIC -MMD -c $< -o $@

with-g++: main.cpp squares.o
	g++ $(shell hipconfig -C) $^ $(HIP_LIBRARIES) -o $@

with-fortran: caller.f90 squares.o
	gfortran $^ $(HIP_LIBRARIES) -o $@

libsquares.so: squares.o
	g++ -shared $^ $(HIP_LIBRARIES) -o $@

opener: opener.c
	gcc $< -ldl -o $@

threads.o: threads.c
	gcc -fopenmp -c $< -o $@

with-openmp: openmp.cu threads.o
	nvcc -ccbin g++ -std=c++17 -Xcompiler "-Wall -fopenmp" -arch=sm_60 -O3 $^ -lgomp -o $@
