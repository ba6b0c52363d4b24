// Its kernel overflows an int, and takes a remainder by zero.
__global__ void hash(int *out, int factor, int period) {
  const int thread = threadIdx.x;
  if (thread % period == 0)
    out[64 + thread] = 0;
  const int bucket = (thread * factor + 12345) % 1000;
  out[thread] = bucket < 0 ? bucket + 1000 : bucket;
}

int main() {
  int *out, got[64];
  cudaMalloc(&out, 2 * sizeof got);
  for (int launch = 0; launch < 2; ++launch) {
    cudaMemset(out, 0xff, sizeof got);
    hash<<<1, 64>>>(out, 1103515245, 0);
    if (cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost) != cudaSuccess)
      return 1;
    for (unsigned thread = 0; thread < 64; ++thread)
      if (got[thread] !=
          (int(thread * 1103515245 + 12345) % 1000 + 1000) % 1000)
        return 2;
  }
}
