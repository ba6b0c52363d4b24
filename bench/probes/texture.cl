// The twin of texture.cu. Data Center Max has no samplers.
// inspect: --texture point
#ifdef __IMAGE_SUPPORT__
kernel void sample(global float *out, read_only image2d_t picture,
                   sampler_t how) {
  const int place = get_global_id(0);
  out[place] =
      read_imagef(picture, how, (float2)(place * 0.3f, place * 0.7f)).x;
}
#endif
