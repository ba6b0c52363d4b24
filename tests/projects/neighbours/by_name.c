// Opens each library that is named, as a Python or Rust binding does. They must
// all lead to one runtime.
#include <dlfcn.h>

int main(int count, char **libraries) {
  void *memory = 0;
  for (int index = 1; index < count; index++) {
    void *library = dlopen(libraries[index], RTLD_NOW);
    if (!library)
      return 1;
    int (*allocate)(void **, unsigned long) = dlsym(library, "cudaMalloc");
    int (*release)(void *) = dlsym(library, "cuMemFree_v2");
    if ((memory && release(memory)) || allocate(&memory, 64))
      return 2;
  }
  return 0;
}
