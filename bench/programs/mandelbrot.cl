// The twin of mandelbrot.cu.
// block: 16x16

kernel void escape(global int *steps, int width, int height, int limit) {
  const int column = get_global_id(0);
  const int row = get_global_id(1);
  if (column >= width || row >= height)
    return;
  const float a = 3.0f * column / width - 2, b = 2.0f * row / height - 1;
  float x = 0, y = 0;
  int step = 0;
  while (step < limit && x * x + y * y < 4) {
    const float next = x * x - y * y + a;
    y = 2 * x * y + b;
    x = next;
    ++step;
  }
  steps[row * width + column] = step;
}
