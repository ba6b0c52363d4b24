// The twin of n_body.cu.
// block: 128
enum { threads = 128 };

kernel void accelerate(global float4 *out, global const float4 *bodies,
                       int sources) {
  local float4 others[threads];
  const int i = get_global_id(0);
  const float4 self = bodies[i];
  float4 pull = {0, 0, 0, 0};
  for (int start = 0; start < sources; start += threads) {
    others[get_local_id(0)] = bodies[start + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < threads; ++j) {
      const float4 other = others[j];
      const float x = other.x - self.x, y = other.y - self.y,
                  z = other.z - self.z;
      const float inverse = rsqrt(x * x + y * y + z * z + 0.01f);
      const float strength = other.w * inverse * inverse * inverse;
      pull.x += x * strength;
      pull.y += y * strength;
      pull.z += z * strength;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[i] = pull;
}
