__device__ int shifted(int value);

__global__ void call(int *out) { *out = shifted(31); }

int main() {
  int *out;
  if (cudaMallocManaged(&out, sizeof *out) != cudaSuccess)
    return 1;
  call<<<1, 1>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess || *out != 42;
}
