// Opening the device and launching change neither the mask of signals nor any
// handler but those of faults.
#include "check.h"
#include <csignal>
#include <unistd.h>

__global__ void fill(int *out) { out[blockIdx.x * 32 + threadIdx.x] = 7; }

bool is_fault(int signal) {
  return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL ||
         signal == SIGFPE;
}

int main() {
  setenv("HIPPARCOS_CACHE_DIR", "", 1);
  struct sigaction before[32] = {}, after;
  sigset_t mask_before, mask_after;
  for (int signal = 1; signal < 32; ++signal)
    sigaction(signal, nullptr, &before[signal]);
  pthread_sigmask(SIG_BLOCK, nullptr, &mask_before);

  int *out;
  CHECK(cudaMalloc(&out, 32 * 8192 * sizeof(int)));
  fill<<<8192, 32>>>(out);
  CHECK(cudaDeviceSynchronize());

  pthread_sigmask(SIG_BLOCK, nullptr, &mask_after);
  for (int signal = 1; signal < 32; ++signal) {
    sigaction(signal, nullptr, &after);
    if (!is_fault(signal) && after.sa_handler != before[signal].sa_handler)
      FAIL("signal %d has another handler", signal);
    EXPECT_EQ(sigismember(&mask_after, signal),
              sigismember(&mask_before, signal));
  }
  std::puts("ok");
}
