// hipblasDatatype_t also names the type to compute in, in C and in C++.
// flags: -lhipblas
// devices: cpu
#include <hipblas/hipblas.h>
#include <stdio.h>

int main(void) {
  const unsigned short half_two = 0x4000, half_three = 0x4200,
                       half_six = 0x4600;
  const float one = 1, zero = 0;
  unsigned short *cells;
  hipblasHandle_t handle;
  if (hipMallocManaged((void **)&cells, 6, hipMemAttachGlobal) ||
      hipblasCreate(&handle))
    return 1;
  cells[0] = half_two, cells[1] = half_three, cells[2] = 0;
  int failures = hipblasGemmEx(
      handle, HIPBLAS_OP_N, HIPBLAS_OP_N, 1, 1, 1, &one, cells, HIPBLAS_R_16F,
      1, cells + 1, HIPBLAS_R_16F, 1, &zero, cells + 2, HIPBLAS_R_16F, 1,
      HIPBLAS_R_32F, HIPBLAS_GEMM_DEFAULT);
  failures += hipDeviceSynchronize() || cells[2] != half_six;
  failures += hipblasDestroy(handle);
  puts(failures ? "failed" : "ok");
  return failures;
}
