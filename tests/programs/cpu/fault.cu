// A kernel's fault is an error, and the host's still reaches the program's own
// handler, whether that was installed before or after the first launch.
// devices: cpu
// variant: -G
// says: kernel _Z5storePi touched the illegal address
// ours-only: it reads our message
// unchecked: its faults are meant
#include "check.h"
#include <csetjmp>
#include <csignal>

__global__ void store(int *where) {
  __syncthreads();
  where[threadIdx.x] = 1;
}

sigjmp_buf escape;
struct sigaction replaced;
volatile int handled_early, handled_late;

void early(int) {
  handled_early = handled_early + 1;
  siglongjmp(escape, 1);
}

void late(int signal, siginfo_t *info, void *context) {
  handled_late = handled_late + 1;
  replaced.sa_sigaction(signal, info, context);
}

void fault_on_host() {
  static int *volatile nowhere;
  if (!sigsetjmp(escape, 1))
    *nowhere = 1;
}

int main() {
  std::signal(SIGSEGV, early);
  int *data;
  CHECK(cudaMalloc(&data, 64 * sizeof(int)));
  store<<<1, 64>>>(data);
  CHECK(cudaDeviceSynchronize());
  fault_on_host();
  EXPECT_EQ(handled_early, 1);

  struct sigaction action = {};
  action.sa_sigaction = late;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGSEGV, &action, &replaced);
  for (int blocks : {1, 10000}) {
    store<<<blocks, 64>>>(reinterpret_cast<int *>(256));
    EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorIllegalAddress);
    EXPECT_EQ(cudaMalloc(&data, 4), cudaErrorIllegalAddress);
    CHECK(cudaDeviceReset());
    CHECK(cudaMalloc(&data, 64 * sizeof(int)));
    store<<<1, 64>>>(data);
    CHECK(cudaDeviceSynchronize());
  }
  // A copy that follows a failed kernel on another stream does not succeed.
  for (int blocks : {1, 10000}) {
    cudaStream_t stream;
    int seen;
    CHECK(cudaStreamCreate(&stream));
    store<<<blocks, 64, 0, stream>>>(reinterpret_cast<int *>(256));
    EXPECT_EQ(cudaMemcpy(&seen, data, 4, cudaMemcpyDeviceToHost),
              cudaErrorIllegalAddress);
    CHECK(cudaDeviceReset());
    CHECK(cudaMalloc(&data, 64 * sizeof(int)));
  }
  EXPECT_EQ(handled_late, 0);
  fault_on_host();
  EXPECT_EQ(handled_late, 1);
  EXPECT_EQ(handled_early, 2);
  std::puts("ok");
}
