// The twin of arithmetic.cu.
// Its quick sines are the GPU's own, and so as accurate as ours only where
// those pass their trial.
// inspect: --own-sines
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

static int place() { return get_global_id(0); }

kernel void scale_quads(global float4 *out, global const float4 *in) {
  out[place()] = 2 * in[place()];
}

kernel void half_polynomial(global half2 *out, global const half2 *points,
                            global const half2 *terms) {
  const half2 point = points[place()], term = terms[place()];
  half2 sum = term;
  for (int degree = 0; degree < 16; ++degree)
    sum = fma(sum, point, term);
  out[place()] = sum;
}

kernel void bfloat_product(global ushort *out, global const ushort *left,
                           global const ushort *right) {
  out[place()] = intel_convert_bfloat16_as_ushort(
      intel_convert_as_bfloat16_float(left[place()]) *
      intel_convert_as_bfloat16_float(right[place()]));
}

kernel void fast_functions(global float *out, global const float *in) {
  const float x = in[place()];
  out[place()] = native_exp(x) * native_sin(x) + native_log(x) * native_cos(x);
}

kernel void inverse_root(global float *out, global const float *in) {
  out[place()] = rsqrt(in[place()]);
}

kernel void fast_quotient(global float *out, global const float *top,
                          global const float *bottom) {
  out[place()] = native_divide(top[place()], bottom[place()]);
}

kernel void quotient(global float *out, global const float *top,
                     global const float *bottom) {
  out[place()] = top[place()] / bottom[place()];
}

kernel void exponential(global float *out, global const float *in) {
  out[place()] = exp(in[place()]);
}

kernel void sine(global float *out, global const float *in) {
  out[place()] = sin(in[place()]);
}

kernel void power(global float *out, global const float *base,
                  global const float *exponent) {
  out[place()] = pow(base[place()], exponent[place()]);
}

kernel void dot_bytes(global int *sums, global const uint *left,
                      global const uint *right) {
  sums[place()] += dot_4x8packed_ss_int(left[place()], right[place()]);
}
