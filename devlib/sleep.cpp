// The portable sleep, which lasts no time, as CUDA allows. The CPU device and
// NVIDIA replace it.
#include "services.h"

extern "C" DEVICE void __hipparcos_native_sleep(unsigned) {
  __hipparcos_yield();
}
