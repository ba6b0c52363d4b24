// omp_get_wtime counts seconds.
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory
// devices: cpu opencl nvidia vulkan
#include "support/expect.h"
#include <cstdio>
#include <omp.h>

void pause_for(double seconds) {
#pragma omp target
  for (const double start = omp_get_wtime();
       omp_get_wtime() - start < seconds;) {
  }
}

int main() {
  double times[3];
#pragma omp target map(from : times)
  times[0] = omp_get_wtime(), times[1] = omp_get_wtime(),
  times[2] = omp_get_wtick();
  EXPECT(times[1] >= times[0] && times[2] > 0 && times[2] < 1e-6);

  pause_for(0);
  const double start = omp_get_wtime();
  pause_for(0.2);
  EXPECT(omp_get_wtime() - start > 0.15);
  std::puts("ok");
}
