// HIP and plain OpenCL share one buffer and one queue, both ways round.
//
//   hipcc opencl_interop.hip -lOpenCL -o interop
//   HIPPARCOS_DEVICE=opencl ./interop lend    # OpenCL uses HIP's queue
//   HIPPARCOS_DEVICE=opencl ./interop adopt   # HIP uses OpenCL's
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <hip/hip_interop.h>
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

constexpr size_t kCount = 4096;

// Both APIs return zero for success.
#define CHECK(call)                                                            \
  if (const int status = (call))                                               \
  std::printf("%s failed with %d\n", #call, status), std::exit(1)

__global__ void add_index(int *values) {
  const int at = blockIdx.x * blockDim.x + threadIdx.x;
  values[at] += at;
}

cl_kernel build_triple(cl_context context) {
  const char *source = "kernel void triple(global int *values) {"
                       "  values[get_global_id(0)] *= 3;"
                       "}";
  cl_program program =
      clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
  CHECK(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
  return clCreateKernel(program, "triple", nullptr);
}

// Makes a context and a queue of OpenCL's first device, and hands them to HIP.
cl_command_queue adopt_own_queue() {
  cl_platform_id platform;
  cl_device_id device;
  CHECK(clGetPlatformIDs(1, &platform, nullptr));
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
  cl_context context =
      clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue =
      clCreateCommandQueueWithProperties(context, device, nullptr, nullptr);
  const uintptr_t handles[] = {uintptr_t(platform), uintptr_t(device),
                               uintptr_t(context), uintptr_t(queue)};
  CHECK(hipInitFromNativeHandles(handles, 4));
  return queue;
}

cl_command_queue queue_of(hipStream_t stream) {
  uintptr_t handles[6];
  CHECK(hipGetBackendNativeHandles(uintptr_t(stream), handles, nullptr));
  CHECK(std::strcmp(reinterpret_cast<const char *>(handles[0]), "opencl"));
  return reinterpret_cast<cl_command_queue>(handles[4]);
}

int main(int count, char **arguments) {
  const bool adopt = count > 1 && std::strcmp(arguments[1], "adopt") == 0;
  cl_command_queue queue = adopt ? adopt_own_queue() : queue_of(nullptr);
  cl_context context;
  CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context,
                              nullptr));
  int *values;
  CHECK(hipMalloc(&values, kCount * sizeof(int)));
  cl_kernel triple = build_triple(context);
  CHECK(clSetKernelArgSVMPointer(triple, 0, values));

  // The default stream is the queue, so these run in order.
  CHECK(hipMemsetAsync(values, 0, kCount * sizeof(int)));
  add_index<<<kCount / 256, 256>>>(values);
  cl_event tripled;
  CHECK(clEnqueueNDRangeKernel(queue, triple, 1, nullptr, &kCount, nullptr, 0,
                               nullptr, &tripled));

  // Events order another stream after the queue, and the queue after that.
  hipStream_t other;
  hipEvent_t added;
  CHECK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
  CHECK(hipEventCreate(&added));
  CHECK(hipStreamWaitEvent(
      other, hipEvent_t(hipGetHipEventFromNativeEvent(tripled)), 0));
  add_index<<<kCount / 256, 256, 0, other>>>(values);
  CHECK(hipEventRecord(added, other));
  cl_event native = cl_event(hipGetNativeEventFromHipEvent(added));
  CHECK(clEnqueueNDRangeKernel(queue, triple, 1, nullptr, &kCount, nullptr, 1,
                               &native, nullptr));
  CHECK(clReleaseEvent(native));

  static int results[kCount];
  CHECK(hipMemcpy(results, values, sizeof results, hipMemcpyDeviceToHost));
  for (int at = 0; at < int(kCount); ++at)
    CHECK(results[at] != (3 * at + at) * 3);
  std::puts("ok");
}
