// The class around cuda_awbarrier_primitives.h.
#pragma once
#pragma GCC system_header

#include "cuda_awbarrier_primitives.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
namespace nvcuda {
namespace experimental {

class awbarrier {
public:
  struct arrival_token {
    __mbarrier_token_t __state;
    __HIPPARCOS_DEVICE unsigned pending_count() const {
      return __mbarrier_token_pending_count(__state);
    }
  };

  awbarrier() = default;
  awbarrier(const awbarrier &) = delete;
  awbarrier &operator=(const awbarrier &) = delete;

  static __HIPPARCOS_BOTH constexpr unsigned max() { return (1u << 20) - 1; }
  __HIPPARCOS_DEVICE arrival_token arrive() {
    return {__mbarrier_arrive(&__word)};
  }
  __HIPPARCOS_DEVICE arrival_token arrive_and_drop() {
    return {__mbarrier_arrive_and_drop(&__word)};
  }
  __HIPPARCOS_DEVICE bool timed_wait(arrival_token __token, unsigned) {
    return __mbarrier_test_wait(&__word, __token.__state);
  }
  __HIPPARCOS_DEVICE bool timed_wait_parity(bool __parity, unsigned) {
    return __mbarrier_test_wait_parity(&__word, __parity);
  }
  __HIPPARCOS_DEVICE bool try_wait(arrival_token __token, unsigned __time) {
    return timed_wait(__token, __time);
  }
  __HIPPARCOS_DEVICE bool try_wait_parity(bool __parity, unsigned __time) {
    return timed_wait_parity(__parity, __time);
  }
  __HIPPARCOS_DEVICE void wait(arrival_token __token) {
    while (!timed_wait(__token, 0)) {
    }
  }
  __HIPPARCOS_DEVICE void arrive_and_wait() { wait(arrive()); }

  __mbarrier_t __word;
};

__HIPPARCOS_DEVICE void init(awbarrier *__barrier, unsigned __count) {
  __mbarrier_init(&__barrier->__word, __count);
}
__HIPPARCOS_DEVICE void inval(awbarrier *__barrier) {
  __mbarrier_inval(&__barrier->__word);
}

} // namespace experimental
} // namespace nvcuda
#endif
