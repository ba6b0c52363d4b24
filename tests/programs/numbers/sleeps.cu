// A sleep takes time, on the devices that have a clock of their own.
// devices: cpu nvidia
// variant: -G
#include "check.h"
#include <chrono>

__global__ void doze(int rounds) {
  for (int round = 0; round < rounds; ++round) {
    __nanosleep(1'000'000);
    asm volatile("nanosleep.u32 1000000;");
  }
}

int main() {
  doze<<<1, 64>>>(0);
  CHECK(cudaDeviceSynchronize());
  const auto start = std::chrono::steady_clock::now();
  doze<<<1, 64>>>(50);
  CHECK(cudaDeviceSynchronize());
  // Each of NVIDIA's sleeps lasts from nothing to twice the time asked for.
  EXPECT(std::chrono::steady_clock::now() - start >
         std::chrono::milliseconds(25));
  std::puts("ok");
}
