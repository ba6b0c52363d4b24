// Does one thing with OpenCL alone, and prints "ok" if the process survives it.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *source =
    "kernel void copy(global int *to, global int *from) { *to = *from; }"
    "kernel void spin(global int *to, volatile global int *from) {"
    "  while (!*from) {} }";

static cl_device_id device;
static cl_context context;

static void stop(const char *why) {
  _exit(write(STDOUT_FILENO, why, strlen(why)) > 0 ? 1 : 2);
}

static void on_signal(int signal) {
  stop(signal == SIGALRM ? "hung\n" : "got SIGCHLD\n");
}

static cl_command_queue new_queue(void) {
  return clCreateCommandQueueWithProperties(context, device, NULL, NULL);
}

static cl_command_queue launch(const char *name, size_t groups, int *to,
                               int *from) {
  cl_program program =
      clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  const size_t one = 1;
  if (clBuildProgram(program, 1, &device, "", NULL, NULL))
    stop("the build failed\n");
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  cl_command_queue queue = new_queue();
  if (clSetKernelArgSVMPointer(kernel, 0, to) ||
      clSetKernelArgSVMPointer(kernel, 1, from) ||
      clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &groups, &one, 0, NULL,
                             NULL) ||
      clFlush(queue))
    stop("the launch failed\n");
  return queue;
}

static void watch_for_hang(void) {
  signal(SIGALRM, on_signal);
  alarm(3);
}

static void copy_beside_kernel(int *cell) {
  cl_uint processors;
  const int one = 1;
  clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof processors,
                  &processors, NULL);
  cl_command_queue queue = launch("spin", processors, cell, cell);
  sleep(2);
  watch_for_hang();
  clEnqueueSVMMemcpy(new_queue(), CL_TRUE, cell, &one, sizeof one, 0, NULL,
                     NULL);
  clFinish(queue);
}

static void fork_and_exit(int *cell) {
  for (int round = 0, status; round < 20; ++round) {
    launch("copy", 1 << 20, cell + 1, cell);
    if (fork() == 0) {
      watch_for_hang();
      exit(0);
    }
    if (wait(&status) < 0 || status != 0)
      stop("the child failed\n");
  }
}

static cl_command_queue shared_queue;

static void *fill(void *cell) {
  const int zero = 0;
  clEnqueueSVMMemFill(shared_queue, cell, &zero, sizeof zero, sizeof zero, 0,
                      NULL, NULL);
  clFinish(shared_queue);
  return NULL;
}

static void fill_from_threads(int *cell) {
  enum { kFirst = 200, kMeasured = 2000 };
  size_t heap = 0;
  shared_queue = new_queue();
  for (int round = 0; round < kFirst + kMeasured; ++round) {
    pthread_t thread;
    if (round == kFirst)
      heap = mallinfo2().uordblks;
    if (pthread_create(&thread, NULL, fill, cell) || pthread_join(thread, NULL))
      stop("no thread\n");
  }
  if (mallinfo2().uordblks > heap + 32 * kMeasured)
    stop("leaked\n");
}

// Translating SPIR-V takes a program of its own.
static void build_module(const char *path) {
  static char module[1 << 16];
  const size_t bytes = fread(module, 1, sizeof module, fopen(path, "rb"));
  cl_program program = clCreateProgramWithIL(context, module, bytes, NULL);
  if (clBuildProgram(program, 1, &device, "", NULL, NULL))
    stop("the build failed\n");
}

int main(int argc, char **argv) {
  const char *deed = argc > 1 ? argv[1] : "";
  cl_platform_id platform;
  if (clGetPlatformIDs(1, &platform, NULL) ||
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL))
    stop("no device\n");
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  int *cell = clSVMAlloc(context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 8, 0);
  *cell = 0;
  if (!strcmp(deed, "watch-children"))
    signal(SIGCHLD, on_signal);
  if (!strcmp(deed, "ignore-children"))
    signal(SIGCHLD, SIG_IGN);

  if (argc > 2) {
    build_module(argv[2]);
  } else if (!strcmp(deed, "copy-beside")) {
    copy_beside_kernel(cell);
  } else if (!strcmp(deed, "threads")) {
    fill_from_threads(cell);
  } else if (!strcmp(deed, "fork")) {
    fork_and_exit(cell);
  } else if (!strcmp(deed, "exit")) {
    launch("spin", 1, cell, cell);
    sleep(1);
    watch_for_hang();
  } else {
    clFinish(launch("copy", 1, cell, strcmp(deed, "fault") ? cell : NULL));
  }
  puts("ok");
  return fflush(stdout);
}
