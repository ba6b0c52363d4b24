// A program can end while another of its threads keeps the device busy.
// devices: cpu nvidia
// unchecked: it makes too many launches
#include "check.h"
#include "watchdog.h"
#include <atomic>
#include <thread>

__global__ void count(int *cells) {
  if (++cells[blockIdx.x * 64 + threadIdx.x] < 0)
    printf("overflow\n");
}

std::atomic<int> launches;

int main() {
  fail_after(20);
  int *cells;
  CHECK(cudaMalloc(&cells, 1024 * 64 * sizeof(int)));
  std::thread([=] {
    for (;; ++launches, usleep(20))
      count<<<1024, 64>>>(cells);
  }).detach();
  while (launches < 100)
    usleep(1000);
  std::puts("ok");
  std::fflush(stdout);
}
