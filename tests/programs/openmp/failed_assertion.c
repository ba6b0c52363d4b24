// An assertion that fails on the device ends the program, with its place.
// compiler: hipparcos cc
// flags: -fopenmp
// fails: Assertion `omp_is_initial_device()` failed
#include <assert.h>
#include <omp.h>

int main(void) {
#pragma omp target
  assert(omp_is_initial_device());
}
