// A stock clang compiles this with no header of CUDA's or ours.
#include "mixture.h"

#define KERNEL extern "C" __attribute__((global))
#define SHARED __attribute__((shared))
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define THREADS __nvvm_read_ptx_sreg_ntid_x()
#define INDEX (__nvvm_read_ptx_sreg_ctaid_x() * THREADS + THREAD)

extern "C" DEVICE int vprintf(const char *, const char *);
extern "C" DEVICE int printf(const char *, ...);
extern "C" DEVICE float __nv_exp2f(float);
extern "C" DEVICE double __nv_frexp(double, int *);

KERNEL void mix(char bias, Record record, u64 *results) {
  results[INDEX] = mixture(record, INDEX) + bias;
}

DEVICE int total;

// Each block turns its numbers round twice, and adds them to the total.
KERNEL void sum(const int *numbers, int *turned) {
  SHARED int fixed[64];
  extern SHARED int sized[];
  fixed[THREAD] = numbers[INDEX];
  __syncthreads();
  sized[THREAD] = fixed[THREADS - 1 - THREAD];
  __syncthreads();
  int *const either = THREAD % 2 ? sized : fixed;
  turned[INDEX] = THREAD ? either[THREAD - 1] : -1;
  int own = sized[THREAD];
  for (int step = 16; step; step /= 2)
    own += __nvvm_shfl_sync_down_i32(~0u, own, step, 31);
  if (THREAD % 32 == 0)
    __nvvm_atom_add_gen_i(&total, own);
}

KERNEL void maths(float *numbers) {
  int exponent;
  const double fraction = __nv_frexp(numbers[INDEX], &exponent);
  numbers[INDEX] = __nv_exp2f(exponent) + fraction;
}

KERNEL void printing(float number) {
  if (THREAD == 3)
    printf("thread %d of %s has %.2f and %lld\n", THREAD, "printing", number,
           1ll << 40);
}
