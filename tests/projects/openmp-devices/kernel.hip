#include <hip/hip_runtime.h>

__global__ void add_kernel(int *to, const int *from) { *to += *from; }

int *allocate_with_hip() {
  int *memory;
  return hipMalloc(&memory, sizeof(int)) == hipSuccess ? memory : nullptr;
}

void add_in_stream(int *to, const int *from, void *stream) {
  add_kernel<<<1, 1, 0, static_cast<hipStream_t>(stream)>>>(to, from);
}

bool add_with_hip(int *to, const int *from) {
  add_kernel<<<1, 1>>>(to, from);
  return hipDeviceSynchronize() == hipSuccess;
}
