// One sample of a texture, whose instructions are counted and never run.
__global__ void sample(float *out, cudaTextureObject_t picture) {
  const int place = blockIdx.x * blockDim.x + threadIdx.x;
  out[place] = tex2D<float>(picture, place * 0.3f, place * 0.7f);
}
