// Calls a function of each library, as a package that NVIDIA's toolkit built
// finds it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void *find(const char *soname, const char *name, int has_version) {
  void *library = dlopen(soname, RTLD_NOW | RTLD_GLOBAL), *function = NULL;
  if (library)
    function =
        has_version ? dlvsym(library, name, soname) : dlsym(library, name);
  if (!function) {
    puts(dlerror());
    exit(1);
  }
  return function;
}

int main(void) {
  // Each writes to one or two places.
  static const char *const calls[][2] = {
      {"libcuda.so.1", "cuDriverGetVersion"},
      {"libcudart.so.12", "cudaGetDeviceCount"},
      {"libnvrtc.so.12", "nvrtcVersion"},
      {"libnvvm.so.4", "nvvmVersion"},
      {"libnvJitLink.so.12", "nvJitLinkVersion"},
      {"libcublas.so.12", "cublasCreate_v2"},
      {"libcublasLt.so.12", "cublasLtCreate"},
      {"libcurand.so.10", "curandGetVersion"},
      {"libcufft.so.11", "cufftGetVersion"},
      {"libcusparse.so.12", "cusparseCreate"},
      {"libcusolver.so.11", "cusolverDnCreate"}};
  for (size_t i = 0; i < sizeof calls / sizeof *calls; ++i) {
    int (*call)(void *, void *) = find(calls[i][0], calls[i][1], i > 0);
    long first = 0, second = 0;
    if (call(&first, &second) != 0 || first == 0) {
      printf("%s fails\n", calls[i][1]);
      return 1;
    }
  }
  // Its private tables are refused.
  int (*table)(void *, void *) = find("libcuda.so.1", "cuGetExportTable", 0);
  puts(table(NULL, NULL) == 801 ? "ok" : "a private table is given");
}
