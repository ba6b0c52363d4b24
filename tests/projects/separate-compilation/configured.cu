// Built twice, with another value.h each time. The two halves make one program.
#include "value.h"
#include <cstdio>

static __global__ void fill(int *value) { *value = VALUE; }

void fill_first(int *value);

#if VALUE == 1
void fill_first(int *value) { fill<<<1, 1>>>(value); }
#else
int main() {
  int *values;
  cudaMallocManaged(&values, 2 * sizeof(int));
  fill_first(values);
  fill<<<1, 1>>>(values + 1);
  cudaDeviceSynchronize();
  printf("%d %d\n", values[0], values[1]);
}
#endif
