// Once the driver has reported a lost device, each call gives the same error.
#include "check.h"
#include <cstdlib>

__global__ void scramble(unsigned *word, int rounds) {
  for (int round = 0; round < rounds; ++round)
    *word = *word * *word + round;
}

int main(int, char **arguments) {
  unsigned *word, copy;
  cudaStream_t other;
  CHECK(cudaMalloc(&word, sizeof *word));
  CHECK(cudaStreamCreate(&other));
  scramble<<<1, 1>>>(word, 1);
  CHECK(cudaDeviceSynchronize());
  setenv("LOSING", arguments[1], 1);
  scramble<<<1, 1>>>(word, 1 << 22);
  const cudaError_t error = cudaDeviceSynchronize();
  std::puts(cudaGetErrorName(error));
  EXPECT(error != cudaSuccess);
  cudaGetLastError();
  EXPECT_EQ(cudaDeviceSynchronize(), error);
  EXPECT_EQ(cudaStreamSynchronize(other), error);
  EXPECT_EQ(cudaMemcpy(&copy, word, sizeof copy, cudaMemcpyDefault), error);
  EXPECT_EQ(cudaMalloc(&word, sizeof *word), error);
  std::puts("ok");
}
