// hipFFT works from C, and has a pointer for a handle.
// flags: -lhipfft
// devices: cpu
#include <hipfft/hipfft.h>
#include <stdio.h>

int main(void) {
  hipfftHandle plan;
  hipfftReal *in;
  hipfftComplex *out;
  int failures = hipMallocManaged((void **)&in, 4 * sizeof *in, 1) ||
                 hipMallocManaged((void **)&out, 3 * sizeof *out, 1);
  for (int i = 0; i < 4; ++i)
    in[i] = i + 1;
  failures += hipfftPlan1d(&plan, 4, HIPFFT_R2C, 1) != HIPFFT_SUCCESS;
  failures += hipfftExecR2C(plan, in, out) || hipDeviceSynchronize();
  failures +=
      out[0].x != 10 || out[1].x != -2 || out[1].y != 2 || out[2].x != -2;
  failures +=
      hipfftExecC2C(plan, out, out, HIPFFT_BACKWARD) != HIPFFT_INVALID_VALUE;
  failures += hipfftDestroy(plan) != HIPFFT_SUCCESS;
  puts(failures ? "failed" : "ok");
  return failures;
}
