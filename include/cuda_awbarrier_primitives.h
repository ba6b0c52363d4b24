// Barriers in shared memory, at which arriving and waiting are separate steps.
#pragma once
#pragma GCC system_header

#include "cuda_runtime.h"

typedef __UINT64_TYPE__ __mbarrier_t;
typedef __UINT64_TYPE__ __mbarrier_token_t;

__HIPPARCOS_BOTH unsigned __mbarrier_maximum_count() { return (1u << 20) - 1; }

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
// The device library's, which PTX's `mbarrier` uses too.
extern "C" {
__device__ void __hipparcos_mbarrier_init(__mbarrier_t *, unsigned);
__device__ __mbarrier_token_t __hipparcos_mbarrier_arrive(__mbarrier_t *,
                                                          unsigned);
__device__ __mbarrier_token_t __hipparcos_mbarrier_arrive_drop(__mbarrier_t *,
                                                               unsigned);
__device__ unsigned __hipparcos_mbarrier_test(const __mbarrier_t *,
                                              __mbarrier_token_t);
__device__ unsigned __hipparcos_mbarrier_test_parity(const __mbarrier_t *,
                                                     unsigned);
__device__ unsigned __hipparcos_mbarrier_pending_count(__mbarrier_token_t);
}

__HIPPARCOS_DEVICE void __mbarrier_init(__mbarrier_t *__barrier,
                                        unsigned __count) {
  __hipparcos_mbarrier_init(__barrier, __count);
}
__HIPPARCOS_DEVICE void __mbarrier_inval(__mbarrier_t *) {}
__HIPPARCOS_DEVICE __mbarrier_token_t
__mbarrier_arrive(__mbarrier_t *__barrier) {
  return __hipparcos_mbarrier_arrive(__barrier, 1);
}
__HIPPARCOS_DEVICE __mbarrier_token_t
__mbarrier_arrive_and_drop(__mbarrier_t *__barrier) {
  return __hipparcos_mbarrier_arrive_drop(__barrier, 1);
}
__HIPPARCOS_DEVICE unsigned
__mbarrier_token_pending_count(__mbarrier_token_t __token) {
  return __hipparcos_mbarrier_pending_count(__token);
}
__HIPPARCOS_DEVICE bool __mbarrier_test_wait(__mbarrier_t *__barrier,
                                             __mbarrier_token_t __token) {
  return __hipparcos_mbarrier_test(__barrier, __token);
}
__HIPPARCOS_DEVICE bool __mbarrier_test_wait_parity(__mbarrier_t *__barrier,
                                                    bool __parity) {
  return __hipparcos_mbarrier_test_parity(__barrier, __parity);
}
// These may give up before their time is over.
__HIPPARCOS_DEVICE bool __mbarrier_try_wait(__mbarrier_t *__barrier,
                                            __mbarrier_token_t __token,
                                            unsigned) {
  return __mbarrier_test_wait(__barrier, __token);
}
__HIPPARCOS_DEVICE bool __mbarrier_try_wait_parity(__mbarrier_t *__barrier,
                                                   bool __parity, unsigned) {
  return __mbarrier_test_wait_parity(__barrier, __parity);
}
#endif
