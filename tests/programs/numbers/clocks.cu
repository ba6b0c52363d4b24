// A pause lasts at least as long as a kernel's clocks say, and they keep up with
// the host's.
// variant: -G
#include "check.h"
#include <chrono>

using Host = std::chrono::steady_clock;

__device__ long long global_timer() {
  long long time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

template <bool kInCycles> __device__ long long now() {
  return kInCycles ? clock64() : global_timer();
}

template <bool kInCycles> __global__ void pause_for(long long ticks) {
  const long long start = now<kInCycles>();
  while (now<kInCycles>() - start < ticks) {
  }
}

__global__ void read_times(long long *times) {
  times[0] = global_timer();
  times[1] = clock64();
  for (int round = 0; round < 3; ++round)
    __nanosleep(100);
  times[2] = clock64();
}

template <bool kInCycles> double milliseconds_of_pause(long long ticks) {
  pause_for<kInCycles><<<1, 64>>>(1);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  const auto start = Host::now();
  pause_for<kInCycles><<<1, 64>>>(ticks);
  CHECK(cudaDeviceSynchronize());
  return std::chrono::duration<double, std::milli>(Host::now() - start).count();
}

int main() {
  int kilohertz;
  CHECK(cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0));
  // A GPU may run faster than it reports, and a busy host tells the time late.
  EXPECT(milliseconds_of_pause<true>(200ll * kilohertz) > 120);
  EXPECT(milliseconds_of_pause<false>(200'000'000) > 150);

  long long *times, first[3], second[3];
  CHECK(cudaMalloc(&times, sizeof first));
  read_times<<<1, 1>>>(times);
  CHECK(cudaMemcpy(first, times, sizeof first, cudaMemcpyDeviceToHost));
  for (const auto start = Host::now();
       Host::now() - start < std::chrono::milliseconds(50);) {
  }
  read_times<<<1, 1>>>(times);
  CHECK(cudaMemcpy(second, times, sizeof second, cudaMemcpyDeviceToHost));
  EXPECT(second[0] - first[0] > 49'000'000);
  EXPECT(first[2] > first[1]);
  std::puts("ok");
}
