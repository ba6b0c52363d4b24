#include "device_check.h"
#ifdef _OPENMP
#include <omp.h>
#endif

#define TEXT(...) #__VA_ARGS__
#define EXPANDED(...) TEXT(__VA_ARGS__)
#define MODES                                                                  \
  EXPANDED(__PIC__ __PIE__ __OPTIMIZE__ __OPTIMIZE_SIZE__ __NO_INLINE__        \
               __FAST_MATH__ __FINITE_MATH_ONLY__ __SSP_STRONG__ _OPENMP       \
                   __BIGGEST_ALIGNMENT__)

struct Modes {
  char text[256] = MODES;
};

int main() {
  const Modes host;
  check_on_device(1, [=] __device__ {
    for (unsigned i = 0; i < sizeof MODES; ++i)
      REQUIRE(host.text[i] == MODES[i]);
  });
  std::puts("ok");
}
