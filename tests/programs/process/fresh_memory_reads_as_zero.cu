// Memory that the process has never had on the device reads as zero, on which unset counters rely.
// unchecked: it reads memory that it has not written
#include "check.h"

__global__ void count(int *counter) { atomicAdd(counter, 1); }

int main() {
  for (int i = 0; i < 50; ++i) {
    int *counter, got;
    CHECK(cudaMalloc(&counter, 1000)); // Never freed, so never used again.
    count<<<1, 64>>>(counter);
    CHECK(cudaMemcpy(&got, counter, sizeof got, cudaMemcpyDeviceToHost));
    EXPECT_EQ(got, 64);
  }
  std::puts("ok");
}
