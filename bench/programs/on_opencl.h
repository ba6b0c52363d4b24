// Buffers and launches on the first OpenCL device. Part of bench.h.
#pragma once
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <fstream>
#include <iterator>
#include <string>

inline void check(cl_int status) {
  if (status != CL_SUCCESS)
    require(false, ("OpenCL error " + std::to_string(status)).c_str());
}

struct Session {
  cl_device_id device;
  cl_context context;
  cl_command_queue queue;
  cl_program program;

  Session() {
    cl_platform_id platform;
    cl_int status;
    check(clGetPlatformIDs(1, &platform, nullptr));
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
    check(status);
    queue = clCreateCommandQueue(context, device, 0, &status);
    check(status);
    build();
  }

  void build() {
    std::ifstream file(TWIN);
    const std::string source(std::istreambuf_iterator<char>(file), {});
    const char *text = source.c_str();
    cl_int status;
    program = clCreateProgramWithSource(context, 1, &text, nullptr, &status);
    check(status);
    if (clBuildProgram(program, 1, &device, std::getenv("TWIN_OPTIONS"),
                       nullptr, nullptr) == CL_SUCCESS)
      return;
    std::vector<char> log(1 << 16);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, log.size() - 1,
                          log.data(), nullptr);
    require(false, log.data());
  }
};

inline Session &session() {
  static Session only;
  return only;
}

template <class T> class Buffer {
  size_t count;

public:
  cl_mem memory;

  explicit Buffer(const std::vector<T> &content) : count(content.size()) {
    cl_int status;
    memory = clCreateBuffer(session().context, CL_MEM_READ_WRITE,
                            count * sizeof(T), nullptr, &status);
    check(status);
    write(content);
  }
  explicit Buffer(size_t count) : Buffer(std::vector<T>(count)) {}
  Buffer(const Buffer &) = delete;
  ~Buffer() { clReleaseMemObject(memory); }

  void write(const std::vector<T> &content) {
    check(clEnqueueWriteBuffer(session().queue, memory, CL_TRUE, 0,
                               count * sizeof(T), content.data(), 0, nullptr,
                               nullptr));
  }
  void read_into(std::vector<T> &content) const {
    check(clEnqueueReadBuffer(session().queue, memory, CL_TRUE, 0,
                              count * sizeof(T), content.data(), 0, nullptr,
                              nullptr));
  }
  std::vector<T> read() const {
    std::vector<T> content(count);
    read_into(content);
    return content;
  }
};

inline cl_kernel kernel_named(const char *name) {
  cl_int status;
  const cl_kernel kernel = clCreateKernel(session().program, name, &status);
  check(status);
  return kernel;
}

template <class T> void set_argument(cl_kernel kernel, int at, const T &value) {
  check(clSetKernelArg(kernel, at, sizeof value, &value));
}
template <class T>
void set_argument(cl_kernel kernel, int at, const Buffer<T> &buffer) {
  set_argument(kernel, at, buffer.memory);
}

template <class... Arguments>
void launch(cl_kernel kernel, Shape grid, Shape block,
            const Arguments &...arguments) {
  int at = 0;
  (set_argument(kernel, at++, arguments), ...);
  const size_t local[] = {block.x, block.y};
  const size_t global[] = {grid.x * local[0], grid.y * local[1]};
  check(clEnqueueNDRangeKernel(session().queue, kernel, global[1] > 1 ? 2 : 1,
                               nullptr, global, local, 0, nullptr, nullptr));
}

#define LAUNCH(kernel, grid, block, ...)                                       \
  do {                                                                         \
    static const cl_kernel compiled = kernel_named(#kernel);                   \
    launch(compiled, grid, block, __VA_ARGS__);                                \
  } while (false)

inline void finish() { check(clFinish(session().queue)); }

template <class Work> void measure(const char *name, Work work) {
  measure_with(name, work, finish);
}
