// The check of OpenMP's tests, in C and C++.
#pragma once
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(...)                                                            \
  do {                                                                         \
    if (!(__VA_ARGS__)) {                                                      \
      printf("line %d: %s is false\n", __LINE__, #__VA_ARGS__);                \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)
