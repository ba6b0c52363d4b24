// Linked with no runtime, so its constructors may run before the front's.
__global__ void put(float *out, float value) { *out = value; }

static float *const memory = [] {
  float *made = nullptr;
  cudaMallocManaged(&made, sizeof *made);
  return made;
}();

extern "C" int early_launch_works() {
  put<<<1, 1>>>(memory, 1.5f);
  return cudaDeviceSynchronize() == cudaSuccess && *memory == 1.5f;
}
