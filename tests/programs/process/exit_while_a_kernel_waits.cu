// A program can end while a persistent kernel still waits for work.
// devices: cpu pocl nvidia lavapipe
#include "check.h"
#include "watchdog.h"

__global__ void serve(volatile int *stop) {
  while (!*stop) {
  }
}

int main() {
  fail_after(20);
  int *stop;
  CHECK(cudaMalloc(&stop, sizeof(int)));
  CHECK(cudaMemset(stop, 0, sizeof(int)));
  serve<<<1, 1>>>(stop);
  CHECK(cudaGetLastError());
  std::puts("ok");
  std::fflush(stdout);
}
