// Two modules that need each other.
#define DEVICE __attribute__((device))

extern "C" DEVICE float scaled(float number);
extern DEVICE float factor;

#ifdef CALLER
DEVICE float factor = 3;

extern "C" __attribute__((global)) void scale(float *numbers) {
  numbers[__nvvm_read_ptx_sreg_tid_x()] = scaled(__nvvm_read_ptx_sreg_tid_x());
}
#else
extern "C" DEVICE float scaled(float number) { return factor * number; }
#endif
