// A faulting kernel gives an error also in a thread that blocks signals, as
// servers that use sigwait do, and that begins to do so after many launches.
// devices: cpu nvidia
// variant: -DEARLIER_LAUNCHES=100
// unchecked: its fault is meant
#include "check.h"
#include <csignal>

#ifndef EARLIER_LAUNCHES
#define EARLIER_LAUNCHES 0
#endif

__global__ void copy(const int *from, int *to) { *to = *from; }

void launch_often(int times) {
  int *cell;
  CHECK(cudaMalloc(&cell, sizeof(int)));
  while (times--)
    copy<<<1, 1>>>(cell, cell);
}

int main() {
  if (EARLIER_LAUNCHES)
    launch_often(EARLIER_LAUNCHES);
  sigset_t all, after;
  sigfillset(&all);
  sigdelset(&all, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  int *out;
  CHECK(cudaMalloc(&out, sizeof(int)));
  copy<<<1, 1>>>(nullptr, out);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorIllegalAddress);
  pthread_sigmask(SIG_BLOCK, nullptr, &after);
  EXPECT(sigismember(&after, SIGSEGV));
  std::puts("ok");
}
