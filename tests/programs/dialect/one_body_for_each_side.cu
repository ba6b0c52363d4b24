// Code that is written for clang keeps its overloads by execution space.
// ours-only: nvcc takes each pair for one function
#include "device_check.h"

__device__ int side() { return 1; }
int side() { return 0; }

struct Probe {
  __host__ int side() const;
  __device__ int side() const;
  template <class T> __device__ T typed() const { return 1; }
  template <class T> __host__ T typed() const { return 0; }
};
__host__ int Probe::side() const { return 0; }
__device__ int Probe::side() const { return 1; }

#pragma clang force_cuda_host_device begin
int all_sides() { return side() + Probe().side() + Probe().typed<int>(); }
#pragma clang force_cuda_host_device end

// Outside that pragma, this is for the host alone.
int checked(int value) { return value < 0 ? throw value : value; }

int main() {
  MUST(checked(all_sides()) == 0);
  check_on_device(1, [] __device__ { REQUIRE(all_sides() == 3); });
  std::puts("ok");
}
