// Shows a process the control groups in its working folder, in place of the
// system's.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

static const char *moved(const char *path) {
  const int is_of_groups = path && (!strcmp(path, "/proc/self/cgroup") ||
                                    strstr(path, "/sys/fs/cgroup") == path);
  return path + is_of_groups;
}

int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int has_mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE;
  const int mode = has_mode ? va_arg(rest, int) : 0;
  va_end(rest);
  return openat(AT_FDCWD, moved(path), flags, mode);
}

int statx(int folder, const char *path, int flags, unsigned mask,
          struct statx *result) {
  __typeof__(statx) *next = dlsym(RTLD_NEXT, "statx");
  return next(folder, moved(path), flags, mask, result);
}
