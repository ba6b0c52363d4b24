// The device's idle threads do not keep a process alive, and come back for more work.
// devices: cpu
// timeout: 30
#include "check.h"
#include <pthread.h>
#include <unistd.h>

__global__ void count(int *total) { atomicAdd(total, 1); }

int main() {
  int *total;
  CHECK(cudaMallocManaged(&total, sizeof *total));
  for (int round = 1; round <= 2; ++round) {
    *total = 0;
    count<<<512, 256>>>(total);
    while (cudaStreamQuery(0) == cudaErrorNotReady)
      usleep(1000);
    EXPECT_EQ(*total, 512 * 256);
    if (round == 1)
      sleep(3);
  }
  CHECK(cudaFree(total));
  std::puts("ok");
  pthread_exit(nullptr);
}
