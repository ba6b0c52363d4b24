// The twin of hash.cu.

kernel void hash(global unsigned *buckets, global const unsigned *keys,
                 unsigned divisor, int rounds, int n) {
  const int i = get_global_id(0);
  if (i >= n)
    return;
  unsigned a = keys[i], b = i;
  for (int round = 0; round < rounds; ++round) {
    a = ((a << 24 | a >> 8) + b) ^ round;
    b = (b << 3 | b >> 29) * 0x9e3779b1u ^ a;
  }
  buckets[i] = (a ^ b) % divisor;
}
