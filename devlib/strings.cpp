// The functions of <string.h> that clang's builtins and the C++ library call.
#include "services.h"

using namespace hipparcos;

extern "C" {

DEVICE int __hipparcos_memcmp(const unsigned char *a, const unsigned char *b,
                              u64 bytes) {
  for (u64 i = 0; i < bytes; ++i)
    if (a[i] != b[i])
      return a[i] - b[i];
  return 0;
}

DEVICE int __hipparcos_bcmp(const unsigned char *a, const unsigned char *b,
                            u64 bytes) {
  return __hipparcos_memcmp(a, b, bytes);
}

DEVICE const unsigned char *__hipparcos_memchr(const unsigned char *start,
                                               int wanted, u64 bytes) {
  for (u64 i = 0; i < bytes; ++i)
    if (start[i] == static_cast<unsigned char>(wanted))
      return start + i;
  return nullptr;
}

DEVICE u64 __hipparcos_strlen(const char *text) {
  u64 length = 0;
  while (text[length])
    ++length;
  return length;
}
}
