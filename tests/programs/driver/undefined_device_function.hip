// The lowering's errors name a line, though the first attempt had no line
// table.
// error: undefined_device_function.hip:6:
__device__ int elsewhere(int);

__global__ void call(int *out) { *out = elsewhere(1); }

int main() {}
