// Host threads launch kernels, and share one OpenMP runtime with gcc's code.
#include <omp.h>

extern "C" int count_threads();

__managed__ int seen;

__global__ void mark(int thread) { atomicOr(&seen, 1 << thread); }

int main() {
  omp_set_num_threads(3);
#pragma omp parallel
  mark<<<1, 1>>>(omp_get_thread_num());
  return cudaDeviceSynchronize() || seen != 7 || count_threads() != 3;
}
