// A kernel and a variable, both in the program and in a module.
#include <hip/hip_runtime.h>

extern "C" __global__ void named(int) {}
__device__ char variable[64];

void *kernel_address() { return (void *)named; }
void *variable_address() { return variable; }
