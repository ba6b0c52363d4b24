#include <omp.h>

#pragma omp begin declare target
int offset = 40;
int add_offset(int number) {
  return omp_is_initial_device() ? 0 : number + offset;
}
#pragma omp end declare target
