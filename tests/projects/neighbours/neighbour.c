// A library that is linked against NVIDIA's, as MPI or an OpenCL driver is.
#define _GNU_SOURCE
#include <dlfcn.h>

int cuInit(unsigned), cudaMalloc(void **, unsigned long);
int cublasGemmEx(void **);

int linked_calls_reach_the_vendor(void) {
  void *made;
  return cuInit(0) == 4711 && cudaMalloc(&made, 4) == 4711 &&
         cublasGemmEx(&made) == 4711;
}

int look_up_reaches_the_vendor(const char *name) {
  int (*found)(void *, unsigned long) = dlsym(RTLD_DEFAULT, name);
  return found && found(0, 0) == 4711;
}
