// A handler for "stop now" calls exit, whichever call of the runtime it interrupts.
// devices: cpu
// unchecked: the program ends while its kernels run
// ours-only: exit is not safe in a signal's handler by POSIX's rules
#include "check.h"
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

__global__ void fill(int *out) { out[threadIdx.x] = 7; }
__global__ void spin(volatile int *flag) {
  while (!*flag) {
  }
}

int *cells;

void work_until_stopped(bool waits, int microseconds) {
  CHECK(cudaMalloc(&cells, 32 * sizeof(int)));
  CHECK(cudaMemset(cells, 0, sizeof(int)));
  if (waits) {
    std::atexit([] { CHECK(cudaFree(cells)); });
    spin<<<1, 1>>>(cells);
  }
  fill<<<1, 32, 0, cudaStreamPerThread>>>(cells);
  std::signal(SIGALRM, [](int) { std::exit(42); });
  ualarm(microseconds, 0);
  for (;;)
    waits ? void(cudaDeviceSynchronize()) : fill<<<1, 32>>>(cells);
}

int main() {
  for (int round = 0, status; round < 6; ++round) {
    if (fork() == 0)
      work_until_stopped(round % 2, 50'000 + 137 * round);
    EXPECT(wait(&status) > 0 && WIFEXITED(status));
    EXPECT_EQ(WEXITSTATUS(status), 42);
  }
  std::puts("ok");
}
