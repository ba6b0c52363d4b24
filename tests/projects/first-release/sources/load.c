// Runs the kernel of scale.hip from a code object, through the driver API.
#include <cuda.h>

int main(int count, char **arguments) {
  CUmodule module;
  CUfunction scale;
  CUdeviceptr values;
  int factor = 7, last = 0;
  void *parameters[] = {&values, &factor};
  return count != 2 || cuInit(0) || cuModuleLoad(&module, arguments[1]) ||
         cuModuleGetFunction(&scale, module, "scale") ||
         cuMemAlloc(&values, 64 * sizeof last) ||
         cuLaunchKernel(scale, 1, 1, 1, 64, 1, 1, 0, 0, parameters, 0) ||
         cuMemcpyDtoH(&last, values + 63 * sizeof last, sizeof last) ||
         last != 441;
}
