// The twin of convolution.cu.
// block: 32x8

kernel void convolve(global float *out, global const float *in,
                     global const float *weights, int width, int height,
                     int radius) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  if (x >= width || y >= height)
    return;
  float sum = 0;
  for (int j = -radius; j <= radius; ++j)
    for (int i = -radius; i <= radius; ++i)
      if (x + i >= 0 && x + i < width && y + j >= 0 && y + j < height)
        sum += in[(y + j) * width + x + i] *
               weights[(j + radius) * (2 * radius + 1) + i + radius];
  out[y * width + x] = sum;
}
