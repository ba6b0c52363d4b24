// The twin of first_result.cu.

#ifndef FACTOR
#define FACTOR 7
#endif

kernel void fill(global int *out) {
  out[get_local_id(0)] = FACTOR * get_local_id(0);
}
