// A handle from the library that is opened by name serves the one that is linked.
#include <dlfcn.h>

int cublasDestroy(void *);

int main(int count, char **arguments) {
  void *handle, *library = dlopen(arguments[count - 1], RTLD_NOW);
  int (*create)(void **) = library ? dlsym(library, "cublasCreate") : 0;
  return !create || create(&handle) || cublasDestroy(handle);
}
