// hipBLAS works from C, with its own constants.
// flags: -lhipblas
// devices: cpu
#include <hipblas/hipblas.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const double a[] = {1, 2, 3, 4}, one = 1, zero = 0;
  double c[4], *device;
  hipblasHandle_t handle;
  int failures = hipMalloc((void **)&device, 2 * sizeof a) != hipSuccess;
  failures += hipblasCreate(&handle) != HIPBLAS_STATUS_SUCCESS;
  failures += hipblasSetMatrix(2, 2, sizeof *a, a, 2, device, 2);
  failures += hipblasDgemm(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, 2, 2, 2, &one,
                           device, 2, device, 2, &zero, device + 4, 2);
  failures += hipblasGetVector(4, sizeof *a, device + 4, 1, c, 1);
  failures += c[0] != 5 || c[1] != 11 || c[2] != 11 || c[3] != 25;
  const hipblasStatus_t refused = hipblasDasum(handle, 4, device, 1, NULL);
  failures += strcmp(hipblasStatusToString(refused),
                     "HIPBLAS_STATUS_INVALID_VALUE") != 0;
  failures += hipblasDestroy(handle);
  puts(failures ? "failed" : "ok");
  return failures;
}
