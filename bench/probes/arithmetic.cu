// Kernels of one operation each, whose instructions are counted and never run.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ inline int place() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void scale_quads(float4 *out, const float4 *in) {
  const float4 quad = in[place()];
  out[place()] = {2 * quad.x, 2 * quad.y, 2 * quad.z, 2 * quad.w};
}

__global__ void half_polynomial(half2 *out, const half2 *points,
                                const half2 *terms) {
  const half2 point = points[place()], term = terms[place()];
  half2 sum = term;
  for (int degree = 0; degree < 16; ++degree)
    sum = __hfma2(sum, point, term);
  out[place()] = sum;
}

__global__ void bfloat_product(nv_bfloat16 *out, const nv_bfloat16 *left,
                               const nv_bfloat16 *right) {
  out[place()] = __hmul(left[place()], right[place()]);
}

__global__ void fast_functions(float *out, const float *in) {
  const float x = in[place()];
  out[place()] = __expf(x) * __sinf(x) + __logf(x) * __cosf(x);
}

__global__ void inverse_root(float *out, const float *in) {
  out[place()] = rsqrtf(in[place()]);
}

__global__ void fast_quotient(float *out, const float *top,
                              const float *bottom) {
  out[place()] = __fdividef(top[place()], bottom[place()]);
}

__global__ void quotient(float *out, const float *top, const float *bottom) {
  out[place()] = top[place()] / bottom[place()];
}

__global__ void exponential(float *out, const float *in) {
  out[place()] = expf(in[place()]);
}

__global__ void sine(float *out, const float *in) {
  out[place()] = sinf(in[place()]);
}

__global__ void power(float *out, const float *base, const float *exponent) {
  out[place()] = powf(base[place()], exponent[place()]);
}

__global__ void dot_bytes(int *sums, const int *left, const int *right) {
  sums[place()] = __dp4a(left[place()], right[place()], sums[place()]);
}
