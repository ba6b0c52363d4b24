__device__ int total = 100;

extern "C" __global__ void __launch_bounds__(128)
    add(char sign, int *cell, double amount) {
  atomicAdd(cell, sign * int(amount));
  atomicAdd(&total, 1);
}
