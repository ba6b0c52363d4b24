// A child that is forked while a kernel is queued, and makes no CUDA call, can end with exit().
// devices: cpu pocl nvidia
#include "check.h"
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

__global__ void fill(int *out, int value) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

int main() {
  int *out;
  CHECK(cudaMalloc(&out, 1 << 24));
  for (int round = 0; round < 20; ++round) {
    fill<<<1 << 14, 256>>>(out, round);
    const pid_t child = fork();
    if (child == 0) {
      alarm(5); // Ends a child that hangs.
      std::exit(0);
    }
    int status;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    const bool hung = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    EXPECT(!hung);
    EXPECT_EQ(status, 0);
  }
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
