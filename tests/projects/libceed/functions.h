// The pointwise part of a screened Poisson operator, compiled by both sides.
#include <ceed.h>

CEED_QFUNCTION(screened)(void *context, const CeedInt count,
                         const CeedScalar *const *in, CeedScalar *const *out) {
  const CeedInt dimensions = *(const CeedInt *)context;
  for (CeedInt i = 0; i < count; i++) {
    out[0][i] = 3 * in[0][i] * in[1][i];
    for (CeedInt axis = 0; axis < dimensions; axis++)
      out[1][axis * count + i] =
          (axis + 1) * in[0][i] * in[2][axis * count + i];
  }
  return 0;
}
