// A kernel's fault is an error though the program, after many launches, has set a handler of its
// own and blocked the signal. Each kind of fault comes in a launch like many before it.
// devices: cpu nvidia
// unchecked: the kernels fault
#include "check.h"
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

__global__ void store(int *out) { *out = 7; }
__global__ void store_through(int **out) { **out = 7; }

void take_over_faults() {
  sigset_t faults;
  sigemptyset(&faults);
  sigaddset(&faults, SIGSEGV);
  std::signal(SIGSEGV, [](int) { _exit(3); });
  pthread_sigmask(SIG_BLOCK, &faults, nullptr);
}

template <typename Launch, typename Spoil>
void try_in_child(Launch launch, Spoil spoil) {
  int status;
  if (fork() != 0) {
    EXPECT(wait(&status) > 0);
    EXPECT_EQ(status, 0);
    return;
  }
  int *target, **pointer;
  CHECK(cudaMalloc(&target, 600 << 20));
  CHECK(cudaMallocManaged(&pointer, sizeof *pointer));
  *pointer = target;
  for (int round = 0; round < 100; ++round)
    launch(target, pointer);
  CHECK(cudaDeviceSynchronize());
  spoil(target, pointer);
  take_over_faults();
  launch(target, pointer);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorIllegalAddress);
  std::exit(0);
}

int main() {
  const auto direct = [](int *target, int **) { store<<<1, 1>>>(target); };
  const auto indirect = [](int *, int **pointer) {
    store_through<<<1, 1>>>(pointer);
  };
  try_in_child(direct, [](int *&target, int **) { target = nullptr; });
  try_in_child(direct, [](int *target, int **) { CHECK(cudaFree(target)); });
  try_in_child(indirect, [](int *, int **pointer) { *pointer = nullptr; });
  std::puts("ok");
}
