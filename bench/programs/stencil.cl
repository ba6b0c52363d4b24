// The twin of stencil.cu.
// block: 32x8

kernel void stencil(global float *out, global const float *in, int width,
                    int height, int depth) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  if (x < 1 || x >= width - 1 || y < 1 || y >= height - 1)
    return;
  const int plane = width * height;
  for (int z = 1; z < depth - 1; ++z) {
    const int i = z * plane + y * width + x;
    out[i] =
        0.4f * in[i] + 0.1f * (in[i - 1] + in[i + 1] + in[i - width] +
                               in[i + width] + in[i - plane] + in[i + plane]);
  }
}
