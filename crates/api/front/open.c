// Opens the runtime for a front. It stays outside the process's global scope,
// where its plain names would capture other libraries' calls.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HIDDEN __attribute__((visibility("hidden")))

// A library whose names are hidden gives them only to those who know their
// version.
#ifdef VERSION
#define FIND(library, name) dlvsym(library, name, VERSION)
#else
#define FIND(library, name) dlsym(library, name)
#endif

// As front.S lays it out.
struct slot {
  void *function;
  ptrdiff_t name_offset;
};

extern HIDDEN struct slot slots[], slots_end[];

// Ends the process as the loader does when a library is missing.
static void fail(const char *why) {
  fprintf(stderr, "hipparcos: cannot load the runtime: %s\n", why);
  _exit(127);
}

// RUNTIME is a path from this file's own folder, wherever a link to it lies.
static void *open_beside_us(void) {
  char path[PATH_MAX + sizeof RUNTIME];
  Dl_info own;
  if (!dladdr(slots, &own) || !realpath(own.dli_fname, path))
    fail("its folder is unknown");
  strcpy(strrchr(path, '/') + 1, RUNTIME);
  return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

// A second run, after an early call, only stores the same addresses again.
HIDDEN __attribute__((constructor)) void open_runtime(void) {
  void *runtime = open_beside_us();
  if (!runtime)
    fail(dlerror());
  for (struct slot *slot = slots; slot < slots_end; slot++) {
    const char *name = (const char *)&slot->name_offset + slot->name_offset;
    void *function = FIND(runtime, name);
    if (!function)
      fail(dlerror());
    slot->function = function;
  }
}
