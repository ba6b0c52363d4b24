// A thread's large arrays work, or the launch is refused. The host stays alive.
// devices: opencl vulkan
#include "check.h"

template <int count> __device__ int pick_two(const int *zero) {
  long cells[count];
  for (int at = 0; at < count; ++at)
    cells[at] = at + zero[at % 2];
  return cells[threadIdx.x + *zero] + cells[count - 1 - *zero];
}

template <int count> __device__ int descend(const int *zero, int depth) {
  int cells[count];
  for (int at = 0; at < count; ++at)
    cells[at] = depth + zero[at % 2];
  return depth ? descend<count>(zero, depth - 1) * 2 + cells[*zero] : 0;
}

__global__ void no_barrier(const int *zero, int *out) {
  out[threadIdx.x] = pick_two<6000>(zero);
}

// These arrays are as long as the stack, which alone must grow.
__global__ void beside_the_stack(const int *zero, int *out) {
  long first[512], second[512];
  for (int at = 0; at < 512; ++at)
    first[at] = second[511 - at] = at + zero[at % 2];
  __syncthreads();
  out[threadIdx.x] =
      first[threadIdx.x + *zero] + second[*zero] + descend<2>(zero, 2 + *zero);
}

__global__ void large_frames(const int *zero, int *out) {
  const int first = descend<1000>(zero, 2 + *zero);
  __syncthreads();
  out[threadIdx.x] = first + descend<1000>(zero, 1 + *zero);
}

int main() {
  int *zero, *out;
  CHECK(cudaMallocManaged(&zero, 1026 * sizeof(int)));
  zero[0] = zero[1] = 0;
  out = zero + 2;
  no_barrier<<<1, 96>>>(zero, out);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(out[95], 95 + 5999);

  large_frames<<<2, 1024>>>(zero, out);
  const cudaError_t outcome = cudaGetLastError();
  CHECK(cudaDeviceSynchronize());
  EXPECT(outcome == cudaErrorLaunchOutOfResources ||
         (outcome == cudaSuccess && out[1023] == 5));

  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 32 << 10));
  beside_the_stack<<<2, 128>>>(zero, out);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(out[127], 127 + 511 + 4);
  std::puts("ok");
}
