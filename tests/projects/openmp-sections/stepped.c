#include <stdio.h>

#define FETCH_EVERY_THIRD _Pragma("omp target update from(cells[1 : 3 : step])")

int main(int arguments, char **words) {
  int cells[12] = {0}, step = arguments + 2;
#pragma omp target data map(to : cells)
  {
#pragma omp target teams distribute parallel for
    for (int cell = 0; cell < 12; ++cell)
      cells[cell] = 1;
    FETCH_EVERY_THIRD
  }
  for (int cell = 0; cell < 12; ++cell)
    printf("%d", cells[cell]);
  puts("");
}
