// Loads each file named, by path and from memory, and launches its kernel.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HIP
#include <hip/hip_runtime_api.h>
#define API(name) hip##name
#define EITHER(cuda, hip) hip
#else
#include <cuda.h>
#define API(name) cu##name
#define EITHER(cuda, hip) cuda
#endif

typedef EITHER(CUmodule, hipModule_t) Module;
typedef EITHER(CUfunction, hipFunction_t) Function;
typedef EITHER(CUdeviceptr, hipDeviceptr_t) Pointer;

enum {
  kInvalidValue = 1,
  kInvalidImage = 200,
  kFileNotFound = 301,
  kInvalidHandle = 400,
  kNotFound = 500
};

static void expect(int line, long got, long want) {
  if (got != want) {
    printf("line %d gave %ld, expected %ld\n", line, got, want);
    exit(1);
  }
}
#define EXPECT_EQ(got, want) expect(__LINE__, got, want)
#define CHECK(call) EXPECT_EQ(call, 0)

static int launch(Function add, unsigned threads, void **arguments,
                  void **extra) {
  return EITHER(cuLaunchKernel, hipModuleLaunchKernel)(
      add, 2, 1, 1, threads, 1, 1, 0, NULL, arguments, extra);
}

static void exercise(Module module) {
  struct {
    char sign;
    Pointer cell;
    double amount;
  } block = {-1, 0, 3};
  size_t bytes = sizeof block;
  void *arguments[] = {&block.sign, &block.cell, &block.amount};
  void *extra[] = {(void *)1, &block, (void *)2, &bytes,
                   EITHER(CU_LAUNCH_PARAM_END, HIP_LAUNCH_PARAM_END)};
  Function add;
  Pointer total;
  int value, blocks;
  EXPECT_EQ(API(ModuleGetFunction)(&add, module, "absent"), kNotFound);
  CHECK(API(ModuleGetFunction)(&add, module, "add"));
  CHECK(API(FuncGetAttribute)(&value,
                              EITHER(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                                     HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                              add));
  EXPECT_EQ(value, 128);
  CHECK(EITHER(
      cuOccupancyMaxPotentialBlockSize(&blocks, &value, add, NULL, 0, 0),
      hipModuleOccupancyMaxPotentialBlockSize(&blocks, &value, add, 0, 0)));
  EXPECT_EQ(blocks > 0 && value > 0 && value <= 128, 1);

  CHECK(EITHER(cuMemAlloc, hipMalloc)(&block.cell, 4));
  CHECK(API(MemsetD32)(block.cell, 1000, 1));
  CHECK(launch(add, 5, arguments, NULL));
  CHECK(launch(add, 1, NULL, extra));
  EXPECT_EQ(launch(add, 0, arguments, NULL), kInvalidValue);
  EXPECT_EQ(launch(add, 1, NULL, NULL), kInvalidValue);
  CHECK(API(MemcpyDtoH)(&value, block.cell, 4));
  EXPECT_EQ(value, 1000 - 12 * 3);
  CHECK(API(ModuleGetGlobal)(&total, &bytes, module, "total"));
  CHECK(API(MemcpyDtoH)(&value, total, bytes));
  EXPECT_EQ(value, 112);
  CHECK(EITHER(cuMemFree, hipFree)(block.cell));
  CHECK(API(ModuleUnload)(module));
  EXPECT_EQ(launch(add, 1, arguments, NULL), kInvalidHandle);
}

static void *load_repeatedly(void *path) {
  for (int round = 0; round < 4; ++round) {
    Module module;
    CHECK(API(ModuleLoad)(&module, path));
    exercise(module);
  }
  return NULL;
}

int main(int count, char **paths) {
  static char image[1 << 20];
  Module module;
  EXPECT_EQ(API(ModuleLoad)(&module, "absent"), kFileNotFound);
  EXPECT_EQ(API(ModuleLoadData)(&module, "no code"), kInvalidImage);
  for (int i = 1; i < count; ++i) {
    CHECK(API(ModuleLoad)(&module, paths[i]));
    exercise(module);
    for (int with_options = 0; with_options < 2; ++with_options) {
      FILE *file = fopen(paths[i], "rb");
      EXPECT_EQ(fread(image, 1, sizeof image, file) < sizeof image, 1);
      fclose(file);
      CHECK(with_options ? API(ModuleLoadDataEx)(&module, image, 0, NULL, NULL)
                         : API(ModuleLoadData)(&module, image));
      memset(image, 0, sizeof image);
      exercise(module);
    }
  }
  pthread_t threads[16];
  for (int t = 0; t < 16; ++t)
    CHECK(pthread_create(threads + t, NULL, load_repeatedly, paths[1]));
  for (int t = 0; t < 16; ++t)
    CHECK(pthread_join(threads[t], NULL));
  puts("ok");
}
