// The ways in which a thread ends its kernel's life.
#include "services.h"

using namespace hipparcos;

extern "C" {

__HIPPARCOS_ACTS void __hipparcos_fail(u32 failure) {
  store(&services()->status, failure);
  __hipparcos_exit();
}

DEVICE void __hipparcos_abort() { __hipparcos_fail(Trap); }

DEVICE void __hipparcos_bad_call() { __hipparcos_fail(BadCall); }
}
