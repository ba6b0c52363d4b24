// A SYCL program calls a HIP kernel on its own memory, in its own queue.
//
//   hipcc -shared -fPIC kernel.hip -o libkernel.so
//   icpx -fsycl main.cpp -I"$(hipconfig --path)/include" -L. -lkernel \
//        -L"$(hipconfig --path)/lib" -lhipparcos -o interop
//   export LD_LIBRARY_PATH="$PWD:$(hipconfig --path)/lib:$LD_LIBRARY_PATH"
//   ONEAPI_DEVICE_SELECTOR='opencl:*' ./interop
#include <hip/hip_interop.h>
#include <sycl/backend/opencl.hpp>
#include <sycl/sycl.hpp>

#include <cstdio>
#include <vector>

extern "C" int add_index(int *values, int count);

template <typename Object> uintptr_t native(const Object &object) {
  return uintptr_t(sycl::get_native<sycl::backend::opencl>(object));
}

int main() {
  constexpr int kCount = 4096;
  sycl::queue queue{sycl::property::queue::in_order{}};
  const sycl::device device = queue.get_device();
  const uintptr_t handles[] = {uintptr_t("opencl"),
                               native(device.get_platform()), native(device),
                               native(queue.get_context()), native(queue)};
  if (hipInitFromNativeHandles(handles, 5) != 0)
    return std::puts("HIP cannot use this queue"), 1;

  // All four steps go to one in-order queue, with no wait between them.
  int *values = sycl::malloc_device<int>(kCount, queue);
  std::vector<int> results(kCount);
  queue.parallel_for(kCount, [=](sycl::id<1> at) { values[at] = 5; });
  if (add_index(values, kCount) != 0)
    return std::puts("the HIP kernel does not launch"), 1;
  queue.parallel_for(kCount, [=](sycl::id<1> at) { values[at] *= 3; });
  queue.copy(values, results.data(), kCount).wait();
  sycl::free(values, queue);

  for (int at = 0; at < kCount; ++at)
    if (results[at] != (5 + at) * 3)
      return std::printf("element %d is %d\n", at, results[at]), 1;
  std::puts("ok");
}
