// Adds up squares on a device, with OpenMP:
//   hipparcos cc -fopenmp offload.c -o offload
#include <omp.h>
#include <stdio.h>

int main(void) {
  int sum = 0, on_host = 0;
#pragma omp target teams distribute parallel for reduction(+ : sum, on_host)
  for (int index = 0; index < 1000; index++) {
    sum += index * index;
    on_host += omp_is_initial_device();
  }
  printf("The %s says %d.\n", on_host ? "host" : "device", sum);
}
