// Opens, uses and closes a library with device code, more than once.
#include <dlfcn.h>

int main(void) {
  for (int round = 0; round < 3; ++round) {
    void *library = dlopen("./libsquares.so", RTLD_NOW);
    if (!library)
      return 2;
    int (*sum)(int) = (int (*)(int))dlsym(library, "sum_of_squares");
    if (sum(100) != 328350 || dlclose(library))
      return 1;
  }
  return 0;
}
