#include <omp.h>

int main(void) {
  int sum = 0, is_on_host = 1;
#pragma omp target teams distribute parallel for reduction(+ : sum)
  for (int index = 0; index < 1000; index++)
    sum += index;
#pragma omp target map(from : is_on_host)
  is_on_host = omp_is_initial_device();
  return sum != 499500 || is_on_host;
}
