// The twin of waves.cu.
// block: 128
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void superpose(global double *heights, global const double *positions,
                      global const double *frequencies, int waves, int n) {
  const int i = get_global_id(0);
  if (i >= n)
    return;
  const double x = positions[i];
  double sum = 0;
  for (int k = 0; k < waves; ++k)
    sum += sin(frequencies[k] * x) * exp(-x / (k + 1));
  heights[i] = sum;
}
