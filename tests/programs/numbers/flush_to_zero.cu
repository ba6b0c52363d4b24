// Under -ftz=true subnormal floats count as zero, also once a kernel is hot.
// Doubles and copies keep theirs.
// flags: -ftz=true
// variant: -G
// variant: --use_fast_math
// env: HIPPARCOS_SPECIALISE=wait
#include "check.h"
#include <cmath>
#include <cstring>

constexpr float kTiny = 1e-40f;
constexpr int kResults = 18;

__global__ void with_floats(float *out, const float *in, int one) {
  const float tiny = in[0], small = in[1], zero = in[2];
  *out++ = tiny;
  *out++ = small * small;
  *out++ = -small * small;
  *out++ = tiny * 1e30f;
  *out++ = tiny + tiny;
  *out++ = fmaf(small, small, zero);
  *out++ = small / (1 / small);
  *out++ = tiny * one;
  *out++ = tiny == zero;
  *out++ = sqrtf(tiny);
  *out++ = ceilf(tiny);
  *out++ = fmaxf(tiny, zero);
  *out++ = __float2int_ru(tiny);
  *out++ = expf(zero - 95);
  *out++ = logf(tiny);
  *out++ = small * 2;
  *out++ = tiny - (one - 1);
  *out++ = fmaf(tiny, one, -float(one - 1));
}

__global__ void with_doubles(double *out, const float *in, double small) {
  out[0] = small * small;
  out[1] = in[0];
  out[2] = in[1] * in[1];
  out[3] = float(small * 1e120);
}

int main() {
  const float given[] = {kTiny, 1e-20f, 0};
  const float wanted[kResults] = {kTiny, 0, -0.0f,     0,      0, 0,
                                  0,     0, 1,         0,      0, 0,
                                  0,     0, -INFINITY, 2e-20f, 0, 0};
  float *in, *out, got[kResults];
  CHECK(cudaMalloc(&in, sizeof given));
  CHECK(cudaMalloc(&out, sizeof got));
  CHECK(cudaMemcpy(in, given, sizeof given, cudaMemcpyHostToDevice));
  for (int launch = 0; launch < 2; ++launch) {
    with_floats<<<1, 1>>>(out, in, 1);
    CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
    for (int index = 0; index < kResults; ++index)
      if (std::memcmp(got + index, wanted + index, sizeof(float)) != 0)
        FAIL("result %d of launch %d is %g", index, launch, got[index]);
  }

  double wide[4];
  with_doubles<<<1, 1>>>((double *)out, in, 1e-160);
  CHECK(cudaMemcpy(wide, out, sizeof wide, cudaMemcpyDeviceToHost));
  EXPECT(wide[0] > 0 && wide[0] == 1e-160 * 1e-160);
  EXPECT(wide[1] == 0 && wide[2] == 0 && wide[3] == 0);
  std::puts("ok");
}
