#include <omp.h>

void double_on_device(int *number) {
#pragma omp target map(tofrom : number[0 : 1])
  *number *= omp_is_initial_device() ? 0 : 2;
}
