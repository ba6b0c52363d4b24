// Prints whether a multiply and an add are fused across statements, and within one.
#include <cstdio>
#include <hip/hip_runtime.h>

__global__ void subtract(float a, float b, float rounded_square) {
  float square = a * a;
  printf("%d %d\n", square - rounded_square != 0, b * b - rounded_square != 0);
}

int main() {
  subtract<<<1, 1>>>(1 + 0x1p-12f, 1 + 0x1p-12f, 1 + 0x1p-11f);
  return hipDeviceSynchronize();
}
