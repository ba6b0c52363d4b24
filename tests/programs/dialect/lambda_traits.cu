// A library may ask which kind of lambda it was given, and both sides give one answer.
#include "check.h"
#include <type_traits>

template <class T, class = void> struct OnDevice : std::false_type {};
template <class T>
struct OnDevice<
    T, std::enable_if_t<__nv_is_extended_device_lambda_closure_type(T)>>
    : std::true_type {};

template <class Body> __global__ void each(Body body) { body(threadIdx.x); }

template <class Body> int dispatch(Body body) {
  if constexpr (OnDevice<Body>::value) {
    each<<<1, 4>>>(body);
    return 1 +
           3 * __nv_is_extended_device_lambda_with_preserved_return_type(Body);
  } else if constexpr (__nv_is_extended_host_device_lambda_closure_type(Body)) {
    each<<<1, 4>>>(body);
    return 2;
  } else {
    for (int i = 0; i < 4; ++i)
      body(i);
    return 3;
  }
}

template <class T> void run(T *out) {
  const int plain = dispatch([=](int i) { out[i] = i; });
  const int device = dispatch([=] __device__(int i) { out[i] += 10; });
  const int both = dispatch([=] __host__ __device__(int i) { out[i] *= 2; });
  const int typed = dispatch([=] __device__(int i) -> int { return ++out[i]; });
  EXPECT(plain == 3 && device == 1 && both == 2 && typed == 4);
}

int main() {
  int *out;
  CHECK(cudaMallocManaged(&out, 4 * sizeof *out));
  run(out);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(out[3], 27);
  EXPECT(!OnDevice<int>::value);
  std::puts("ok");
}
