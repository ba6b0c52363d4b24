// Several threads launch kernels that print, each in its own stream.
#include "check.h"
#include <thread>
#include <vector>

__global__ void say(int thread, int round) { printf("%d %d\n", thread, round); }

void print_rounds(int thread) {
  for (int round = 0; round < 50; ++round) {
    say<<<1, 1, 0, cudaStreamPerThread>>>(thread, round);
    if (round % 3 == 0)
      CHECK(cudaStreamSynchronize(cudaStreamPerThread));
  }
}

int main(int argc, char **) {
  // While managed memory exists, each launch borrows it from the host.
  void *managed;
  if (argc > 1)
    CHECK(cudaMallocManaged(&managed, 1));
  std::vector<std::thread> threads;
  for (int thread = 0; thread < 4; ++thread)
    threads.emplace_back(print_rounds, thread);
  for (std::thread &thread : threads)
    thread.join();
  CHECK(cudaDeviceSynchronize());
}
